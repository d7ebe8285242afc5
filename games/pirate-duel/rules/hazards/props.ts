import {
  component,
  distance,
  type Entity,
  line,
  type Movement,
  oneOf,
  type Point,
  type Store,
} from "keelson";
import type { ShipTile } from "../../content/tiles.ts";
import { BLAST_RADIUS, cannonLane, PROPS, type PropKind, REMAINS } from "../../content/tiles.ts";
import { combatPlugin } from "../combat.ts";
import type { Deck } from "../deck.ts";
import { movementPlugin } from "../movement.ts";
import type { DuelWorld } from "../world.ts";

/** Stands on a solid cell, to be struck or lit. */
const Prop = component("prop", { kind: oneOf(PROPS) });
const Lit = component("lit", { since: Int32Array });

/** `Combat` attacks only what has hit points, so each prop is enlisted. No attack on a prop is ever rolled. */
const PROP_AS_FIGHTER = {
  strength: 3,
  dexterity: 3,
  level: 1,
  hp: 1,
  armor: "none",
  shield: false,
  weapons: [],
} as const;

/** Whether a deck has anything that can start a fire. */
export function canBurn(deck: Deck): boolean {
  return deck.props.some((cell) => deck.map.at(cell).prop !== "barrel");
}

/** The tile that a fire or a broken prop leaves. */
export function ashesOn(deck: Deck): ShipTile {
  return deck.kind === "cave" ? REMAINS.sand : REMAINS.ashes;
}

export function propsPlugin(world: DuelWorld): Props {
  return new Props(world);
}
propsPlugin.entities = (deck: Deck): number => deck.props.length;

/** The barrels, kegs, lanterns and cannon on deck. What they do is in `explosions.ts`. */
export class Props {
  readonly all: () => readonly Entity[];
  readonly lit: () => readonly Entity[];
  readonly #world: DuelWorld;
  readonly #deck: Deck;
  readonly #movement: Movement;
  readonly #props: Store<typeof Prop.fields>;
  readonly #since: Int32Array;

  constructor(world: DuelWorld) {
    this.#world = world;
    this.#deck = world.deck;
    this.#movement = world.use(movementPlugin);
    this.#props = world.store(Prop);
    this.#since = world.store(Lit).since;
    this.all = world.liveQuery(Prop);
    this.lit = world.liveQuery(Lit);
    for (const cell of world.deck.props) {
      const prop = world.spawn();
      world.add(prop, Prop, { kind: world.deck.map.at(cell).prop });
      world.use(combatPlugin).enlist(prop, PROP_AS_FIGHTER);
      this.#movement.put(prop, cell);
    }
  }

  has(entity: Entity): boolean {
    return entity !== 0 && this.#world.has(entity, Prop);
  }

  /** Whether `entity` is a prop that has not been lit. */
  idle(entity: Entity): boolean {
    return this.has(entity) && !this.#world.has(entity, Lit);
  }

  kind(prop: Entity): PropKind {
    return this.#props.kind.get(prop);
  }

  hasFuse(prop: Entity): boolean {
    return this.kind(prop) !== "barrel" && this.kind(prop) !== "lantern";
  }

  litSince(prop: Entity): number {
    return this.#since[prop];
  }

  /** The one on `cell`, or 0. */
  at(cell: Point): Entity {
    return this.#movement.thingsAt(cell, Prop)[0] ?? 0;
  }

  markLit(prop: Entity): void {
    this.#world.add(prop, Lit, { since: this.#world.tick });
  }

  /** Replaces a prop with a tile. The entity stays, because a blow may still be on its way to it. */
  destroy(prop: Entity, remains: ShipTile): void {
    this.#world.remove(prop, Prop);
    this.#world.remove(prop, Lit);
    this.#deck.map.set(this.#movement.position(prop), remains);
  }

  /** Whether `cell` would be hit if the keg or cannon went off now. */
  covers(prop: Entity, cell: Point): boolean {
    const from = this.#movement.position(prop);
    if (this.kind(prop) !== "keg") return cell.y === from.y && this.area(prop).some(({ x }) => x === cell.x);
    return distance(from, cell) <= BLAST_RADIUS && !line(from, cell).some(this.#shields);
  }

  /** All the cells that it covers. A cannon's are in the order that its ball meets them. */
  area(prop: Entity): Point[] {
    const from = this.#movement.position(prop);
    if (this.kind(prop) !== "keg")
      return cannonLane(from, this.kind(prop) === "east cannon" ? 1 : -1, this.#shields);
    const cells: Point[] = [];
    for (let y = from.y - BLAST_RADIUS; y <= from.y + BLAST_RADIUS; y++) {
      for (let x = from.x - BLAST_RADIUS; x <= from.x + BLAST_RADIUS; x++)
        if (this.#deck.map.contains({ x, y }) && this.covers(prop, { x, y })) cells.push({ x, y });
    }
    return cells;
  }

  /** A keg or cannon at arm's length from `cell` that could be lit, or 0. */
  beside(cell: Point): Entity {
    const near = (prop: Entity): boolean => distance(cell, this.#movement.position(prop)) <= 1;
    return this.all().find((prop) => near(prop) && this.idle(prop) && this.hasFuse(prop)) ?? 0;
  }

  /** Whether `cell` stops a blast or a ball. A barrel does not, so the area stays the same when one breaks. */
  readonly #shields = (cell: Point): boolean => {
    const { map } = this.#deck;
    return !map.contains(cell) || (map.at(cell).opaque === true && !map.at(cell).prop);
  };
}
