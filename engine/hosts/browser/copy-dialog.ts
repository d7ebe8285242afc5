// A dialog that shows text for the player to select and copy, where the page may not use the clipboard.

import { add } from "./page.ts";

let dialog: HTMLDialogElement | undefined;

/** The game gets no key presses or taps until the dialog closes. */
export function openCopyDialog(text: string): void {
  closeCopyDialog();
  dialog = add("dialog", { id: "copy", ariaLabel: "Share", onclose: closeCopyDialog });
  add("p", { textContent: "Copy this to share it:" }, dialog);
  const box = add("textarea", { value: text, readOnly: true, ariaLabel: "Text to share" }, dialog);
  const button = add("button", { textContent: "Close" }, dialog);
  // The tap that opened the dialog sends it mouse events too, which must not close it or undo the selection.
  let touched = false;
  dialog.onpointerdown = () => {
    touched = true;
  };
  dialog.onmousedown = (event) => void (touched || event.preventDefault());
  button.onclick = ({ detail }) => void ((touched || detail === 0) && closeCopyDialog());
  addEventListener("keydown", takeKey, { capture: true });
  dialog.showModal();
  box.style.height = `${box.scrollHeight}px`;
  box.select();
}

export function isCopyDialogOpen(): boolean {
  return dialog !== undefined;
}

export function closeCopyDialog(): void {
  if (!dialog) return;
  removeEventListener("keydown", takeKey, { capture: true });
  dialog.onclose = null;
  // Unlike removing it, closing it gives the focus back to the game.
  dialog.close();
  dialog.remove();
  dialog = undefined;
}

/** Key releases still reach the game, so that the key which opened the dialog does not stay down. */
function takeKey(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  if (event.key !== "Escape" && event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) closeCopyDialog();
}
