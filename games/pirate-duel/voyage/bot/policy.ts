// What a bot does between fights. Everything is weighed in gold.

import { weaponLimit } from "keelson";
import type { Pirate } from "../../content/pirate.ts";
import type { Item } from "../../content/wares.ts";
import type { WeaponName } from "../../content/weapons.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import type { TrinketName } from "../../trinkets/trinkets.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { chartOf, isRaid, type Stop, stopsAhead } from "../chart.ts";
import { isWeapon } from "../chest.ts";
import { type Recruit, rollRecruits } from "../recruits.ts";
import { accept, type Deal, dealsOf, shortfallFor } from "../stops/events.ts";
import { lootOf, takeSpoils } from "../stops/offers.ts";
import { buy, type Ware, waresOf } from "../stops/port.ts";
import { type Heading, headingsOf } from "../stops/sailing.ts";
import { type Good, leaveStop, stopOf, type Voyage } from "../voyage.ts";

export const PREFERENCES = ["prize", "cave", "port", "event"] as const;
export type Preference = (typeof PREFERENCES)[number];

const ITEM_WORTH: Readonly<Record<Item, number>> = {
  plate: 220,
  chain: 160,
  leather: 100,
  shield: 80,
  cutlass: 90,
  pistol: 75,
  blunderbuss: 50,
  axe: 5,
  whip: 0,
};
/** Each trinket's worth against a captain and against a crew. The default is `WORTH.trinket`. */
const TRINKET_WORTH: Readonly<Partial<Record<TrinketName, readonly [number, number]>>> = {
  "iron gauntlet": [150, 90],
  "cork vest": [130, 60],
  "hip flask": [90, 90],
  "lucky coin": [60, 80],
  "silk sash": [50, 110],
  "black flag": [0, 180],
  "painted mask": [0, 90],
  parrot: [60, 30],
  "diamond cross": [50, 50],
  "lead pommel": [40, 40],
  "jade dagger": [50, 30],
};
const WORTH = { trinket: 25, mate: 110, betterMate: 40, experience: 0.5, life: 250 };
/** The share of a sailor's hit points that beating them is expected to cost. */
const EXPECTED_DAMAGE = 0.12;
/** The order in which weapons go into the belt. */
const BELT: readonly WeaponName[] = ["cutlass", "axe", "whip", "pistol", "blunderbuss"];

export function chooseRecruit(seed: string, given: Partial<Pirate> = {}): Recruit {
  const { pirate, gold } = best(rollRecruits(seed), ({ pirate, gold }) => {
    const { hp, strength, dexterity, weapons } = pirate;
    return 20 * hp + 8 * Math.max(strength, dexterity) + ITEM_WORTH[weapons[0]] / 2 + gold;
  });
  const tooWeak = weaponLimit(pirate.strength) < (given.weapons?.length ?? 0);
  const strength = tooWeak ? rollPirate(seed, given).strength : pirate.strength;
  return { pirate: { ...pirate, strength, ...given }, gold };
}

/** One step of a voyage that is on the chart, in port, at an event or sharing out spoils. */
export function decide(voyage: Voyage, prefer?: Preference): Voyage {
  const next = step(voyage, prefer);
  const armed = next.chest.length > voyage.chest.length && isWeapon(next.chest[voyage.chest.length]);
  return armed ? rearm(next) : next;
}

function step(voyage: Voyage, prefer?: Preference): Voyage {
  const stop = stopOf(voyage);
  const worth = (good: Good): number => worthOf(voyage, good);
  if (voyage.phase === "spoils") return takeSpoils(voyage, best(voyage.offers, worth));
  if (voyage.phase === "event" && stop?.kind === "event") {
    const deals = dealsOf(voyage, stop.event).filter((deal) => !shortfallFor(voyage, deal));
    const deal = best(deals, (deal) => dealWorth(voyage, deal));
    return accept(voyage, deal);
  }
  if (voyage.phase === "port") {
    const wanted = ({ good, price }: Ware): boolean => price <= voyage.gold && worth(good) > price / 2;
    const wares = waresOf(voyage).filter(wanted);
    if (wares.length === 0) return leaveStop(voyage);
    const ware = best(wares, ({ good }) => worth(good));
    return buy(voyage, ware);
  }
  return best(headingsOf(voyage), (heading) => headingWorth(heading, prefer)).arrival;
}

function headingWorth({ stop, arrival }: Heading, prefer?: Preference): number {
  const ahead = stopsAhead(chartOf(arrival), arrival.course);
  const leadsTo = (kind?: Preference): boolean => ahead.some((later) => later.kind === kind);
  const preferred = stop.kind === prefer ? 2e6 : leadsTo(prefer) ? 1e6 : 0;
  return preferred + stopWorth(arrival, stop) + (leadsTo("port") ? portWorth(arrival) / 2 : 0);
}

function stopWorth(arrival: Voyage, stop: Stop): number {
  if (!isRaid(stop)) return stop.kind === "port" ? portWorth(arrival) : 50;
  const loot = Math.max(20, ...lootOf(arrival, stop).map((good) => worthOf(arrival, good)));
  const damage = EXPECTED_DAMAGE * stop.crew.reduce((sum, { pirate }) => sum + pirate.hp, 0);
  return stop.gold + WORTH.experience * stop.experience + loot - hpWorth(arrival, damage);
}

function portWorth(voyage: Voyage): number {
  return Math.min(150, voyage.gold / 2) + worthOf(voyage, { kind: "cure", amount: voyage.gold / 2 });
}

function dealWorth(voyage: Voyage, { option, good, gold, wounds, risk }: Deal): number {
  const odds = (option.gamble?.odds ?? 100) / 100;
  return odds * worthOf(voyage, good) - gold - hpWorth(voyage, wounds + (1 - odds) * risk);
}

function worthOf(voyage: Voyage, good: Good): number {
  if (good.kind === "item") return ITEM_WORTH[good.item];
  if (good.kind === "trinket")
    return (trinketWorth(0, good.trinket) + trinketWorth(1, good.trinket)) / 2 + WORTH.trinket;
  if (good.kind === "mate") return voyage.mate ? WORTH.betterMate : WORTH.mate;
  if (good.kind === "cure") return hpWorth(voyage, Math.min(good.amount, voyage.wounds)) + good.amount;
  return good.amount * (good.kind === "gold" ? 1 : WORTH.experience);
}

/** The worth of `hp` hit points, which rises as the pirate has fewer left. */
function hpWorth({ pirate, wounds }: Voyage, hp: number): number {
  return (WORTH.life * hp) / (pirate.hp - wounds);
}

function trinketWorth(foe: 0 | 1, name: TrinketName): number {
  return TRINKET_WORTH[name]?.[foe] ?? WORTH.trinket;
}

/** Wears the best trinkets for the next fight. */
export function wearBestTrinkets(voyage: Voyage): Voyage {
  const foe = isRaid(stopOf(voyage)) ? 1 : 0;
  const worn = voyage.trinkets
    .toSorted((a, b) => trinketWorth(foe, b) - trinketWorth(foe, a))
    .slice(0, MOST_WORN);
  return { ...voyage, worn };
}

/** Orders the weapons: the best blade in hand, then the guns, then the other blades. */
function rearm(voyage: Voyage): Voyage {
  const [first, ...rest] = voyage.chest.filter(isWeapon).sort((a, b) => BELT.indexOf(a) - BELT.indexOf(b));
  const weapons = [first, ...rest.reverse()].slice(0, weaponLimit(voyage.pirate.strength));
  return { ...voyage, pirate: { ...voyage.pirate, weapons } };
}

function best<T>(options: readonly T[], worth: (option: T) => number): T {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}
