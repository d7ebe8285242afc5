// The two homes of a mind: a component inside the world, or a seat outside it.

import { component, type Entity, plainData, Random, type System, utility } from "keelson";
import type { Duel } from "../duel.ts";
import { firstMemory, type Memory, Mind, type Obey } from "./mind.ts";
import type { Personality } from "./personality.ts";
import { THOUGHT_TICKS } from "./senses.ts";
import { TACTICS } from "./tactics.ts";

const Minded = component("mind", {
  personality: plainData<Personality>(),
  memory: plainData<Memory>(),
  /** Ticks from coming aboard to the first thought. */
  delay: Int32Array,
});

/** Every mind's dice. Another name would give every seed another duel. */
const STREAM = "captain";

export function giveMind(duel: Duel, fighter: Entity, personality: Personality, dawdle: number): void {
  const dice = duel.world.random(STREAM);
  const delay = dawdle + dice.roll(dawdle);
  duel.world.add(fighter, Minded, {
    personality,
    memory: firstMemory(duel, fighter, personality, dice),
    delay,
  });
}

/** The thoughts of everyone who has a mind. */
export function thinking(duel: Duel, obey: Obey): System {
  const { world, roster } = duel;
  const { personality, memory, delay } = world.store(Minded);
  const dice = world.random(STREAM);
  const thought = world.timer("thought");
  world.onAdd(Minded, (fighter) => thought.start(fighter, delay[fighter]));
  // Each holds on to its fighter's memory, which a restore replaces.
  const thinkers: (Thinker | undefined)[] = [];
  return thought.system((fighter) => {
    if (!roster.stands(fighter)) return;
    thought.start(fighter, THOUGHT_TICKS);
    let thinker = thinkers[fighter];
    if (thinker?.mind.plan !== memory[fighter].plan || thinker.mind.personality !== personality[fighter]) {
      thinker = thinkerOf(new Mind(duel, fighter, personality[fighter], memory[fighter], dice, obey));
      thinkers[fighter] = thinker;
    }
    think(thinker);
  });
}

/** A bot for a seat, to call before each tick. It stays outside the world, as a person does. */
export function seatBot(duel: Duel, personality: Personality, seed: string, seat = 0): () => void {
  const { world, roster } = duel;
  const fighter = roster.inSeat(seat);
  const dice = new Random(seed, seat === 0 ? "bot" : `bot ${seat}`);
  const memory = firstMemory(duel, fighter, personality, dice);
  const obey: Obey = (_, command) => world.command(command, seat);
  const thinker = thinkerOf(new Mind(duel, fighter, personality, memory, dice, obey));
  return () => {
    if (world.tick > 0 && world.tick % THOUGHT_TICKS === 0 && roster.stands(fighter)) think(thinker);
  };
}

interface Thinker {
  readonly mind: Mind;
  decide(mind: Mind): void;
}

function thinkerOf(mind: Mind): Thinker {
  return { mind, decide: utility(TACTICS, mind.personality.weights) };
}

function think({ mind, decide }: Thinker): void {
  mind.look();
  if (!mind.duel.rooted(mind.self)) decide(mind);
}
