import { glyphs } from "../screen/text.ts";
import type { Key } from "./keys.ts";
import type { TextField } from "./receiver.ts";

/** Puts `text` in at the caret. A field is one line, so line breaks and other controls become a space. */
export function insert(field: TextField, text: string): void {
  const { value, caret = value.length } = field;
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  field.change(value.slice(0, caret) + line + value.slice(caret), caret + line.length);
}

/** What `key` does to a field, or undefined if it is not for the field. */
export function editFor(field: TextField, { name, text }: Key): (() => void) | undefined {
  if (text) return () => insert(field, text);
  const { value, caret = value.length } = field;
  const previous = caret - (glyphs(value.slice(0, caret)).at(-1)?.length ?? 0);
  const next = caret + (glyphs(value.slice(caret))[0]?.length ?? 0);
  const cut = (from: number, to: number) => (): void =>
    field.change(value.slice(0, from) + value.slice(to), from);
  if (name === "backspace") return cut(previous, caret);
  if (field.caret === undefined) return undefined;
  if (name === "delete") return cut(caret, next);
  const to = new Map(Object.entries({ left: previous, right: next, home: 0, end: value.length })).get(name);
  return to === undefined ? undefined : cut(to, to);
}
