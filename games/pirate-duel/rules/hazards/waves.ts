import { component, type Entity, type Point, TICKS_PER_SECOND } from "keelson";
import { SIGNS } from "../../content/signs.ts";
import { duelPlugin } from "../duel.ts";
import type { DuelWorld } from "../world.ts";
import { hazardsPlugin } from "./hazards.ts";

const EVERY_TICKS = 9 * TICKS_PER_SECOND;
const WARNING_TICKS = 2 * TICKS_PER_SECOND;

const Wave = component("wave", { x: Uint8Array, since: Int32Array });

/** A heavy sea. A wave marks the player's column of the deck and those on either side, and then breaks over them. */
export function wavesPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { deck, roster, movement } = duel;
  const state = world.state("waves", { nextAt: EVERY_TICKS });
  const hazards = world.use(hazardsPlugin);
  const { x, since } = world.store(Wave);
  const hurt = hazards.define({ name: "wave", dice: [1, 6], text: "The wave batters", mark: SIGNS.blast });
  const cellsOf = (wave: Entity): Point[] => deck.floor.filter((cell) => Math.abs(cell.x - x[wave]) <= 1);
  hazards.addDangers(world.liveQuery(Wave), (wave) =>
    cellsOf(wave).map((cell) => ({ ...cell, by: "wave", since: since[wave] })),
  );

  const breaking = world.timer("wave", "resolve", (wave) => {
    for (const cell of cellsOf(wave)) hurt(movement.occupant(cell));
    world.remove(wave, Wave);
    world.despawn(wave);
  });
  world.schedule("resolve", function waves() {
    // It waits for a player who could not step out of its way.
    if (world.tick < state.nextAt || duel.offBalance(roster.inSeat(0))) return;
    state.nextAt = world.tick + EVERY_TICKS;
    const wave = world.spawn();
    world.add(wave, Wave, { x: movement.position(roster.inSeat(0)).x, since: world.tick });
    breaking.start(wave, WARNING_TICKS);
    world.emit({ type: "wave", x: x[wave] });
  });
}
wavesPlugin.entities = (): number => 1;
