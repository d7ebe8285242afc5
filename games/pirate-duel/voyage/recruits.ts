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

interface Rolled {
  readonly build: BuildName;
  readonly traits: Traits;
}

/** Rolls three recruits with different builds, which are the same for everyone, and one more for each `unlocked` build. */
export function rollRecruits(seed: string, unlocked: readonly BuildName[] = []): Recruit[] {
  const dice = new Random(seed, "recruits");
  const builds = dice.shuffle(BUILD_NAMES.filter((name) => !BUILDS[name].unlockedBy));
  const usual = Array.from({ length: OFFERED }, (): Rolled => {
    const traits = rollTraits(dice, 1);
    // Only one build has two weapons, so at least one of those that are left is possible.
    const possible = builds.filter((name) => BUILDS[name].weapons.length <= weaponLimit(traits.strength));
    const better = traits.strength > traits.dexterity ? "strength" : "dexterity";
    const build = possible.find((name) => BUILDS[name].favours === better) ?? possible[0];
    builds.splice(builds.indexOf(build), 1);
    return { build, traits };
  });
  const extra = unlocked.map((build) => ({
    build,
    traits: rollTraits(new Random(seed, `recruit ${build}`), 1),
  }));
  const best = Math.max(...usual.map(worthOf));
  return [...usual, ...extra].map((rolled) => equip(rolled, best - worthOf(rolled)));
}

function pirateOf({ build, traits }: Rolled): Pirate {
  const { armor, shield, weapons } = BUILDS[build];
  return { name: DEFAULT_NAME, ...traits, armor, shield, weapons };
}

/** In gold. */
function worthOf(rolled: Rolled): number {
  const { hp, dexterity, chance } = RECRUIT_WORTH;
  const pirate = pirateOf(rolled);
  const toHit = hitChance(fighterOf(pirate), WEAPONS.cutlass, 9);
  return BUILDS[rolled.build].worth + hp * pirate.hp + dexterity * pirate.dexterity + chance * toHit;
}

/** Gives a recruit their build's kit and trinket, and pays what they are `due` in armour, more trinkets and gold. */
function equip(rolled: Rolled, due: number): Recruit {
  const { trinket, betterKit } = BUILDS[rolled.build];
  let gold = Math.max(0, due);
  const buys = (price: number): boolean => {
    const affordable = gold >= price;
    if (affordable) gold -= price;
    return affordable;
  };
  const pirate = { ...pirateOf(rolled), ...(buys(RECRUIT_WORTH.betterKit) && betterKit) };
  const extras = RECRUIT_WORTH.trinkets.filter(() => buys(RECRUIT_WORTH.trinket));
  const trinkets = [trinket, ...extras] as TrinketName[];
  return { build: rolled.build, pirate, gold: RECRUIT_WORTH.coins + gold, trinkets };
}
