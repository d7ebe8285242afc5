import { Random } from "keelson";
import { CAPTAINS, type Captain } from "../content/captains.ts";
import type { Duel } from "../duel/duel.ts";
import type { Pirate } from "../duel/pirate.ts";
import type { Outcome } from "../duel/protocol.ts";
import { rollCaptain, type Setup } from "../duel/setup.ts";
import { bestOf, type Item, isWeapon, itemsOf, makeDo, tryOn, without } from "./chest.ts";

export const FATES = ["victory", "death", "surrender"] as const;
export const PHASES = ["port", "duel", "spoils", ...FATES] as const;
export type Fate = (typeof FATES)[number];

/** One pirate against the ladder. It is plain data, and each function here returns the next state. */
export interface Voyage {
  /** Tells it from another voyage with the same seed. */
  readonly id: string;
  readonly seed: string;
  /** With the kit that goes into the next duel. */
  readonly pirate: Pirate;
  /** Everything owned, in use or not. */
  readonly chest: readonly Item[];
  readonly experience: number;
  readonly score: number;
  readonly beaten: number;
  /** Duels already fought with the captain who is next. */
  readonly attempts: number;
  readonly phase: (typeof PHASES)[number];
}

/** How a duel went for the player. `health` is in per cent. */
export interface Result {
  readonly outcome: Outcome;
  readonly won: boolean;
  readonly health: number;
}

/** A duel that never ends counts as this. Only a bot's can time out. */
const TIMED_OUT: Result = { outcome: "surrender", won: false, health: 0 };

const EXPERIENCE_PER_LEVEL = 100;
const VICTORY_BONUS = 1000;

export function setSail(id: string, seed: string, pirate: Pirate): Voyage {
  return {
    id,
    seed,
    pirate,
    chest: itemsOf(pirate),
    experience: 0,
    score: 0,
    beaten: 0,
    attempts: 0,
    phase: "port",
  };
}

export function fateOf({ phase }: Voyage): Fate | undefined {
  return FATES.find((fate) => fate === phase);
}

export function describeProgress({ pirate, beaten }: Voyage): string {
  return `${pirate.name} (${beaten} of ${CAPTAINS.length} beaten)`;
}

export function nextCaptain(voyage: Voyage): Captain {
  return CAPTAINS[voyage.beaten];
}

export function nextDuel(voyage: Voyage): { seed: string; setup: Setup } {
  const { seed, pirate, beaten, attempts } = voyage;
  return {
    seed: `${seed}.${beaten + 1}.${attempts + 1}`,
    setup: { pirate, captain: nextCaptain(voyage).id, rematch: attempts > 0, captainSeed: seed },
  };
}

/** Level 2 takes 100, level 3 takes 400, level 4 takes 900, and so on. */
export function experienceFor(level: number): number {
  return EXPERIENCE_PER_LEVEL * (level - 1) * (level - 1);
}

export function resultOf(duel: Duel): Result {
  const { result } = duel.endings;
  const player = duel.roster.inSeat(0);
  return result
    ? { outcome: result.outcome, won: duel.endings.won(player), health: duel.health(player) }
    : TIMED_OUT;
}

export function afterDuel(voyage: Voyage, result: Result): Voyage {
  if (result.won) return afterWin(voyage, result);
  const again: Voyage = { ...voyage, attempts: voyage.attempts + 1, phase: "port" };
  if (result.outcome === "escape") return again;
  if (result.outcome === "death") return { ...voyage, phase: "death" };
  const lost = forfeit(voyage);
  if (!lost) return { ...voyage, phase: "surrender" };
  const chest = without(voyage.chest, lost);
  return { ...again, chest, pirate: makeDo(voyage.pirate, chest, lost) };
}

/** What a surrender would cost, or undefined if it would end the voyage. */
export function forfeit({ chest }: Voyage): Item | undefined {
  return chest.filter(isWeapon).length > 1 ? bestOf(chest) : undefined;
}

/** What the captain just beaten has that is worth taking. A second coat of the same armour is not. */
export function spoils(voyage: Voyage): Item[] {
  const gear = itemsOf(rollCaptain(voyage.seed, CAPTAINS[voyage.beaten - 1]));
  return [...new Set(gear)].filter((item) => isWeapon(item) || !voyage.chest.includes(item));
}

export function plunder(voyage: Voyage, item: Item | undefined): Voyage {
  if (!item) return { ...voyage, phase: "port" };
  return { ...voyage, phase: "port", chest: [...voyage.chest, item], pirate: tryOn(voyage.pirate, item) };
}

function afterWin(voyage: Voyage, { outcome, health }: Result): Voyage {
  const earned = EXPERIENCE_PER_LEVEL * nextCaptain(voyage).level;
  const experience = voyage.experience + earned;
  let { level, hp } = voyage.pirate;
  while (experience >= experienceFor(level + 1)) hp += new Random(voyage.seed, `level ${++level}`).roll(6);
  const beaten = voyage.beaten + 1;
  const finished = beaten === CAPTAINS.length;
  return {
    ...voyage,
    pirate: { ...voyage.pirate, level, hp },
    experience,
    score: voyage.score + earned + health + (finished ? VICTORY_BONUS : 0),
    beaten,
    attempts: 0,
    phase: finished ? "victory" : outcome === "escape" ? "port" : "spoils",
  };
}
