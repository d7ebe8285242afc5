// The terms of a match: what the host deals, and the pirates and fights that come of it.

import { parseWith, Random, weaponLimit } from "keelson";
import type { Pirate, Traits } from "../content/pirate.ts";
import { type Setup, SetupSchema } from "../duel/setup.ts";
import type { Duel } from "../rules/duel.ts";
import { DEFAULT_NAME, recommendKit, rollTraits } from "../rules/pirate-stats.ts";
import type { Fight, MatchState, Pair } from "./messages.ts";

export type Terms = Pick<MatchState, "equal" | "ship">;

/** The least hit points dealt. With fewer, one lucky blow decides too many duels. */
const LEAST_HP = 9;
const HP_PER_LEVEL = 3.5;

/** Rolls both players' traits, with the strength to carry two weapons, or all that the first player has `chosen`. */
export function dealTraits(seed: string, equal: boolean, chosen: Partial<Pirate> = {}): Pair<Traits> {
  const weapons = chosen.strength ? 0 : (chosen.weapons?.length ?? 0);
  const dice = new Random(seed, "match");
  const roll = (): Traits => {
    const traits = rollTraits(dice, 1);
    return traits.hp >= LEAST_HP && weaponLimit(traits.strength) >= Math.max(2, weapons) ? traits : roll();
  };
  const first = roll();
  return [first, equal ? first : roll()];
}

/** Makes a pirate from these traits and the recommended kit, overridden by `preferences`. */
export function buildPirate(traits: Traits, preferences: Partial<Pirate>): Pirate {
  const hp = traits.hp + Math.floor(HP_PER_LEVEL * ((preferences.level ?? traits.level) - traits.level));
  const body = { name: DEFAULT_NAME, ...traits, hp, ...preferences };
  const pirate = { ...recommendKit(body), ...body };
  return { ...pirate, weapons: pirate.weapons.slice(0, weaponLimit(pirate.strength)) };
}

/** Recovers a player's choices from their pirate. A recommended kit is omitted, so that it follows the traits. */
export function preferencesOf(pirate: Pirate): Partial<Pirate> {
  const { name, armor, shield, weapons } = pirate;
  const usual = recommendKit(pirate);
  const same = armor === usual.armor && shield === usual.shield && weapons.join() === usual.weapons.join();
  return same ? { name } : { name, armor, shield, weapons };
}

export function sameTraits(a: Traits, b: Traits): boolean {
  return a.strength === b.strength && a.dexterity === b.dexterity && a.hp === b.hp && a.level === b.level;
}

/** The seed of a match's duel, with `round` counted from 1. */
export function roundSeed(seed: string, round: number): string {
  return round === 1 ? seed : `${seed}/${round}`;
}

/** The players change ends after each duel. Parsing fixes the order of fields, which affects the checksum. */
export function setupOf({ pirates, ship, round }: Pick<Fight, "pirates" | "ship" | "round">): Setup {
  return parseWith(SetupSchema, { pirate: pirates[0], friend: pirates[1], ship, swapped: round % 2 === 0 });
}

/** The seat that has won, or null. */
export function winnerOf({ endings, roster }: Duel): number | null {
  return [0, 1].find((seat) => endings.won(roster.inSeat(seat))) ?? null;
}
