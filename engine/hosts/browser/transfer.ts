// Uploads and downloads of recordings and saves, and shared links.

import { checkFileSize } from "../../replay/envelope.ts";
import { MOST_SAVE_BYTES } from "../../saves/save-format.ts";
import { MIB } from "../../util/limits.ts";
import { decodeText } from "../encodings.ts";

export function download(name: string, extension: string, content: BlobPart): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = `${name}-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Downloading ${link.download}`;
}

export async function readRecordingUpload(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readSavesUpload(file: File): Promise<string> {
  if (file.size > MOST_SAVE_BYTES)
    throw new Error(`the file is over ${MOST_SAVE_BYTES / MIB} MiB, too large for saves.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined)
    throw new Error("this is not a file of saves. If you have edited one, save it as UTF-8.");
  return text;
}

let linkShared = false;

/** Copies a link to the clipboard. It also goes in the address bar, in case the clipboard is refused. */
export async function shareLink(
  parameters: Readonly<Record<string, string>>,
  text?: string,
): Promise<string> {
  linkShared = true;
  const link = setQuery(new URLSearchParams(parameters).toString());
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${link}` : link);
    return text ? "The summary and its link are copied." : "The link is copied, and in the address bar.";
  } catch {
    return "The link is in the address bar: copy it from there.";
  }
}

/** Removes only a query that `shareLink` set, not one that the page was opened with. */
export function clearLink(): void {
  if (linkShared) setQuery("");
  linkShared = false;
}

function setQuery(query: string): string {
  const url = new URL(location.href);
  url.search = query;
  history.replaceState(null, "", url);
  return url.href;
}
