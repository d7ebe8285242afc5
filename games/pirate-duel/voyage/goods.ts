import { Random } from "keelson";
import { CAPTAINS } from "../content/captains.ts";
import { WEAPONS } from "../content/weapons.ts";
import { mostHp, TOP_LEVEL } from "../rules/pirate-stats.ts";
import { TRINKETS, type TrinketName } from "../trinkets/trinkets.ts";
import { MOST_WORN, suits } from "../trinkets/wearing.ts";
import { chartOf, isRaid, type Raid, stopsAhead } from "./chart.ts";
import { addsTo, isWeapon, tryOn } from "./chest.ts";
import { experienceFor, type Good, type Voyage } from "./voyage.ts";

/** Only useful goods are offered. Gold is always useful, because what is left adds to the score. */
export function isUseful(voyage: Voyage, good: Good): boolean {
  const { chest, pirate, trinkets, mate } = voyage;
  switch (good.kind) {
    case "item":
      return addsTo(chest, good.item, pirate.strength);
    case "trinket": {
      const { needs } = TRINKETS[good.trinket];
      if (trinkets.includes(good.trinket)) return false;
      if (needs === "crew") return hasRaidAhead(voyage);
      if (needs === "crew by night") return hasRaidAhead(voyage, ({ night }) => night);
      return chest.filter(isWeapon).some((name) => suits(needs, pirate.armor, WEAPONS[name]));
    }
    case "mate":
      return good.mate.pirate.level > (mate?.pirate.level ?? 0) && hasRaidAhead(voyage);
    case "cure":
      return good.amount > 0 && totalWounds(voyage) > 0;
    default:
      return good.amount > 0;
  }
}

export function receive(voyage: Voyage, good: Good): Voyage {
  switch (good.kind) {
    case "item":
      return { ...voyage, chest: [...voyage.chest, good.item], pirate: tryOn(voyage.pirate, good.item) };
    case "trinket": {
      const added = (names: readonly TrinketName[]): TrinketName[] => [...new Set([...names, good.trinket])];
      return { ...voyage, trinkets: added(voyage.trinkets), worn: added(voyage.worn).slice(0, MOST_WORN) };
    }
    case "mate":
      return { ...voyage, mate: good.mate };
    case "gold":
      return { ...voyage, gold: voyage.gold + good.amount };
    case "cure":
      return cure(voyage, good.amount);
    case "experience":
      return gainExperience(voyage, good.amount);
  }
}

/** Returns an amount of gold won, a price or a winner's wounds, as the worn trinkets change it. */
export function withTrinkets({ worn }: Voyage, what: "gold" | "price" | "wounds", amount: number): number {
  return worn.reduce((sum, name) => TRINKETS[name][what]?.(sum, TRINKETS[name].knacks) ?? sum, amount);
}

/** The sum of the pirate's and the mate's wounds. */
export function totalWounds({ wounds, mate }: Voyage): number {
  return wounds + (mate?.wounds ?? 0);
}

/** Returns `percent` per cent of the pirate's hit points, rounded up. */
export function shareOfHp({ pirate }: Voyage, percent: number): number {
  return Math.ceil((pirate.hp * percent) / 100);
}

export function withPoints(voyage: Voyage, points: number): Voyage {
  return { ...voyage, score: voyage.score + points * voyage.rank };
}

/** Heals the pirate first, and the mate with what is left. */
function cure(voyage: Voyage, amount: number): Voyage {
  const { wounds, mate } = voyage;
  const own = Math.min(wounds, amount);
  return {
    ...voyage,
    wounds: wounds - own,
    mate: mate && { ...mate, wounds: Math.max(0, (mate.wounds ?? 0) - (amount - own)) },
  };
}

function gainExperience(voyage: Voyage, earned: number): Voyage {
  const experience = voyage.experience + earned;
  let { level, hp } = voyage.pirate;
  while (level < TOP_LEVEL && experience >= experienceFor(level + 1))
    hp = Math.min(mostHp(TOP_LEVEL), hp + new Random(voyage.seed, `level ${++level}`).roll(6));
  return withPoints({ ...voyage, experience, pirate: { ...voyage.pirate, level, hp } }, earned);
}

/** Assumes that any later leg has such a raid. */
function hasRaidAhead(voyage: Voyage, wanted = (_raid: Raid): boolean => true): boolean {
  if (voyage.beaten < CAPTAINS.length - 1) return true;
  return stopsAhead(chartOf(voyage), voyage.course).some((stop) => isRaid(stop) && wanted(stop));
}
