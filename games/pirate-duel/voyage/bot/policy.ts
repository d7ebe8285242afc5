// What a bot does between fights. It keeps to its recruit's build, and weighs everything in gold.

import { ARMORS, type Armor, Random, weaponLimit } from "keelson";
import { BUILDS, type BuildName } from "../../content/builds.ts";
import { LEGS } from "../../content/legs.ts";
import type { Pirate } from "../../content/pirate.ts";
import type { Item } from "../../content/wares.ts";
import { WEAPONS } from "../../content/weapons.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import { TRINKETS, type TrinketName } from "../../trinkets/trinkets.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { chartOf, isRaid, type Stop, stopsAhead } from "../chart.ts";
import { isWeapon } from "../chest.ts";
import { type Recruit, rollRecruits } from "../recruits.ts";
import { accept, type Deal, dealsOf, shortfallFor } from "../stops/events.ts";
import { takeSpoils } from "../stops/offers.ts";
import { passVerdict } from "../stops/parley.ts";
import { buy, type Ware, waresOf } from "../stops/port.ts";
import { type Heading, headingsOf } from "../stops/sailing.ts";
import { type Good, leaveStop, type Voyage } from "../voyage.ts";

export const PREFERENCES = ["prize", "cave", "port", "event"] as const;
export type Preference = (typeof PREFERENCES)[number];

export interface Plan {
  readonly build: BuildName;
  /** The kind of stop to choose whenever possible. */
  readonly prefer?: Preference;
}

/** The trinkets that help a bot more than those for its gear do. It has little use for the rest. */
const BEST_TRINKETS: readonly TrinketName[] = [
  "iron gauntlet",
  "cork vest",
  "hip flask",
  "lucky coin",
  "silk sash",
  "barbed ring",
  "bone saw",
];
/** The heaviest armour that it wears, where that is not chain. */
const BEST_ARMOR: Readonly<Partial<Record<BuildName, Armor>>> = {
  tank: "plate",
  duellist: "none",
  gunner: "leather",
};
const WORTH = {
  bestTrinket: 130,
  gearTrinket: 90,
  trinket: 15,
  armour: 130,
  shield: 50,
  gun: 60,
  mate: 40,
  betterMate: 15,
  experience: 0.4,
  life: 200,
  /** For a deed, whose consequence it does not know. */
  curiosity: 10,
};
/** The hit points that a fight with a crew is expected to cost. */
const EXPECTED_DAMAGE = 2;

/** The recruits are of about equal worth, so the dice choose. */
export function chooseRecruit(seed: string, given: Partial<Pirate> = {}): Recruit {
  const recruit = new Random(seed, "bot's recruit").pick(rollRecruits(seed));
  const { pirate } = recruit;
  const tooWeak = weaponLimit(pirate.strength) < (given.weapons?.length ?? 0);
  const chosen = {
    ...pirate,
    strength: tooWeak ? rollPirate(seed, given).strength : pirate.strength,
    ...given,
  };
  return { ...recruit, pirate: { ...chosen, weapons: chosen.weapons.slice(-weaponLimit(chosen.strength)) } };
}

/** One step of a voyage that is on the chart, in port, at an event, or just after a win. */
export function decide(voyage: Voyage, plan: Plan): Voyage {
  const worth = (good: Good): number => worthOf(voyage, plan, good);
  if (voyage.phase === "parley") return passVerdict(voyage, "spared a captain");
  if (voyage.phase === "spoils") return takeSpoils(voyage, best(voyage.offers, worth));
  if (voyage.phase === "event") {
    const deals = dealsOf(voyage).filter((deal) => !shortfallFor(voyage, deal));
    return accept(
      voyage,
      best(deals, (deal) => dealWorth(voyage, plan, deal)),
    );
  }
  if (voyage.phase === "port") {
    const saving = voyage.beaten < LEGS.length - 2;
    const wanted = ({ good, price }: Ware): boolean =>
      price <= voyage.gold && worth(good) > price / 2 && !(saving && good.kind === "experience");
    const wares = waresOf(voyage).filter(wanted);
    if (wares.length === 0) return leaveStop(voyage);
    // Lessons would take all of its gold, so they come last.
    const ware = best(wares, ({ good }) => (good.kind === "experience" ? 0 : worth(good)));
    return buy(voyage, ware);
  }
  return best(headingsOf(voyage), (heading) => headingWorth(heading, plan)).arrival;
}

function headingWorth({ stop, arrival }: Heading, plan: Plan): number {
  const ahead = stopsAhead(chartOf(arrival), arrival.course);
  const leadsTo = (kind?: Preference): boolean => ahead.some((later) => later.kind === kind);
  const preferred = stop.kind === plan.prefer ? 2e6 : leadsTo(plan.prefer) ? 1e6 : 0;
  return preferred + stopWorth(arrival, plan, stop) + (leadsTo("port") ? portWorth(arrival, plan) : 0);
}

function stopWorth(arrival: Voyage, plan: Plan, stop: Stop): number {
  if (!isRaid(stop)) return stop.kind === "port" ? portWorth(arrival, plan) : 90;
  const loot = stop.loot === "trinket" ? 50 : 25;
  return (
    worthOf(arrival, plan, { kind: "gold", amount: stop.gold }) +
    WORTH.experience * stop.experience +
    loot -
    hpWorth(arrival, EXPECTED_DAMAGE)
  );
}

function portWorth(voyage: Voyage, plan: Plan): number {
  return 2 * voyage.gold + worthOf(voyage, plan, { kind: "cure", amount: voyage.gold / 3 });
}

function dealWorth(voyage: Voyage, plan: Plan, { option, good, gold, wounds, risk }: Deal): number {
  const odds = (option.gamble?.odds ?? 100) / 100;
  const gain = (good ? worthOf(voyage, plan, good) : 0) + (option.deed ? WORTH.curiosity : 0);
  return odds * gain - gold - hpWorth(voyage, wounds + (1 - odds) * risk);
}

function worthOf(voyage: Voyage, plan: Plan, good: Good): number {
  if (good.kind === "item") return itemWorth(plan, good.item);
  if (good.kind === "trinket") return trinketWorth(good.trinket);
  if (good.kind === "mate") return voyage.mate ? WORTH.betterMate : WORTH.mate;
  if (good.kind === "cure") return hpWorth(voyage, Math.min(good.amount, voyage.wounds)) + good.amount;
  return good.amount * (good.kind === "gold" ? Number(hasPortAhead(voyage)) : WORTH.experience);
}

function hasPortAhead(voyage: Voyage): boolean {
  const later = voyage.beaten < LEGS.length - 1;
  return later || stopsAhead(chartOf(voyage), voyage.course).some(({ kind }) => kind === "port");
}

function itemWorth({ build }: Plan, item: Item): number {
  const [{ weapons }, bestArmor] = [BUILDS[build], BEST_ARMOR[build] ?? "chain"];
  if (item === "shield") return ARMORS.indexOf(bestArmor) > 1 ? WORTH.shield : -1;
  if (isWeapon(item)) return WEAPONS[item].kind === "gun" && weapons.includes(item) ? WORTH.gun : -1;
  return ARMORS.indexOf(item) <= ARMORS.indexOf(bestArmor) ? WORTH.armour : -1;
}

/** The worth of `hp` hit points, which rises as the pirate has fewer left. */
function hpWorth({ pirate, wounds }: Voyage, hp: number): number {
  return (WORTH.life * hp) / (pirate.hp - wounds);
}

function trinketWorth(name: TrinketName): number {
  if (BEST_TRINKETS.includes(name)) return WORTH.bestTrinket;
  return TRINKETS[name].needs?.startsWith("crew") === false ? WORTH.gearTrinket : WORTH.trinket;
}

export function wearBestTrinkets(voyage: Voyage): Voyage {
  const worn = voyage.trinkets.toSorted((a, b) => trinketWorth(b) - trinketWorth(a)).slice(0, MOST_WORN);
  return { ...voyage, worn };
}

function best<T>(options: readonly T[], worth: (option: T) => number): T {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}
