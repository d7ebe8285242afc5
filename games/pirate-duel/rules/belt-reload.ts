import { component, type Entity } from "keelson";
import { duelPlugin } from "./duel.ts";
import { onStep } from "./movement.ts";
import type { DuelWorld } from "./world.ts";

/** Longer than a diagonal step in plate with a shield. */
const PAUSE_TICKS = 21;

const BeltReload = component("beltReload", { pausedUntil: Int32Array });

/** Reloads the guns on a fighter's belt, one at a time, while the fighter is not walking. Running away loads nothing. */
export function beltReloadPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { gear } = duel.combat;
  const { pausedUntil } = duel.roster.giveEveryone(BeltReload);
  const pause = (fighter: Entity): void => {
    pausedUntil[fighter] = world.tick + PAUSE_TICKS;
  };
  world.use(onStep).add(pause);
  // The start of a weapon change pauses it for a moment too, so that no tick counts both in hand and on the belt.
  world.listen((event) => event.type === "swap" && pause(event.fighter));

  function firstEmptyGun(fighter: Entity): Entity {
    let slot = 0;
    while (gear.slot(fighter, slot) && gear.loaded(gear.slot(fighter, slot))) slot++;
    return gear.slot(fighter, slot);
  }

  world.schedule("start", function beltReload() {
    for (const fighter of duel.roster.standing()) {
      const gun = world.tick >= pausedUntil[fighter] && firstEmptyGun(fighter);
      if (gun && duel.loaded(fighter)) gear.reloadStowed(gun, 1);
    }
  });
}
