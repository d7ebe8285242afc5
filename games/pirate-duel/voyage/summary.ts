// The text and the link with which a player shares a voyage.

import { clip, plainText, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS, type Captain, findCaptain } from "../content/captains.ts";
import { describeRank } from "../content/ranks.ts";
import { type HallEntry, isFromOtherRules } from "./hall-of-fame.ts";
import type { VoyageParams } from "./voyage.ts";

const SEED_CELLS = 40;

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

/** The command for the same voyage, unless the screen could not show its seed exactly. */
export function commandFor({ seed, rank }: VoyageParams): string | undefined {
  if (plainText(seed) !== seed || clip(seed, SEED_CELLS) !== seed || / {2}/.test(seed)) return undefined;
  const quoted = /^[\w.+-]+$/.test(seed) ? seed : `'${seed.replaceAll("'", "'\\''")}'`;
  return `pirateduel voyage --seed ${quoted}${rank > 1 ? ` --rank ${rank}` : ""}`;
}
