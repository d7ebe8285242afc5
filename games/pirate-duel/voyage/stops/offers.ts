// Each list is shuffled before it is filtered, so that a seed gives the same order whatever the pirate owns.

import type { Random } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { HEALING, LEGS, LOGBOOKS, PURSES } from "../../content/legs.ts";
import { GEAR, type Item, MATES } from "../../content/wares.ts";
import { rollCrewMember } from "../../duel/setup.ts";
import { TRINKET_NAMES, TRINKETS } from "../../trinkets/trinkets.ts";
import { legGold, type Raid } from "../chart.ts";
import { ITEMS, isWeapon, itemsOf } from "../chest.ts";
import { goldWithBonuses, isUseful, receive, shareOfHp, totalWounds } from "../goods.ts";
import { diceAt, type Good, leaveStop, type Voyage } from "../voyage.ts";

const MOST_SPOILS = 3;
const COMMON_TRINKETS = TRINKET_NAMES.filter((name) => !TRINKETS[name].captain);

/** This leg's useful goods of one sort, shuffled by `dice`. */
export function rollGoods(voyage: Voyage, sort: Raid["loot"] | "mate", dice: Random): Good[] {
  const all = (): Good[] => {
    if (sort === "trinket") return COMMON_TRINKETS.map((trinket) => ({ kind: "trinket", trinket }));
    if (sort === "mate") return [rollMate(voyage, dice)];
    const found = (item: Item): boolean => GEAR[item].from <= voyage.beaten + 1;
    return ITEMS.filter((item) => found(item) && isWeapon(item) === (sort === "weapons")).map(asGood);
  };
  return dice.shuffle(all()).filter((good) => isUseful(voyage, good));
}

/** The part of a raid's spoils that the chart promises. */
export function lootOf(voyage: Voyage, { kind, loot }: Raid): Good[] {
  const most = kind === "cave" ? MOST_SPOILS : loot === "trinket" ? 1 : MOST_SPOILS - 1;
  return rollGoods(voyage, loot, diceAt(voyage, "spoils")).slice(0, most);
}

/** The spoils of the captain just beaten. A captain who fled leaves no gear. */
export function captainSpoils(voyage: Voyage, fled: boolean): Good[] {
  if (fled) return fillSpoils(voyage, []);
  const own = itemsOf(CAPTAINS[voyage.beaten - 1]);
  const gear = ITEMS.filter((item) => own.includes(item)).map(asGood);
  const turncoats = rollGoods(voyage, "mate", diceAt(voyage, "spoils"));
  const useful = [...gear.filter((good) => isUseful(voyage, good)), ...turncoats];
  return fillSpoils(voyage, useful.slice(0, MOST_SPOILS - 1));
}

/** A cure of up to `percent` per cent of the pirate's hit points. */
export function cureOf(voyage: Voyage, percent: number): Good {
  return { kind: "cure", amount: Math.min(totalWounds(voyage), shareOfHp(voyage, percent)) };
}

export function goldOf(voyage: Voyage, percent: number): Good {
  return { kind: "gold", amount: goldWithBonuses(voyage, legGold(voyage.beaten, percent)) };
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

function rollMate({ beaten }: Voyage, dice: Random): Good {
  const { kind, pirate } = rollCrewMember(dice, dice.pick(MATES.kinds), LEGS[beaten].level + MATES.levels);
  return { kind: "mate", mate: { kind, pirate: { ...pirate, name: dice.pick(MATES.names) }, wounds: 0 } };
}

function asGood(item: Item): Good {
  return { kind: "item", item };
}
