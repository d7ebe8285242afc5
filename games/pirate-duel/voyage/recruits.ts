import { Random } from "keelson";
import type { Pirate } from "../content/pirate.ts";
import { RECRUITS } from "../content/wares.ts";
import { DEFAULT_NAME, rollTraits } from "../rules/pirate-stats.ts";

export interface Recruit {
  readonly pirate: Pirate;
  readonly gold: number;
}

/** Rolls the three recruits. Those with worse traits start with more gold. */
export function rollRecruits(seed: string): Recruit[] {
  const dice = new Random(seed, "recruits");
  const { blades, coins, perPoint, par, frail } = RECRUITS;
  return dice.shuffle([...blades]).map((blade) => {
    const traits = rollTraits(dice, 1);
    const armor = traits.hp <= frail ? "leather" : "none";
    return {
      pirate: { name: DEFAULT_NAME, ...traits, armor, shield: false, weapons: [blade] },
      gold: coins + perPoint * Math.max(0, par - traits.strength - traits.dexterity - traits.hp),
    };
  });
}
