// The text and the link with which a player shares a voyage.

import { clip, plainText, TICKS_PER_SECOND, textWidth } from "keelson";
import { CAPTAINS, type Captain, findCaptain } from "../content/captains.ts";
import { describeRank } from "../content/ranks.ts";
import { type HallEntry, isFromOtherRules } from "./hall-of-fame.ts";
import type { VoyageParams } from "./voyage.ts";

const SEED_CELLS = 40;
/** The command for a longer seed would crowd a small screen. */
const COMMAND_SEED_CELLS = 200;

/** `day` is a UTC date, such as 2026-12-25. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** The captain of the leg in which the voyage ended, unless it was won. */
export function lastCaptainOf({ captain, beaten }: HallEntry): Captain | undefined {
  return captain ? findCaptain(captain) : CAPTAINS[beaten];
}

export function describeFate(entry: HallEntry): string {
  const { fate, byCrew } = entry;
  const foe = byCrew ? "a crew" : lastCaptainOf(entry)?.nickname;
  return !foe || fate === "victory"
    ? "ruled the seas"
    : `${fate === "death" ? "slain by" : "yielded to"} ${foe}`;
}

export function summaryOf(entry: HallEntry): string[] {
  const { name, level, rank, daily, slow, score, seed, beaten, log } = entry;
  const seconds = Math.round((log?.ticks ?? 0) / TICKS_PER_SECOND);
  const time = log
    ? ` ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} of fighting,`
    : "";
  const route = log ? log.route.replace(/[A-Z]/g, "$& ").trim() : `${beaten} of ${CAPTAINS.length} beaten`;
  return [
    [
      name,
      describeRank(rank),
      daily && "daily",
      slow && "slow speed",
      isFromOtherRules(entry) && "other rules",
    ]
      .filter(Boolean)
      .join(", "),
    `${route} - ${describeFate(entry)}`,
    `Level ${level}, score ${score},${time} seed ${clip(seed, SEED_CELLS)}`,
  ];
}

/** The link's parameters for the same voyage. */
export function linkTo({ seed, rank }: VoyageParams): Record<string, string> {
  return { voyage: seed, ...(rank > 1 && { rank: String(rank) }) };
}

/**
 * The command for the same voyage, in rows of at most `width` cells. Each row but the last ends in a backslash, so
 * that a shell reads them as one. Undefined if the screen could not show the seed exactly.
 */
export function commandFor({ seed, rank }: VoyageParams, width = Infinity): string[] | undefined {
  if (plainText(seed) !== seed || clip(seed, COMMAND_SEED_CELLS) !== seed) return undefined;
  const quote = (text: string): string =>
    /^[\w.+-]+$/.test(seed) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const start = `pirateduel voyage${rank > 1 ? ` --rank ${rank}` : ""} --seed `;
  if (textWidth(start + quote(seed)) <= width) return [start + quote(seed)];
  // The backslash goes in the last column, since some terminals would copy any spaces after it.
  const rows = [`${start.padEnd(width - 1)}\\`];
  let rest = seed;
  while (textWidth(quote(rest)) > width) {
    let part = clip(rest, width);
    while (textWidth(quote(part)) >= width) part = clip(part, textWidth(part) - 1);
    rows.push(`${quote(part)}\\`);
    rest = rest.slice(part.length);
  }
  return [...rows, quote(rest)];
}
