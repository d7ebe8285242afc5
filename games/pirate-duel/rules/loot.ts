import { component, type Entity, type Point } from "keelson";
import { WEAPON_NAMES, WEAPONS } from "../content/weapons.ts";
import { combatPlugin } from "./combat.ts";
import type { Deck } from "./deck.ts";
import { modifier } from "./hooks.ts";
import { movementPlugin, onStep } from "./movement.ts";
import { rosterPlugin } from "./roster.ts";
import type { DuelWorld } from "./world.ts";

const RUM_DIE = 6;

/** The hit points that a drink of rum gives this fighter. */
export const rumHeals = modifier<number>();

/** Lies on the deck for the taking: a bottle of rum, or else a weapon. */
const Lying = component("lying", { rum: Uint8Array });

/** Where rum or a weapon lies. */
export interface LootSpot extends Point {
  readonly rum: boolean;
  readonly blade: boolean;
}

export interface Loot {
  all(): readonly Entity[];
  /** Where everything lies. It is the same list until something is taken or laid down. */
  spots(): readonly LootSpot[];
  /** What lies on `cell`, or 0. */
  at(cell: Point): Entity;
  isRum(item: Entity): boolean;
  /** A fighter who is unhurt leaves the bottle for later. */
  drink(fighter: Entity, bottle: Entity): void;
  healWithRum(fighter: Entity): void;
  /** At the carrying limit, the weapon in hand is left in its place. */
  take(fighter: Entity, item: Entity): void;
}

/** The rum and the spare weapons on deck. Stepping on a bottle drinks it, but a shipmate leaves it. */
export function lootPlugin(world: DuelWorld): Loot {
  const combat = world.use(combatPlugin);
  const movement = world.use(movementPlugin);
  const roster = world.use(rosterPlugin);
  const { gear, stats } = combat;
  const { rum } = world.store(Lying);
  const dice = world.random("loot");
  const all = world.liveQuery(Lying);
  const isRum = (item: Entity): boolean => rum[item] === 1;
  const at = (cell: Point): Entity => movement.thingsAt(cell, Lying)[0] ?? 0;
  let cached: { readonly of: readonly Entity[]; readonly spots: readonly LootSpot[] } | undefined;

  function spots(): readonly LootSpot[] {
    if (cached?.of !== all()) cached = { of: all(), spots: all().map(spotOf) };
    return cached.spots;
  }

  function spotOf(item: Entity): LootSpot {
    const { x, y } = movement.position(item);
    return { x, y, rum: isRum(item), blade: !isRum(item) && gear.weapon(item).kind === "blade" };
  }

  function drink(fighter: Entity, bottle: Entity): void {
    if (!isRum(bottle) || stats.hp[fighter] === stats.maxHp[fighter]) return;
    lift(bottle);
    world.despawn(bottle);
    healWithRum(fighter);
  }

  function healWithRum(fighter: Entity): void {
    world.emit({
      type: "drink",
      fighter,
      healed: combat.heal(fighter, world.use(rumHeals).apply(fighter, dice.roll(RUM_DIE))),
    });
  }

  function take(fighter: Entity, item: Entity): void {
    const cell = movement.position(item);
    lift(item);
    world.emit({ type: "take", fighter, item, weapon: gear.weapon(item).name });
    const dropped = gear.take(fighter, item);
    if (dropped) lay(dropped, cell, false);
  }

  function lay(item: Entity, cell: Point, bottle: boolean): void {
    world.add(item, Lying, { rum: Number(bottle) });
    movement.put(item, cell);
  }

  function lift(item: Entity): void {
    world.remove(item, Lying);
    movement.remove(item);
  }

  for (const cell of world.deck.marked("rum")) lay(world.spawn(), cell, true);
  for (const cell of world.deck.marked("spare"))
    lay(gear.forge(WEAPONS[dice.pick(WEAPON_NAMES)]), cell, false);
  world
    .use(onStep)
    .add((fighter, to) => roster.stands(fighter) && !roster.follows(fighter) && drink(fighter, at(to)));
  // After a restore, the same entities may lie somewhere else.
  world.onRestore(() => {
    cached = undefined;
  });
  return { all, spots, at, isRum, drink, healWithRum, take };
}
lootPlugin.entities = (deck: Deck): number => deck.marked("rum").length + deck.marked("spare").length;
