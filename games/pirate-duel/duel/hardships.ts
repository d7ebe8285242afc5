// What each hardship does to a fight: to the minds in it, and to its rules.

import type { Personality } from "../content/personality.ts";
import type { Hardship } from "../content/ranks.ts";
import { volleyRestTicks } from "../rules/crew/volleys.ts";
import { parryEffect } from "../rules/fencing/blows.ts";
import { footworkPlugin } from "../rules/footwork.ts";
import { wavesPlugin } from "../rules/hazards/waves.ts";
import { maySurrender } from "../rules/mind/tactics.ts";
import { rosterPlugin } from "../rules/roster.ts";
import type { DuelPlugin } from "../rules/world.ts";

/** Added to the chance, in per cent, that a tell is false. */
const MORE_LIES = 25;

/** More attacks than anyone needs to earn every tumble that they can hold. */
const FULL_FOOTWORK = 100;

interface Effect {
  captain?(mind: Personality): Partial<Personality>;
  readonly crew?: Partial<Personality>;
  readonly plugin?: DuelPlugin;
}

const lying = <P extends Partial<Personality>>(mind: P): P =>
  mind.tell ? { ...mind, tell: { ...mind.tell, lies: mind.tell.lies + MORE_LIES } } : mind;

const EFFECTS: Readonly<Record<Hardship, Effect>> = {
  drilled: {
    crew: { avoidsMarks: true, heedless: 0 },
    plugin: (world) => world.use(volleyRestTicks).add((_, ticks) => ticks >> 1),
  },
  waves: { plugin: wavesPlugin },
  liars: { captain: (mind) => ({ tell: lying(mind).tell, whenHurt: lying(mind.whenHurt ?? {}) }) },
  veterans: {
    captain: () => ({ tumbles: true }),
    plugin(world) {
      const roster = world.use(rosterPlugin);
      for (const fighter of roster.everyone())
        if (roster.team(fighter) === 1) world.use(footworkPlugin).earn(fighter, FULL_FOOTWORK);
      world.use(parryEffect).add(
        (_, effect) => (effect === "staggered" ? "open" : effect),
        (defender) => roster.team(defender) === 1,
      );
    },
  },
  "no quarter": { plugin: (world) => world.use(maySurrender).add(() => false) },
};

export function hardenCaptain(mind: Personality, hardships: readonly Hardship[]): Personality {
  return Object.assign({}, mind, ...hardships.map((name) => EFFECTS[name].captain?.(mind)));
}

export function hardenSailor(mind: Personality, hardships: readonly Hardship[]): Personality {
  return Object.assign({}, mind, ...hardships.map((name) => EFFECTS[name].crew));
}

export function hardshipPlugins(hardships: readonly Hardship[]): DuelPlugin[] {
  return hardships.flatMap((name) => EFFECTS[name].plugin ?? []);
}
