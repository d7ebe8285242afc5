// The work that every contestant does. Fighters 1 and 2 fight each other, as do 3 and 4, and so on.
// Once a round, each at their own tick, a fighter takes a turn:
//   dead: respawns.  changing weapon: waits.  one time in eight, with two weapons: swaps.  otherwise: attacks if loaded.
// A tick runs reloads, weapon changes, turns, attack rolls and damage, in that order.

import {
  ARMORS,
  armorClass,
  effectiveDexterity,
  type Fighter,
  Random,
  swapRounds,
  TICKS_PER_ROUND,
  type Weapon,
  weaponLimit,
} from "keelson";
import { fold } from "../../engine/util/hash.ts";
import { WEAPONS } from "../../games/pirate-duel/content/weapons.ts";

export { TICKS_PER_ROUND } from "keelson";
export { chanceToHit } from "../../engine/combat/tables.ts";

export const SEED = "bench";
const ARMORY: readonly Weapon[] = Object.values(WEAPONS);

// The weapon table by index, for contestants that keep numbers.
export const GUN = Uint8Array.from(ARMORY, ({ kind }) => Number(kind === "gun"));
export const DIE = Uint8Array.from(ARMORY, ({ die }) => die);
export const WIND_UP = Uint8Array.from(ARMORY, ({ windUp }) => windUp);
export const RELOAD = Uint16Array.from(ARMORY, ({ reloadRounds = 0 }) => reloadRounds * TICKS_PER_ROUND);

export const HIT_DICE = new Random(SEED, "hit");
export const DAMAGE_DICE = new Random(SEED, "damage");
const SWAP_DICE = new Random(SEED, "whim");

/** What all contestants must agree on, for each fighter. */
type Vitals = readonly [hp: number, weapon: number, loaded: boolean, swapping: boolean, deaths: number];

export interface Arena {
  /** A world that the ticks never touch must be held here, or it is collected before its memory is counted. */
  readonly world?: object;
  tick(): void;
  vitals(id: number): Vitals;
}

export type Contestant = (fighters: number) => Arena;

export function foeOf(id: number): number {
  return ((id - 1) ^ 1) + 1;
}

export function wantsSwap(id: number, tick: number): boolean {
  return SWAP_DICE.rollFor(id, tick, 8) === 1;
}

export function weaponIndex(weapon: Weapon): number {
  return ARMORY.indexOf(weapon);
}

export function rollFighter(id: number): Fighter & { readonly firstTurn: number } {
  const dice = new Random(SEED, `fighter ${id}`);
  const [strength, dexterity, hp] = [dice.roll(6, 3), dice.roll(6, 3), dice.roll(6, 3)];
  const weapons = [dice.pick(ARMORY), dice.pick(ARMORY)].slice(0, weaponLimit(strength));
  const gear = { armor: dice.pick(ARMORS), shield: dice.chance(50), weapons };
  return { strength, dexterity, hp, level: dice.roll(3), ...gear, firstTurn: dice.roll(TICKS_PER_ROUND) };
}

type Stat = "strength" | "dexterity" | "level" | "hp" | "ac" | "swapTicks" | "held" | "spare" | "firstTurn";

/** A fighter as plain numbers. `spare` is -1 for a fighter with one weapon. */
export function numbersOf(id: number): Record<Stat, number> {
  const fighter = rollFighter(id);
  const { strength, level, hp, weapons, firstTurn } = fighter;
  const ac = armorClass(fighter);
  const dexterity = effectiveDexterity(fighter.dexterity, ac);
  const swapTicks = swapRounds(dexterity) * TICKS_PER_ROUND;
  return {
    strength,
    dexterity,
    level,
    hp,
    ac,
    swapTicks,
    held: weaponIndex(weapons[0]),
    spare: weaponIndex(weapons[1]),
    firstTurn,
  };
}

export function checksum(arena: Arena, fighters: number): number {
  let hash = 0;
  for (let id = 1; id <= fighters; id++)
    for (const value of arena.vitals(id)) hash = fold(hash, Number(value));
  return hash >>> 0;
}
