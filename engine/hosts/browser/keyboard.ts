import { type Key, keyOf } from "../../app/input/keys.ts";

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  PageUp: "pageup",
  PageDown: "pagedown",
  Clear: "clear",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  Backspace: "backspace",
};

/** The game's key for a keyboard event, or undefined if it belongs to the browser. */
export function readKey(event: KeyboardEvent): Key | undefined {
  // Windows reports AltGr, which some layouts need for "?", as Ctrl with Alt.
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  // Shift-Tab stays the browser's, so that the keyboard is never trapped in the page.
  if (shortcut || event.isComposing || (event.key === "Tab" && event.shiftKey)) return undefined;
  const typed = NAMES[event.key] ?? ([...event.key].length === 1 ? event.key : undefined);
  if (typed === undefined) return undefined;
  const key = keyOf(typed);
  return { ...key, name: nameOf(key.name, event.code), shift: event.shiftKey, id: event.code || key.name };
}

/** WASD goes by position, and the rest by character, as the legend prints them. */
function nameOf(typed: string, code: string): string {
  const place = /^Key([A-Z])$/.exec(code)?.[1].toLowerCase();
  if (!place || typed === "?") return typed;
  // A key that types W, A, S or D elsewhere, or another alphabet, also goes by position, or some
  // letters would have two keys and others none.
  return /[wasd]/.test(place) || /^[wasd]$|[^ -~]/.test(typed) ? place : typed;
}
