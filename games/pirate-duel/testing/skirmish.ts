// Two against two on another deck, with a poison trap: all of it content and components.

import { component, EntityRef, TICKS_PER_ROUND } from "keelson";
import { SEASONED } from "../content/personalities.ts";
import { LEGEND } from "../content/tiles.ts";
import { startDuel } from "../duel/start.ts";
import { COMMANDS } from "../rules/commands.ts";
import { Deck } from "../rules/deck.ts";
import { duelPlugin } from "../rules/duel.ts";
import { PLAIN } from "./scenario.ts";

const GRATING = { ...LEGEND["."], sprite: "^^" };
const HOLD = Deck.parse(
  `
  ..!.....O......
  .@...O..#....P.
  .......x.......
  .@......#..O.P.
  ...BB...O....?.`,
  { legend: { ...LEGEND, x: GRATING } },
);

const Trap = component("trap", { doses: Uint8Array });
export const Poisoned = component("poisoned", { by: EntityRef, doses: Uint8Array });

function poison(world) {
  const { deck, movement, combat } = world.use(duelPlugin);
  const [traps, poisoned] = [world.store(Trap), world.store(Poisoned)];
  for (const cell of deck.map.find((tile) => tile === GRATING)) {
    const trap = world.spawn();
    world.add(trap, Trap, { doses: 3 });
    movement.put(trap, cell);
  }
  const sting = world.timer("sting", "resolve", (victim) => {
    combat.damage(victim, 1, poisoned.by[victim]);
    if (--poisoned.doses[victim] > 0) sting.start(victim, TICKS_PER_ROUND);
    else world.remove(victim, Poisoned);
  });
  const set = world.liveQuery(Trap);
  world.schedule("resolve", () => {
    for (const trap of set()) {
      const victim = movement.occupant(movement.position(trap));
      if (!victim || world.has(victim, Poisoned)) continue;
      world.add(victim, Poisoned, { by: trap, doses: traps.doses[trap] });
      sting.start(victim, TICKS_PER_ROUND);
    }
  });
}
poison.entities = () => 1;

/** Every five seconds a barrel rolls out of the way, or back. */
function swell(world) {
  const { deck, movement } = world.use(duelPlugin);
  const cell = { x: 8, y: 0 };
  world.schedule("resolve", () => {
    if (world.tick % 300 === 299 && !movement.occupant(cell))
      deck.map.set(cell, deck.map.at(cell).solid ? LEGEND["."] : LEGEND.O);
  });
}

const sailor = (name, weapons) => ({ ...PLAIN, name, hp: 12, weapons });

export const SKIRMISH = {
  name: "skirmish",
  version: 1,
  commands: COMMANDS,
  start: (seed) =>
    startDuel(seed, {
      deck: HOLD,
      fighters: [
        { team: 0, seat: 0, pirate: sailor("Morgan", ["cutlass", "pistol"]) },
        { team: 0, mind: SEASONED, pirate: sailor("Mate", ["pistol", "axe"]) },
        { team: 1, mind: SEASONED, captain: "anne-bonny", pirate: sailor("Anne Bonny", ["axe"]) },
        { team: 1, mind: SEASONED, captain: "black-bart", pirate: sailor("Black Bart", ["pistol"]) },
      ],
      plugins: [poison, swell],
    }),
};
