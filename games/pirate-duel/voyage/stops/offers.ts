// Each list is shuffled before it is filtered, so that a seed gives the same order whatever the pirate owns.

import type { Random } from "keelson";
import { HEALING, LEGS, LOGBOOKS, PURSES } from "../../content/legs.ts";
import { GEAR, type Item, MATES } from "../../content/wares.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import { type CrewMember, rollCrewMember } from "../../duel/setup.ts";
import { TRINKET_NAMES, TRINKETS } from "../../trinkets/trinkets.ts";
import { trinketOf } from "../../trinkets/wearing.ts";
import { legGold, type Raid } from "../chart.ts";
import { ITEMS, isWeapon, itemsOf } from "../chest.ts";
import { isUseful, receive, shareOfHp, totalWounds, withTrinkets } from "../goods.ts";
import { diceAt, type Good, leaveStop, type Voyage } from "../voyage.ts";

const MOST_SPOILS = 3;
const COMMON_TRINKETS = TRINKET_NAMES.filter((name) => !TRINKETS[name].captain);

/** This leg's useful goods of one sort, shuffled by `dice`. */
export function rollGoods(voyage: Voyage, sort: Raid["loot"], dice: Random): Good[] {
  const all = (): Good[] => {
    if (sort === "trinket") return COMMON_TRINKETS.map((trinket) => ({ kind: "trinket", trinket }));
    if (sort === "mate") return [{ kind: "mate", mate: rollMate(dice, voyage.beaten) }];
    const found = (item: Item): boolean => GEAR[item].from <= voyage.beaten + 1;
    return ITEMS.filter((item) => found(item) && isWeapon(item) === (sort === "weapons")).map(asGood);
  };
  return dice.shuffle(all()).filter((good) => isUseful(voyage, good));
}

/** The part of a raid's spoils that the chart promises. */
export function lootOf(voyage: Voyage, { loot }: Raid): Good[] {
  return rollGoods(voyage, loot, diceAt(voyage, "spoils")).slice(0, MOST_SPOILS - Number(loot !== "trinket"));
}

/** The spoils of the captain just beaten. A captain who fled leaves no gear and no trinket. */
export function captainSpoils(voyage: Voyage, fled: boolean): Good[] {
  if (fled) return fillSpoils(voyage, []);
  const captain = chooseCaptain(voyage.captains[voyage.beaten - 1]);
  const own = itemsOf(captain);
  const trinket: Good = { kind: "trinket", trinket: trinketOf(captain) };
  const gear = ITEMS.filter((item) => own.includes(item)).map(asGood);
  const turncoats = rollGoods(voyage, "mate", diceAt(voyage, "spoils"));
  const useful = [...[trinket, ...gear].filter((good) => isUseful(voyage, good)), ...turncoats];
  return fillSpoils(voyage, useful.slice(0, MOST_SPOILS - 1));
}

/** A cure of up to `percent` per cent of the pirate's hit points. */
export function cureOf(voyage: Voyage, percent: number): Good {
  return { kind: "cure", amount: Math.min(totalWounds(voyage), shareOfHp(voyage, percent)) };
}

export function goldOf(voyage: Voyage, percent: number): Good {
  return { kind: "gold", amount: withTrinkets(voyage, "gold", legGold(voyage.beaten, percent)) };
}

/** `percent` per cent of the experience for one sailor of this leg. */
export function experienceOf({ beaten }: Voyage, percent: number): Good {
  return { kind: "experience", amount: Math.ceil((LEGS[beaten].experience * percent) / 100) };
}

export function takeSpoils(voyage: Voyage, good: Good): Voyage {
  return leaveStop(receive(voyage, good));
}

/** Fills the places that `goods` leaves with a cure, gold and experience. */
export function fillSpoils(voyage: Voyage, goods: readonly Good[]): Good[] {
  const rest = [
    cureOf(voyage, HEALING.medicine),
    goldOf(voyage, PURSES.spoils),
    experienceOf(voyage, LOGBOOKS),
  ];
  return [...goods, ...rest.filter((good) => isUseful(voyage, good))].slice(0, MOST_SPOILS);
}

function asGood(item: Item): Good {
  return { kind: "item", item };
}

export function rollMate(dice: Random, leg: number): CrewMember {
  const { kind, pirate } = rollCrewMember(dice, dice.pick(MATES.kinds), MATES.level + leg);
  return { kind, pirate: { ...pirate, name: dice.pick(MATES.names) }, wounds: 0 };
}
