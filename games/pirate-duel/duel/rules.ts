import { Random, type Rules, weaponLimit } from "keelson";
import * as v from "valibot";
import { CAPTAIN_IDS, type Captain } from "../content/captains.ts";
import { SHIP } from "../content/ship.ts";
import { chooseCaptain } from "./choices.ts";
import { Deck } from "./deck.ts";
import type { Duel } from "./duel.ts";
import { lessonLineup } from "./lesson.ts";
import { type Pirate, PirateSchema, parse, rollTraits } from "./pirate.ts";
import { COMMANDS, type Command } from "./protocol.ts";
import { startDuel } from "./start.ts";
import { HeardSchema } from "./talk/freshness.ts";
import type { Acquaintance } from "./talk/talk.ts";

export interface Setup extends Acquaintance {
  readonly pirate: Pirate;
  /** A captain's id. */
  readonly captain: string;
  /** Rolls the captain in place of the duel's seed, so that the same one waits after an escape. */
  readonly captainSeed?: string;
  /** The captain is a sparring partner, who takes the player through the moves. */
  readonly lesson?: boolean;
  /** It was taken over part-way from an earlier run. No rule depends on it. */
  readonly practice?: boolean;
}

const SetupSchema = v.object({
  pirate: PirateSchema,
  captain: v.picklist(CAPTAIN_IDS),
  rematch: v.optional(v.boolean()),
  heard: v.optional(HeardSchema),
  captainSeed: v.optional(v.string()),
  lesson: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
});

/** The captain stands for one to two times this long, which gives a newcomer time to find the keys. */
const GREETING_TICKS = 105;

const DECK = Deck.parse(SHIP);

export const RULES: Rules<Setup, Command, Duel> = {
  name: "pirate-duel",
  version: 2,
  commands: COMMANDS,
  parseSetup: (data) => parse(SetupSchema, data),
  start(seed, setup) {
    const captain = chooseCaptain(setup.captain);
    const pirate = rollCaptain(setup.captainSeed ?? seed, captain);
    if (setup.lesson) return startDuel(seed, lessonLineup(DECK, setup.pirate, pirate, captain.id));
    return startDuel(seed, {
      deck: DECK,
      boarders: [
        { team: 0, seat: 0, pirate: setup.pirate },
        {
          team: 1,
          pirate,
          mind: captain.personality,
          dawdle: GREETING_TICKS,
          captain: captain.id,
          rematch: setup.rematch,
          heard: setup.heard,
        },
      ],
    });
  },
};

export function rollCaptain(seed: string, { id, name, level, armor, shield, weapons }: Captain): Pirate {
  const traits = rollTraits(new Random(seed, id), level);
  return { name, ...traits, armor, shield, weapons: weapons.slice(0, weaponLimit(traits.strength)) };
}
