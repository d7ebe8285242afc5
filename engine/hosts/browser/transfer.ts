// Things that go in and out of the page: recordings, saves and links.

import { MOST_SAVE_BYTES } from "../../app/saves/save-format.ts";
import { MIB } from "../../core/limits.ts";
import { checkFileSize } from "../../replay/envelope.ts";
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
  return decodeText(new Uint8Array(await file.arrayBuffer())) ?? "";
}

/** Puts the link in the address bar, where it can be had even if the clipboard refuses. */
export async function shareLink(parameters: Readonly<Record<string, string>>): Promise<string> {
  const url = new URL(location.href);
  url.search = new URLSearchParams(parameters).toString();
  history.replaceState(null, "", url);
  try {
    await navigator.clipboard.writeText(url.href);
    return "The link is copied, and in the address bar.";
  } catch {
    return "The link is in the address bar: copy it from there.";
  }
}
