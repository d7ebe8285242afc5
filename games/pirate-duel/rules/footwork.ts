// Footwork, which is earned by attacking and spent on tumbling out of an opening or trading places with a sailor. It is never earned by waiting.

import { component, DIRECTIONS, type Entity, type Move, oneOf } from "keelson";
import { duelPlugin } from "./duel.ts";
import { hook } from "./hooks.ts";
import type { DuelWorld } from "./world.ts";

/** The footwork that a tumble costs. Each attack that is rolled earns its attacker's effective dexterity. */
export const TUMBLE_COST = 40;
const MOST_TUMBLES = 2;
/** A fighter starts with the footwork of this many attacks. */
const HEAD_START = 3;
const TUMBLE_CELLS = 2;

const Footwork = component("footwork", { points: Uint8Array, heading: oneOf(DIRECTIONS) });

export const onTumble = hook();

export interface Tumbling {
  /** How many tumbles `fighter` can pay for, with the fraction of the next. */
  tumbles(fighter: Entity): number;
  canTumble(fighter: Entity): boolean;
  /** Gives `fighter` the footwork of this many attacks. */
  earn(fighter: Entity, attacks: number): void;
  /** Spends this many tumbles' worth of footwork, if `fighter` has it. */
  spend(fighter: Entity, tumbles: number): boolean;
  /** Tumbles in the direction of `move`, if `fighter` can and there is room. */
  order(fighter: Entity, move: Move): void;
}

export function footworkPlugin(world: DuelWorld): Tumbling {
  const { roster, combat, guard, movement } = world.use(duelPlugin);
  const { points, heading } = roster.giveEveryone(Footwork);
  const earn = (fighter: Entity, attacks: number): void => {
    const earned = attacks * combat.stats.dexterity[fighter];
    points[fighter] = Math.min(MOST_TUMBLES * TUMBLE_COST, points[fighter] + earned);
  };
  for (const fighter of roster.everyone()) earn(fighter, HEAD_START);
  world.listen((event) => event.type === "attack" && earn(event.attacker, 1));

  const tumbles = (fighter: Entity): number => points[fighter] / TUMBLE_COST;
  const canTumble = (fighter: Entity): boolean =>
    guard.posture(fighter) === "open" && !guard.down(fighter) && tumbles(fighter) >= 1;

  // It happens with the tick's steps, so that neither seat's orders see it first.
  const tumbling = world.timer("tumble", "move", (fighter) => {
    const way = heading.get(fighter);
    if (!roster.stands(fighter) || !canTumble(fighter) || !movement.push(fighter, way)) return;
    for (let cell = 1; cell < TUMBLE_CELLS && roster.stands(fighter); cell++) movement.push(fighter, way);
    spend(fighter, 1);
    movement.interrupt(fighter);
    guard.setPosture(fighter, "ready");
    world.emit({ type: "tumble", fighter });
    world.use(onTumble).run(fighter);
  });

  function spend(fighter: Entity, cost: number): boolean {
    if (tumbles(fighter) < cost) return false;
    points[fighter] -= cost * TUMBLE_COST;
    return true;
  }

  function order(fighter: Entity, move: Move): void {
    const way = canTumble(fighter) && DIRECTIONS.find((way) => move.endsWith(` ${way}`));
    if (!way) return;
    heading.set(fighter, way);
    tumbling.start(fighter, 0);
  }

  return { tumbles, canTumble, earn, spend, order };
}
