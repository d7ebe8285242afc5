import { burst, component, distance, type Entity, type Point } from "keelson";
import { CarriedBy, ITEMS, Item, type ItemName } from "./content.ts";
import type { Crypt } from "./crypt.ts";

export const Fire = component("fire", { ticksLeft: Int32Array });

const BURN_TICKS = 20;

/** An item that would do nothing cannot be used, so it is not wasted. */
export function canUse(
  { floor: { map }, sight, here, hero, combat }: Crypt,
  item: ItemName,
  at: Point,
): boolean {
  if (ITEMS[item].heals > 0 && combat.stats.hp[hero] >= combat.stats.maxHp[hero]) return false;
  return map.contains(at) && !map.at(at).solid && sight.sees(at) && distance(here, at) <= ITEMS[item].range;
}

/** The cells that catch fire from a flask. */
export const blast = ({ floor }: Crypt, at: Point): Point[] => burst(floor.map, at, 1);

/** Adds picking items up, using them, and the fire from a flask. */
export function addItems(crypt: Crypt): void {
  const { world, combat, items } = crypt;
  const fires = world.store(Fire);
  world.schedule(pickUp, use);
  const burning = world.timer("burning", "update", burn);

  function pickUp(): void {
    for (const item of crypt.floor.movement.thingsAt(crypt.here, Item)) {
      crypt.floor.movement.remove(item);
      world.link(item, CarriedBy, crypt.hero);
      world.emit({ type: "take", item: items.kind.key(item), at: crypt.here });
    }
  }

  function use(): void {
    for (const command of world.commands) {
      if (typeof command === "string") continue;
      const { item, at } = command;
      const [one] = crypt.carried(item);
      if (!one || !canUse(crypt, item, at)) continue;
      crypt.useUp(one);
      world.emit(command);
      combat.heal(crypt.hero, ITEMS[item].heals);
      if (ITEMS[item].burns > 0) for (const cell of blast(crypt, at)) kindle(cell, ITEMS[item].burns);
    }
  }

  function kindle(cell: Point, ticks: number): void {
    const fire = crypt.floor.movement.thingsAt(cell, Fire).at(0) ?? world.spawn();
    world.add(fire, Fire, { ticksLeft: ticks });
    crypt.floor.movement.put(fire, cell);
    burning.start(fire, 1);
  }

  function burn(fire: Entity): void {
    const who = crypt.floor.movement.occupant(crypt.at(fire));
    if (who) {
      world.emit({ type: "burned", who });
      combat.damage(who, 2);
    }
    fires.ticksLeft[fire] -= BURN_TICKS;
    if (fires.ticksLeft[fire] >= 0) burning.start(fire, BURN_TICKS);
    else world.despawn(fire);
  }
}
