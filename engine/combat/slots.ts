import type { Entity } from "../ecs/component.ts";
import type { Sleepers } from "../ecs/sleepers.ts";
import type { WorldWith } from "../sim/world.ts";
import { Inventory, WeaponState } from "./components.ts";

/** Who carries what. Slots and owners change only here, and together, so an item has one owner at most. */
export class Slots {
  readonly owner: Int32Array;
  readonly #slots: readonly Int32Array[];
  readonly #sleepers: Sleepers;

  constructor(world: WorldWith) {
    const { slot0, slot1, slot2, slot3 } = world.store(Inventory);
    this.#slots = [slot0, slot1, slot2, slot3];
    this.owner = world.store(WeaponState).owner;
    this.#sleepers = world.sleepers;
    world.holders.asGear = {
      holderOf: (item) => this.owner[item],
      heldBy: (fighter) => this.carried(fighter),
    };
  }

  slot(fighter: Entity, slot: number): Entity {
    return slot >= 0 && slot < this.#slots.length ? this.#slots[slot][fighter] : 0;
  }

  carried(fighter: Entity): Entity[] {
    const items: Entity[] = [];
    for (const slot of this.#slots) if (slot[fighter]) items.push(slot[fighter]);
    return items;
  }

  /** Empties the slot that holds `item`, and moves no other. */
  vacate(item: Entity): void {
    const fighter = this.owner[item];
    for (const slot of this.#slots) if (slot[fighter] === item) slot[fighter] = 0;
    this.owner[item] = 0;
    this.#sleepers.followHolder(item);
  }

  /** Makes `items` all that `fighter` carries. They must be the fighter's own, or nobody's. */
  fill(fighter: Entity, items: readonly Entity[]): void {
    const before = this.carried(fighter);
    for (const item of before) this.owner[item] = 0;
    for (const item of items) this.owner[item] = fighter;
    for (const [i, slot] of this.#slots.entries()) slot[fighter] = items[i] ?? 0;
    for (const item of [...before, ...items]) this.#sleepers.followHolder(item);
  }
}
