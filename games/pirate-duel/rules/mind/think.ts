import { addMinds, component, type Entity, plainData } from "keelson";
import type { Personality } from "../../content/personality.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { ordersPlugin } from "../orders.ts";
import type { DuelWorld } from "../world.ts";
import { actWhileBusy } from "./fencing-tactics.ts";
import { firstMemory, type Memory } from "./memory.ts";
import { Mind } from "./mind.ts";
import { updatePlan } from "./planning.ts";
import { THOUGHT_TICKS } from "./senses.ts";
import { TACTICS } from "./tactics.ts";
import { rollTells, tellsPlugin } from "./tells.ts";

const HasMind = component("mind", {
  personality: plainData<Personality>(),
  memory: plainData<Memory>(),
  /** Ticks from coming aboard to the first thought. */
  delay: Int32Array,
});

/** The dice stream of all minds. Renaming it would change every seed's duel. */
const STREAM = "captain";

/** The health, in per cent, at which a personality's `whenHurt` takes over. */
const HURT = 50;

export function giveMind(duel: Duel, fighter: Entity, personality: Personality, startDelay: number): void {
  const dice = duel.world.random(STREAM);
  const delay = startDelay + dice.roll(startDelay);
  duel.world.add(fighter, HasMind, {
    personality,
    memory: firstMemory(duel, fighter, personality, dice),
    delay,
  });
  rollTells(duel, fighter, personality);
}

/** Makes every fighter who has a mind think, and give commands as a seat would. */
export function mindsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  // The seats' commands are obeyed before the minds'.
  world.use(ordersPlugin);
  world.use(tellsPlugin);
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

  function changeIfHurt(fighter: Entity): void {
    const { plan, senses } = memory[fighter];
    if (senses.health > HURT || !personality[fighter].whenHurt) return;
    const { whenHurt, ...usual } = personality[fighter];
    personality[fighter] = { ...usual, ...whenHurt };
    if (whenHurt.tell ?? whenHurt.routine) rollTells(duel, fighter, personality[fighter]);
    Object.assign(plan, { station: null, ployAt: world.tick });
    world.emit({ type: "badlyHurt", fighter });
  }

  // A `Mind` refers to its fighter's memory, so it is made again when a restore replaces that.
  const minds: (Mind | undefined)[] = [];
  addMinds(world, HasMind, {
    every: THOUGHT_TICKS,
    delay: (fighter) => delay[fighter],
    active: (fighter) => duel.roster.stands(fighter),
    think(fighter) {
      changeIfHurt(fighter);
      let mind = minds[fighter];
      if (mind?.plan !== memory[fighter].plan || mind.personality !== personality[fighter]) {
        mind = new Mind(duel, fighter, personality[fighter], memory[fighter], dice, TACTICS);
        minds[fighter] = mind;
      }
      mind.look();
      updatePlan(mind);
      if (duel.free(fighter)) mind.decide(mind);
      else actWhileBusy(mind);
    },
  });
}
