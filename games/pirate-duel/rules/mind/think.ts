import { component, type Entity, plainData, type System, utility } from "keelson";
import type { Personality } from "../../content/personality.ts";
import type { Duel } from "../duel.ts";
import { whileRooted } from "./fencing-tactics.ts";
import { firstMemory, type Memory } from "./memory.ts";
import { Mind, type Obey } from "./mind.ts";
import { read } from "./reading.ts";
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

export function giveMind(
  duel: Duel,
  fighter: Entity,
  personality: Personality,
  dawdle: number,
  lurk: number,
): void {
  const dice = duel.world.random(STREAM);
  const delay = dawdle + dice.roll(dawdle);
  duel.world.add(fighter, Minded, {
    personality,
    memory: firstMemory(duel, fighter, personality, dice, lurk),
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
  world.listen((exchange) => {
    if (exchange.type !== "exchange") return;
    for (const party of [exchange.attacker, exchange.target]) {
      if (!world.has(party, Minded) || !(party === exchange.attacker || duel.sees(party, exchange.attacker)))
        continue;
      // A tick later, since that is when the first glimpse of what it did can be taken.
      memory[party].news.push({ at: world.tick + 1 + personality[party].reaction, exchange });
    }
  });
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

interface Thinker {
  readonly mind: Mind;
  decide(mind: Mind): void;
}

function thinkerOf(mind: Mind): Thinker {
  return { mind, decide: utility(TACTICS, mind.personality.weights) };
}

function think({ mind, decide }: Thinker): void {
  mind.look();
  read(mind);
  if (mind.duel.free(mind.self)) decide(mind);
  else whileRooted(mind);
}
