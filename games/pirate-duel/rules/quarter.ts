import { component, type Entity, TICKS_PER_ROUND } from "keelson";
import { type Duel, duelPlugin } from "./duel.ts";
import type { DuelWorld } from "./world.ts";

/** An attack that begins sooner than this into a surrender is taken to be an accident. */
const GRACE_TICKS = 27;

const RefusedQuarter = component("refusedQuarter", {});

/** Notes each attack that is begun, knowingly, at a fighter who is surrendering. */
export function quarterPlugin(world: DuelWorld): void {
  const { endings, moves } = world.use(duelPlugin);
  world.listen((event) => {
    if (event.type !== "windup") return;
    const target = moves.target(event.attacker);
    if (
      endings.surrender.running(target) &&
      endings.surrender.remaining(target) <= TICKS_PER_ROUND - GRACE_TICKS
    )
      world.add(target, RefusedQuarter);
  });
}

/** Whether `fighter` was killed after calling for quarter, and on purpose. */
export function wasCutDown(duel: Duel, fighter: Entity): boolean {
  return duel.world.has(fighter, RefusedQuarter) && duel.health(fighter) === 0;
}
