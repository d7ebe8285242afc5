// Keeping talk fresh from one duel to the next.

import * as v from "valibot";
import type { Topic } from "../../content/taunts/facts.ts";
import { shortText } from "../../schema.ts";

/** More than any captain has. */
const MOST_HEARD = 200;
/** Small talk is left unsaid, rather than repeated within this many lines. */
const RECENT = 60;
/** These are never left unsaid. */
const NEEDED: readonly Topic[] = ["hello", "won", "lost", "draw"];

export const HeardSchema: v.GenericSchema<string[]> = v.pipe(v.array(shortText), v.maxLength(MOST_HEARD));

/** `heard`, with `lines` as its newest. */
export function withHeard(heard: readonly string[], lines: readonly string[]): string[] {
  return [...heard.filter((line) => !lines.includes(line)), ...new Set(lines)].slice(-MOST_HEARD);
}

/** Each condition that a line meets doubles its chance. A new line nearly always beats any old one, and an older a newer. */
export function weightOf(on: Topic, fit: number, line: number, heard: readonly number[]): number {
  const place = heard.indexOf(line);
  if (place < 0) return (50 * MOST_HEARD) << fit;
  const age = heard.length - place;
  return age > RECENT || NEEDED.includes(on) ? age << fit : 0;
}
