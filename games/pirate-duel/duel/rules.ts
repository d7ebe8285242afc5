import { Random, type Rules, weaponLimit } from "keelson";
import * as v from "valibot";
import { CAPTAIN_IDS, type Captain } from "../content/captains.ts";
import { BOTS, type BotName } from "../content/personalities.ts";
import { SHIP } from "../content/ship.ts";
import { chooseCaptain } from "./choices.ts";
import { Deck } from "./deck.ts";
import { Duel } from "./duel.ts";
import { Mind } from "./mind/mind.ts";
import type { Personality } from "./mind/personality.ts";
import { THOUGHT_TICKS } from "./mind/senses.ts";
import { type Pirate, PirateSchema, parse, rollTraits } from "./pirate.ts";
import { COMMANDS, type Command } from "./protocol.ts";
import { talk } from "./talk.ts";

export interface Setup {
  readonly pirate: Pirate;
  /** A captain's id. */
  readonly captain: string;
  /** The two have met before. Only the talk changes. */
  readonly rematch?: boolean;
  /** Rolls the captain in place of the duel's seed, so that the same one waits after an escape. */
  readonly captainSeed?: string;
}

const SetupSchema = v.object({
  pirate: PirateSchema,
  captain: v.picklist(CAPTAIN_IDS),
  rematch: v.optional(v.boolean()),
  captainSeed: v.optional(v.string()),
});

/** The captain stands for one to two times this long, which gives a newcomer time to find the keys. */
const GREETING_TICKS = 105;

export const DECK = new Deck(SHIP);

export const RULES: Rules<Setup, Command, Duel> = {
  name: "pirate-duel",
  version: 1,
  commands: COMMANDS,
  parseSetup: (data) => parse(SetupSchema, data),
  start(seed, setup) {
    const captain = chooseCaptain(setup.captain);
    const duel = new Duel(seed, DECK, setup.pirate, rollCaptain(setup.captainSeed ?? seed, captain));
    const dawdle = duel.world.random("captain").roll(GREETING_TICKS);
    const think = captainSystem(duel, captain.personality, GREETING_TICKS + dawdle);
    return duel.begin(think, talk(duel, captain.taunts, seed, setup.rematch ?? false));
  },
};

export function rollCaptain(seed: string, { id, name, level, armor, shield, weapons }: Captain): Pirate {
  const traits = rollTraits(new Random(seed, id), level);
  return { name, ...traits, armor, shield, weapons: weapons.slice(0, weaponLimit(traits.strength)) };
}

/** The captain's AI: a system inside the world, so its memory and dice are part of the checksum. */
export function captainSystem(duel: Duel, personality: Personality, firstThought: number): () => void {
  const { world, captain, orders } = duel;
  const mind = new Mind(duel, captain, personality, world.random("captain"), (command) =>
    orders.obey(captain, command),
  );
  const thought = world.timer();
  world.track(() => mind.memory());
  thought.start(captain, firstThought);
  return thought.system(() => {
    thought.start(captain, THOUGHT_TICKS);
    mind.think();
  });
}

/** A bot for the player's seat, to call before each tick. It stays outside the world, as a person does. */
export function seatBot(duel: Duel, bot: BotName | Personality, seed: string): () => void {
  const { world, player } = duel;
  const personality = typeof bot === "string" ? BOTS[bot] : bot;
  const mind = new Mind(duel, player, personality, new Random(seed, "bot"), (command) =>
    world.command(command),
  );
  return () => {
    if (world.tick > 0 && world.tick % THOUGHT_TICKS === 0) mind.think();
  };
}
