// Things that go in and out of the page: recordings and links.

import { checkFileSize } from "../../replay/envelope.ts";

export function download(game: string, recording: Uint8Array): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([recording.slice()], { type: "application/octet-stream" }));
  link.download = `${game}-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.keel`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Downloading ${link.download}`;
}

export async function readUpload(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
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
