import { duelPlugin } from "../duel.ts";
import type { DuelWorld } from "../world.ts";
import { firePlugin } from "./fire.ts";

const EMBER_TICKS = 50;

/** A burning ship. Embers keep falling near the fighters, and start fires. */
export function blazePlugin(world: DuelWorld): void {
  const { deck, roster, movement } = world.use(duelPlugin);
  const fire = world.use(firePlugin);
  const dice = world.random("blaze");
  world.schedule("resolve", function embers() {
    if (world.tick % EMBER_TICKS !== 0 || roster.standing().length === 0) return;
    fire.kindle(dice.pick(deck.nearby(movement.position(dice.pick(roster.standing())))), 2);
  });
}
