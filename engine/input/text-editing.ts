import { glyphs } from "../screen/text.ts";
import type { Key } from "./keys.ts";
import type { TextField } from "./receiver.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz 0123456789";

/** Puts `text` in at the caret. A field is one line, so line breaks and other controls become a space. */
export function insert(field: TextField, text: string): void {
  const { value, caret = value.length } = field;
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  field.change(value.slice(0, caret) + line + value.slice(caret), caret + line.length);
}

/** What `key` does to a field, or undefined if it is not for the field. */
export function editFor(field: TextField, { name, text, button }: Key): (() => void) | undefined {
  if (text) return () => insert(field, text);
  const { value, caret = value.length } = field;
  const previous = caret - (glyphs(value.slice(0, caret)).at(-1)?.length ?? 0);
  const next = caret + (glyphs(value.slice(caret))[0]?.length ?? 0);
  const cut = (from: number, to: number) => (): void =>
    field.change(value.slice(0, from) + value.slice(to), from);
  if (name === "backspace" || button === "pad-x") return cut(previous, caret);
  // A gamepad adds a letter, and steps it through the alphabet. A word starts with a capital.
  const putLetter = (from: number, place: number) => (): void => {
    const [before, letter] = [value.slice(0, from), LETTERS.at(place % LETTERS.length) ?? ""];
    field.change(
      before + (/\S$/.test(before) ? letter : letter.toUpperCase()) + value.slice(caret),
      from + 1,
    );
  };
  if (button === "pad-y") return putLetter(caret, 0);
  if (button === "pad-rb" || button === "pad-lb")
    return putLetter(
      previous,
      LETTERS.indexOf(value.slice(previous, caret).toLowerCase()) + (button === "pad-rb" ? 1 : -1),
    );
  if (field.caret === undefined) return undefined;
  if (name === "delete") return cut(caret, next);
  const to = new Map(Object.entries({ left: previous, right: next, home: 0, end: value.length })).get(name);
  return to === undefined ? undefined : cut(to, to);
}
