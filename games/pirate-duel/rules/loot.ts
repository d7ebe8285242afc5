import { type Combat, component, type Entity, type Movement, type Point } from "keelson";
import { WEAPON_NAMES, WEAPONS } from "../content/weapons.ts";
import { combatPlugin } from "./combat.ts";
import type { Deck } from "./deck.ts";
import { movementPlugin, onStep } from "./movement.ts";
import type { DuelWorld } from "./world.ts";

const RUM_DIE = 6;

/** Lies on the deck for the taking: a bottle of rum, or else a weapon. */
const Lying = component("lying", { rum: Uint8Array });

/** Where rum or a weapon lies. */
export interface LootSpot extends Point {
  readonly rum: boolean;
  readonly blade: boolean;
}

export function lootPlugin(world: DuelWorld): Loot {
  return new Loot(world);
}
lootPlugin.entities = (deck: Deck): number => deck.marked("rum").length + deck.marked("spare").length;

/** The rum and the spare weapons on deck. Stepping on a bottle drinks it. */
export class Loot {
  readonly all: () => readonly Entity[];
  readonly #world: DuelWorld;
  readonly #combat: Combat;
  readonly #movement: Movement;
  readonly #rum: Uint8Array;
  #spots: { readonly of: readonly Entity[]; readonly spots: readonly LootSpot[] } | undefined;

  constructor(world: DuelWorld) {
    this.#world = world;
    this.#combat = world.use(combatPlugin);
    this.#movement = world.use(movementPlugin);
    this.#rum = world.store(Lying).rum;
    this.all = world.liveQuery(Lying);
    world.onRestore(() => {
      this.#spots = undefined;
    });
    world.use(onStep).add((fighter, to) => {
      const item = this.at(to);
      if (this.isRum(item)) this.drink(fighter, item);
    });
    this.#layOut(world.deck);
  }

  /** Lays out what the deck's plan marks. */
  #layOut(deck: Deck): void {
    const dice = this.#world.random("loot");
    for (const cell of deck.marked("rum")) this.#lay(this.#world.spawn(), cell, true);
    for (const cell of deck.marked("spare"))
      this.#lay(this.#combat.gear.forge(WEAPONS[dice.pick(WEAPON_NAMES)]), cell, false);
  }

  /** Where everything lies. It is the same list until something is taken or laid down. */
  spots(): readonly LootSpot[] {
    const of = this.all();
    if (this.#spots?.of !== of) {
      const spotOf = (item: Entity): LootSpot => {
        const { x, y } = this.#movement.position(item);
        const rum = this.isRum(item);
        return { x, y, rum, blade: !rum && this.#combat.gear.weapon(item).kind === "blade" };
      };
      this.#spots = { of, spots: of.map(spotOf) };
    }
    return this.#spots.spots;
  }

  isRum(item: Entity): boolean {
    return this.#rum[item] === 1;
  }

  /** What lies on `cell`, or 0. */
  at(cell: Point): Entity {
    for (const thing of this.#movement.thingsAt(cell)) if (this.all().includes(thing)) return thing;
    return 0;
  }

  /** A fighter who is unhurt leaves the bottle for later. */
  drink(fighter: Entity, bottle: Entity): void {
    const { hp, maxHp } = this.#combat.stats;
    if (hp[fighter] === maxHp[fighter]) return;
    this.#lift(bottle);
    this.#world.despawn(bottle);
    this.healWithRum(fighter);
  }

  healWithRum(fighter: Entity): void {
    const healed = this.#combat.heal(fighter, this.#world.random("loot").roll(RUM_DIE));
    this.#world.emit({ type: "drink", fighter, healed });
  }

  /** At the strength limit, the weapon in hand is left in its place. */
  take(fighter: Entity, item: Entity): void {
    const { gear } = this.#combat;
    const cell = this.#movement.position(item);
    this.#lift(item);
    this.#world.emit({ type: "take", fighter, item, weapon: gear.weapon(item).name });
    const dropped = gear.take(fighter, item);
    if (dropped) this.#lay(dropped, cell, false);
  }

  /** Everything is laid down through this, so that the cache of `spots` is cleared. */
  #lay(item: Entity, cell: Point, rum: boolean): void {
    this.#world.add(item, Lying, { rum: Number(rum) });
    this.#movement.put(item, cell);
    this.#spots = undefined;
  }

  #lift(item: Entity): void {
    this.#world.remove(item, Lying);
    this.#movement.remove(item);
  }
}
