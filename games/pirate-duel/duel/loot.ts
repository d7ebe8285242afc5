import { type Combat, component, type Entity, type Point } from "keelson";
import { WEAPON_NAMES, WEAPONS } from "../content/weapons.ts";
import { type Deck, sameCell } from "./deck.ts";
import type { DuelWorld } from "./protocol.ts";

export const RUM_DIE = 6;

/** Something on the deck: a weapon entity, or with `item` 0 a bottle of rum. */
const Lying = component("lying", { x: Uint8Array, y: Uint8Array, item: Int32Array, gone: Uint8Array });

export interface Spot extends Point {
  readonly id: Entity;
  readonly rum: boolean;
}

/** The rum and the spare weapon. */
export class Loot {
  /** Everywhere that something lay at the start. */
  readonly spots: readonly Spot[];
  readonly #world: DuelWorld;
  readonly #combat: Combat;
  readonly #items: Int32Array;
  readonly #gone: Uint8Array;

  constructor(world: DuelWorld, combat: Combat, deck: Deck) {
    this.#world = world;
    this.#combat = combat;
    this.#items = world.store(Lying).item;
    this.#gone = world.store(Lying).gone;
    const dice = world.random("loot");
    const lay = ({ x, y }: Point, item: Entity): Spot => {
      const id = world.spawn();
      world.add(id, Lying, { x, y, item });
      return { id, x, y, rum: item === 0 };
    };
    this.spots = [
      ...deck.marked("rum").map((cell) => lay(cell, 0)),
      ...deck.marked("spare").map((cell) => lay(cell, combat.gear.forge(WEAPONS[dice.pick(WEAPON_NAMES)]))),
    ];
  }

  remains(spot: Spot): boolean {
    return !this.#gone[spot.id];
  }

  /** The weapon that lies there, or 0 for rum. */
  item(spot: Spot): Entity {
    return this.#items[spot.id];
  }

  at(cell: Point): Spot | undefined {
    return this.spots.find((spot) => sameCell(spot, cell) && this.remains(spot));
  }

  /** A fighter who is unhurt leaves the bottle for later. */
  drink(fighter: Entity, spot: Spot): void {
    const { hp, maxHp } = this.#combat.stats;
    if (hp[fighter] === maxHp[fighter]) return;
    this.#gone[spot.id] = 1;
    const healed = this.#combat.heal(fighter, this.#world.random("loot").roll(RUM_DIE));
    this.#world.emit({ type: "drink", fighter, healed });
  }

  /** At the strength limit, the weapon in hand is left in its place. */
  take(fighter: Entity, spot: Spot): void {
    const { gear } = this.#combat;
    const item = this.item(spot);
    this.#world.emit({ type: "take", fighter, item, weapon: gear.weapon(item).name });
    this.#items[spot.id] = gear.take(fighter, item);
    this.#gone[spot.id] = Number(this.#items[spot.id] === 0);
  }
}
