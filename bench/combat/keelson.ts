import { Combat, type CombatEvent, component, World } from "keelson";
import { type Arena, foeOf, rollFighter, SEED, TICKS_PER_ROUND, wantsSwap, weaponIndex } from "./workload.ts";

const Record = component("record", { deaths: Int32Array });

/** The engine's own Combat, through the public API, as the games use it. */
export function keelsonArena(
  fighters: number,
  capacity = 3 * fighters,
): Arena & { readonly world: World<CombatEvent> } {
  const world = new World<CombatEvent>(SEED, capacity);
  const { deaths } = world.store(Record);
  const combat = new Combat(world, { slain: (id) => deaths[id]++ });
  const { gear } = combat;
  const { hp, maxHp } = combat.stats;
  const turn = world.timer("turn", "update", takeTurn);
  for (let id = 1; id <= fighters; id++) world.add(world.spawn(), Record);
  for (let id = 1; id <= fighters; id++) {
    const fighter = rollFighter(id);
    combat.enlist(id, fighter);
    turn.start(id, fighter.firstTurn);
  }

  function takeTurn(id: number): void {
    turn.start(id, TICKS_PER_ROUND);
    if (hp[id] === 0) combat.heal(id, maxHp[id]);
    else if (gear.wanted(id)) return;
    else if (wantsSwap(id, world.tick) && gear.slot(id, 1))
      gear.swap(id, gear.slot(id, gear.held(id) === gear.slot(id, 0) ? 1 : 0));
    else combat.attack(id, foeOf(id));
  }

  return {
    world,
    tick: () => world.step(),
    vitals: (id) => [
      hp[id],
      weaponIndex(gear.wielded(id)),
      gear.loaded(gear.held(id)),
      gear.wanted(id) !== 0,
      deaths[id],
    ],
  };
}
