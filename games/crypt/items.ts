import { component, DIRECTIONS, distance, type Entity, neighbor, type Point } from "keelson";
import { ITEMS, type ItemName } from "./content.ts";
import { type Crypt, Item } from "./crypt.ts";

export const Fire = component("fire", { until: Int32Array });

const BURN_TICKS = 20;

export function canUse({ map, sight, here }: Crypt, item: ItemName, at: Point): boolean {
  return map.contains(at) && !map.at(at).solid && sight.sees(at) && distance(here, at) <= ITEMS[item].range;
}

/** The cells that catch fire from a flask. */
export function blast({ map }: Crypt, at: Point): Point[] {
  const cells = [at, ...DIRECTIONS.map((way) => neighbor(at, way))];
  return cells.filter((cell) => map.contains(cell) && !map.at(cell).solid);
}

/** Adds picking items up, using them, and the fire from a flask. */
export function addItems(crypt: Crypt): void {
  const { world, movement, combat, items, hero } = crypt;
  const fires = world.store(Fire);
  world.schedule(pickUp, use);
  const burning = world.timer("burning", "update", burn);

  function pickUp(): void {
    for (const item of movement.thingsAt(crypt.here, Item)) {
      movement.remove(item);
      items.carrier[item] = hero;
      world.emit({ type: "take", item: items.kind.key(item), at: crypt.here });
    }
  }

  function use(): void {
    for (const command of world.commands) {
      if (typeof command === "string") continue;
      const { item, at } = command;
      const [one] = crypt.carried(item);
      if (!one || !canUse(crypt, item, at)) continue;
      // It lasts until the tick ends, and must not be used twice meanwhile.
      items.carrier[one] = 0;
      world.despawn(one);
      world.emit(command);
      combat.heal(hero, ITEMS[item].heals);
      if (ITEMS[item].burns > 0) for (const cell of blast(crypt, at)) kindle(cell, ITEMS[item].burns);
    }
  }

  function kindle(cell: Point, ticks: number): void {
    const fire = movement.thingsAt(cell, Fire).at(0) ?? world.spawn();
    world.add(fire, Fire, { until: world.tick + ticks });
    movement.put(fire, cell);
    burning.start(fire, 1);
  }

  function burn(fire: Entity): void {
    const who = movement.occupant(movement.position(fire));
    if (who) {
      world.emit({ type: "burned", who });
      combat.damage(who, 2);
    }
    if (world.tick < fires.until[fire]) burning.start(fire, BURN_TICKS);
    else world.despawn(fire);
  }
}
