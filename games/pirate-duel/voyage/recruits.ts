import { hitChance, Random, weaponLimit } from "keelson";
import { BUILD_NAMES, BUILDS, type BuildName, RECRUIT_WORTH } from "../content/builds.ts";
import type { Pirate, Traits } from "../content/pirate.ts";
import { WEAPONS } from "../content/weapons.ts";
import { DEFAULT_NAME, fighterOf, rollTraits } from "../rules/pirate-stats.ts";
import type { TrinketName } from "../trinkets/trinkets.ts";

const OFFERED = 3;

export interface Recruit {
  readonly build: BuildName;
  readonly pirate: Pirate;
  readonly gold: number;
  readonly trinkets: readonly TrinketName[];
}

/** Rolls three recruits with different builds, which are the same for everyone, and one more for each `unlocked` build. */
export function rollRecruits(seed: string, unlocked: readonly BuildName[] = []): Recruit[] {
  const dice = new Random(seed, "recruits");
  const builds = dice.shuffle(BUILD_NAMES.filter((name) => !BUILDS[name].unlockedBy));
  const usual = Array.from({ length: OFFERED }, () => {
    const traits = rollTraits(dice, 1);
    const possible = builds.filter((name) => BUILDS[name].weapons.length <= weaponLimit(traits.strength));
    const better = traits.strength > traits.dexterity ? "strength" : "dexterity";
    const build = possible.find((name) => BUILDS[name].favours === better) ?? possible[0];
    builds.splice(builds.indexOf(build), 1);
    return equip(build, traits);
  });
  const extra = unlocked.map((build) => equip(build, rollTraits(new Random(seed, `recruit ${build}`), 1)));
  return [...usual, ...extra];
}

/** Gives a recruit their build's kit, and makes up for poor rolls with armour, trinkets and gold. */
function equip(build: BuildName, traits: Traits): Recruit {
  const { armor, shield, weapons, trinket, betterKit, worth, unlockedBy } = BUILDS[build];
  const { par, coins, ...prices } = RECRUIT_WORTH;
  const pirate = { name: DEFAULT_NAME, ...traits, armor, shield, weapons };
  const chance = hitChance(fighterOf(pirate), WEAPONS.cutlass, 9);
  let gold =
    par - worth - prices.hp * traits.hp - prices.dexterity * traits.dexterity - prices.chance * chance;
  const buys = (price: number): boolean => {
    const can = gold >= price;
    if (can) gold -= price;
    return can;
  };
  // An unlocked build is nothing without its trinket.
  const trinkets = buys(prices.trinket) || unlockedBy ? [trinket as TrinketName] : [];
  const kit = buys(prices.betterKit) && betterKit;
  if (buys(prices.flask)) trinkets.push("hip flask");
  return {
    build,
    pirate: { ...pirate, ...kit },
    gold: Math.max(coins, gold),
    trinkets: trinkets,
  };
}
