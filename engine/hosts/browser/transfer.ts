// Uploads and downloads of recordings and saves, and shared links.

import { checkFileSize } from "../../replay/envelope.ts";
import { MOST_SAVE_BYTES } from "../../saves/save-format.ts";
import { MIB } from "../../util/limits.ts";
import { decodeText } from "../encodings.ts";
import { openCopyDialog } from "./copy-dialog.ts";

export function download(name: string, extension: string, content: BlobPart): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = `${name}-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  // Chromium holds back a download from a page on plain HTTP, and the page cannot tell whether it did.
  return location.protocol === "http:" && !isSecureContext
    ? `If the browser blocks the download, choose Keep in its downloads: ${link.download}`
    : `Downloading ${link.download}`;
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

/**
 * Copies a link to the clipboard, or else shows it for the player to copy. The link leaves out the rest of the
 * page's query, which belongs to the hosting site and may be private.
 */
export async function shareLink(
  parameters: Readonly<Record<string, string>>,
  text?: string,
): Promise<string> {
  const link = Object.assign(new URL(location.href), {
    search: new URLSearchParams(parameters).toString(),
    hash: "",
    username: "",
    password: "",
  }).href;
  const shared = text ? `${text}\n${link}` : link;
  try {
    await navigator.clipboard.writeText(shared);
    return text ? "The summary and its link are copied." : "The link is copied.";
  } catch {
    openCopyDialog(shared);
    return "";
  }
}
