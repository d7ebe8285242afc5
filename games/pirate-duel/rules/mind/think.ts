import { addMinds, component, type Entity, plainData, utility } from "keelson";
import type { Personality } from "../../content/personality.ts";
import type { Duel } from "../duel.ts";
import { duelPlugin } from "../duel.ts";
import { ordersPlugin } from "../orders.ts";
import type { DuelWorld } from "../world.ts";
import { actWhileBusy } from "./fencing-tactics.ts";
import { firstMemory, type Memory } from "./memory.ts";
import { Mind } from "./mind.ts";
import { updatePlan } from "./planning.ts";
import { THOUGHT_TICKS } from "./senses.ts";
import { TACTICS } from "./tactics.ts";

const HasMind = component("mind", {
  personality: plainData<Personality>(),
  memory: plainData<Memory>(),
  /** Ticks from coming aboard to the first thought. */
  delay: Int32Array,
});

/** The dice stream of all minds. Renaming it would change every seed's duel. */
const STREAM = "captain";

export function giveMind(
  duel: Duel,
  fighter: Entity,
  personality: Personality,
  startDelay: number,
  lurk: number,
): void {
  const dice = duel.world.random(STREAM);
  const delay = startDelay + dice.roll(startDelay);
  duel.world.add(fighter, HasMind, {
    personality,
    memory: firstMemory(duel, fighter, personality, dice, lurk),
    delay,
  });
}

/** Makes every fighter who has a mind think, and give commands as a seat would. */
export function mindsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const orders = world.use(ordersPlugin);
  const { personality, memory, delay } = world.store(HasMind);
  const dice = world.random(STREAM);
  world.listen((exchange) => {
    if (exchange.type !== "exchange") return;
    for (const party of [exchange.attacker, exchange.target]) {
      if (!world.has(party, HasMind) || !(party === exchange.attacker || duel.sees(party, exchange.attacker)))
        continue;
      // One tick more than the reaction, because its effects can first be seen in the next tick.
      memory[party].news.push({ at: world.tick + 1 + personality[party].reaction, exchange });
    }
  });
  // A thinker refers to its fighter's memory, so it is made again when a restore replaces that.
  const thinkers: (Thinker | undefined)[] = [];
  addMinds(world, HasMind, {
    every: THOUGHT_TICKS,
    delay: (fighter) => delay[fighter],
    active: (fighter) => duel.roster.stands(fighter),
    think(fighter) {
      let thinker = thinkers[fighter];
      if (thinker?.mind.plan !== memory[fighter].plan || thinker.mind.personality !== personality[fighter]) {
        thinker = thinkerOf(new Mind(duel, fighter, personality[fighter], memory[fighter], dice, orders));
        thinkers[fighter] = thinker;
      }
      think(thinker);
    },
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
  updatePlan(mind);
  if (mind.duel.free(mind.self)) decide(mind);
  else actWhileBusy(mind);
}
