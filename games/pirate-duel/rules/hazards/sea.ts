import type { Entity } from "keelson";
import { duelPlugin } from "../duel.ts";
import { arrive } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { hazardsPlugin } from "./hazards.ts";

/** Going overboard. A common sailor swims away. Anyone else is hurt, and climbs out at the boat. */
export function seaPlugin(world: DuelWorld): { goOverboard(fighter: Entity): void } {
  const { roster, deck, movement, endings } = world.use(duelPlugin);
  const hurt = world.use(hazardsPlugin).define({ name: "sea", dice: [1, 6], text: "The fall hurts" });
  return {
    goOverboard(fighter) {
      world.emit({ type: "overboard", fighter, ...movement.position(fighter) });
      if (roster.isCrew(fighter)) return endings.remove(fighter, "escape", "hazard");
      hurt(fighter);
      const [boat] = deck.marked("exit");
      const cell = boat && deck.nearby(boat).find((cell) => !movement.occupant(cell));
      if (cell && roster.stands(fighter)) arrive(world, fighter, cell);
    },
  };
}
