import type { Input } from "../../../input/input.ts";
import { type Key, keyOf, NAMED_KEYS } from "../../../input/keys.ts";
import type { Guard } from "../page.ts";

const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ",", Period: "." };
/** The keys that still go to the scene while a text field has the focus. */
const FIELD_EXITS = ["enter", "escape", "up", "down"];
/** These count as a key only on release, since they may be modifying a character. */
const SHIFTS = ["Shift", "AltGraph"];
/** Safari ends a composition before the keydown that ended it. Only this key code identifies that keydown. */
const COMPOSING = 229;

/** The game's key for a keyboard event, or undefined if it belongs to the browser. */
function readKey(event: KeyboardEvent): Key | undefined {
  // Windows reports AltGr, which some layouts need for "?", as Ctrl with Alt.
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  // Shift-Tab stays the browser's, so that the keyboard is never trapped in the page.
  if (shortcut || (event.key === "Tab" && event.shiftKey)) return undefined;
  // Firefox has no name for the middle of the keypad with Num Lock off.
  const spelled = event.code === "Numpad5" && event.key === "Unidentified" ? "Clear" : event.key;
  const named = NAMED_KEYS.find((name) => name === spelled.replace("Arrow", "").toLowerCase());
  const typed = named ?? ([...event.key].length === 1 ? event.key : undefined);
  if (typed === undefined) return undefined;
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? PUNCTUATION[event.code];
  const key = { ...keyOf(typed), shift: event.shiftKey, repeat: event.repeat, id: idOf(event) };
  return named ? key : { ...key, place };
}

function idOf({ code, key }: KeyboardEvent): string {
  return code || key.toLowerCase();
}

/** Sends key events to `input`, inside `guard`. Typing in `field` is left to the browser. */
export function listenToKeys(input: Input, field: Element, guard: Guard): void {
  const held = new Map<string, Key>();
  const release = (id: string): void => {
    const key = held.get(id);
    held.delete(id);
    if (key) input.release(key);
  };
  // macOS sends no key-up for a key that is let go while Cmd is down.
  const releaseOnCmd = ({ key }: KeyboardEvent): void => {
    if (key === "Meta") for (const id of held.keys()) release(id);
  };
  addEventListener("keydown", (event) =>
    guard(() => {
      if (event.isComposing || event.keyCode === COMPOSING || event.key === undefined) return;
      releaseOnCmd(event);
      const key = readKey(event);
      if (event.target === field && !(key && FIELD_EXITS.includes(key.name))) return;
      if (!key) {
        if (!event.repeat && !SHIFTS.includes(event.key)) input.unknownKey();
        return;
      }
      event.preventDefault();
      held.set(idOf(event), key);
      input.press(key);
    }),
  );
  // Release a key whatever modifiers are held by now.
  addEventListener("keyup", (event) =>
    guard(() => {
      if (event.key === undefined) return;
      releaseOnCmd(event);
      release(idOf(event));
      if (SHIFTS.includes(event.key)) input.unknownKey();
    }),
  );
}
