import type { Entity, Movement, Point } from "keelson";
import type { Deck } from "../deck.ts";
import type { Flames } from "./fire.ts";
import type { Props } from "./props.ts";

/** A cell that is marked as no place to stand. */
export interface Danger extends Point {
  readonly by: "blast" | "cannon" | "fire";
  /** The tick at which the warning went up. */
  readonly since: number;
}

const NONE: readonly Danger[] = [];

/** Every warning on deck, for the screen, the minds and the bots alike. It holds nothing that cannot be worked out again. */
export class Dangers {
  readonly #deck: Deck;
  readonly #movement: Movement;
  readonly #props: Props;
  readonly #flames: Flames;
  readonly #cells = new Map<number, Danger>();
  #all = NONE;
  #of: readonly [lit: readonly Entity[], fires: readonly Entity[], revision: number] | undefined;

  constructor(deck: Deck, movement: Movement, props: Props, flames: Flames) {
    this.#deck = deck;
    this.#movement = movement;
    this.#props = props;
    this.#flames = flames;
  }

  /** It is the same list until something changes. */
  all(): readonly Danger[] {
    const lit = this.#props.lit();
    const fires = this.#flames.fires();
    if (lit.length + fires.length === 0) return NONE;
    const { revision } = this.#deck.map;
    if (this.#of?.[0] === lit && this.#of[1] === fires && this.#of[2] === revision) return this.#all;
    this.#of = [lit, fires, revision];
    this.#cells.clear();
    for (const fire of fires)
      this.#mark(this.#movement.position(fire), "fire", this.#flames.fire.since[fire]);
    for (const prop of lit) this.#markChain(prop);
    this.#all = [...this.#cells.values()];
    return this.#all;
  }

  at(cell: Point): Danger | undefined {
    return this.all() === NONE ? undefined : this.#cells.get(this.#deck.map.index(cell));
  }

  /** After a restore, the same entities may be somewhere else. */
  forget(): void {
    this.#of = undefined;
  }

  /** All that the first fuse will set off is marked at once, since the later fuses are short. */
  #markChain(first: Entity): void {
    const props = this.#props;
    const chain = new Set([first]);
    for (const prop of chain) {
      for (const cell of props.area(prop)) {
        const next = props.at(cell);
        if (next && props.hasFuse(next)) chain.add(next);
        if (!this.#deck.map.at(cell).solid)
          this.#mark(cell, props.kind(prop) === "keg" ? "blast" : "cannon", props.litSince(first));
      }
    }
  }

  #mark({ x, y }: Point, by: Danger["by"], since: number): void {
    const index = this.#deck.map.index({ x, y });
    this.#cells.set(index, { x, y, by, since: Math.min(since, this.#cells.get(index)?.since ?? since) });
  }
}
