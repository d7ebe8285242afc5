// Avoids repeating lines that the player has heard in earlier duels.

import * as v from "valibot";
import type { Topic } from "../../content/taunts/facts.ts";
import { shortText } from "../../schema.ts";

/** More than any captain has. */
const MOST_HEARD = 200;
/** A line is not repeated within this many lines, even if the captain then says nothing. */
const RECENT = 60;
/** On these topics a captain always speaks. */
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
