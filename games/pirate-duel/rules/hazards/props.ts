import {
  type Combat,
  component,
  distance,
  type Entity,
  line,
  type Movement,
  oneOf,
  type Point,
  type Store,
  type Timer,
} from "keelson";
import { BLAST_RADIUS, PROPS, type PropKind } from "../../content/tiles.ts";
import type { Deck } from "../deck.ts";
import type { DuelWorld } from "../events.ts";

/** Stands on a solid cell, to be struck or lit. */
const Prop = component("prop", { kind: oneOf(PROPS) });
const Lit = component("lit", { since: Int32Array });

/** `Combat` swings only at what has hit points. No blow at a prop is ever rolled. */
const TIMBER = {
  strength: 3,
  dexterity: 3,
  level: 1,
  hp: 1,
  armor: "none",
  shield: false,
  weapons: [],
} as const;

/** The barrels, kegs, lanterns and cannon that are still there. What they do is in `mayhem.ts`. */
export class Props {
  readonly all: () => readonly Entity[];
  readonly lit: () => readonly Entity[];
  readonly fuse: Timer;
  readonly #world: DuelWorld;
  readonly #deck: Deck;
  readonly #movement: Movement;
  readonly #props: Store<typeof Prop.fields>;
  readonly #since: Int32Array;

  constructor(world: DuelWorld, deck: Deck, movement: Movement) {
    this.#world = world;
    this.#deck = deck;
    this.#movement = movement;
    this.#props = world.store(Prop);
    this.#since = world.store(Lit).since;
    this.all = world.liveQuery(Prop);
    this.lit = world.liveQuery(Lit);
    this.fuse = world.timer("fuse");
  }

  /** Sets out what the deck's plan marks. */
  setOut(combat: Combat): void {
    for (const cell of this.#deck.props) {
      const prop = this.#world.spawn();
      this.#world.add(prop, Prop, { kind: this.#deck.map.at(cell).prop });
      combat.enlist(prop, TIMBER);
      this.#movement.put(prop, cell);
    }
  }

  has(entity: Entity): boolean {
    return entity !== 0 && this.#world.has(entity, Prop);
  }

  /** Whether striking it would do anything. */
  idle(entity: Entity): boolean {
    return this.has(entity) && !this.fuse.running(entity);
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
    return this.#movement.thingsAt(cell).find((thing) => this.has(thing)) ?? 0;
  }

  light(prop: Entity, ticks: number): void {
    this.#world.add(prop, Lit, { since: this.#world.tick });
    this.fuse.start(prop, ticks);
  }

  /** The entity stays where it was, since a blow may still be on its way to it. */
  retire(prop: Entity): void {
    this.#world.remove(prop, Prop);
    this.#world.remove(prop, Lit);
  }

  /** Whether `cell` would be hit if the keg or cannon went off now. */
  covers(prop: Entity, cell: Point): boolean {
    const from = this.#movement.position(prop);
    if (this.kind(prop) === "keg")
      return distance(from, cell) <= BLAST_RADIUS && !line(from, cell).some((on) => this.#shields(on));
    const way = this.#facing(prop);
    if (cell.y !== from.y || (cell.x - from.x) * way <= 0) return false;
    for (let x = cell.x; x !== from.x; x -= way) if (this.#shields({ x, y: from.y })) return false;
    return true;
  }

  /** All such cells. A cannon's are in the order that its ball meets them. */
  area(prop: Entity): Point[] {
    const { map } = this.#deck;
    const from = this.#movement.position(prop);
    const cells: Point[] = [];
    if (this.kind(prop) === "keg") {
      for (let y = from.y - BLAST_RADIUS; y <= from.y + BLAST_RADIUS; y++) {
        for (let x = from.x - BLAST_RADIUS; x <= from.x + BLAST_RADIUS; x++)
          if (map.contains({ x, y }) && this.covers(prop, { x, y })) cells.push({ x, y });
      }
      return cells;
    }
    const way = this.#facing(prop);
    for (let x = from.x + way; !this.#shields({ x, y: from.y }); x += way) cells.push({ x, y: from.y });
    return cells;
  }

  /** A keg or cannon at arm's length from `cell` that could be lit, or 0. */
  beside(cell: Point): Entity {
    const near = (prop: Entity): boolean => distance(cell, this.#movement.position(prop)) <= 1;
    return this.all().find((prop) => near(prop) && this.idle(prop) && this.hasFuse(prop)) ?? 0;
  }

  #facing(cannon: Entity): number {
    return this.kind(cannon) === "east cannon" ? 1 : -1;
  }

  /** A barrel does not, since it breaks. So what a fuse will reach is known as it is lit. */
  #shields(cell: Point): boolean {
    const { map } = this.#deck;
    return !map.contains(cell) || (map.at(cell).opaque === true && !map.at(cell).prop);
  }
}
