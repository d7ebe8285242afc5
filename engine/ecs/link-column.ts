import { type Contents, field } from "../snapshot/section.ts";
import { EntityColumn } from "./columns.ts";
import type { Entity } from "./component.ts";

/** A field that holds an entity, with a list for each target of the entities that refer to it. */
export class LinkColumn extends EntityColumn {
  /** The lists are doubly linked, so that a change allocates nothing. `#first` is by target, and the others by source. */
  readonly #first = new Int32Array(this.values.length);
  readonly #next = new Int32Array(this.values.length);
  readonly #previous = new Int32Array(this.values.length);

  override put(source: Entity, target: unknown): void {
    if (this.values[source] === target) return;
    if (this.values[source] !== 0) this.#leaveList(source);
    this.values[source] = target as Entity;
    if (target !== 0) this.#joinList(source);
  }

  override clear(source: Entity): void {
    this.put(source, 0);
  }

  /** By rising id, since the order in which they were linked is not saved. */
  sources(target: Entity): Entity[] {
    const sources: Entity[] = [];
    for (let source = this.#first[target]; source > 0; source = this.#next[source]) sources.push(source);
    return sources.sort((a, b) => a - b);
  }

  /** Zeroes every reference to `target`. */
  release(target: Entity): void {
    while (this.#first[target] !== 0) this.clear(this.#first[target]);
  }

  override load(contents: Contents, alive: Uint8Array, used: number): () => void {
    const targets = field(contents, this.name, "entities")?.array ?? [];
    for (let source = 0; source < targets.length; source++) {
      if (targets[source] === 0 || (alive[source] && alive[targets[source]])) continue;
      throw new Error(`"${this.name}" links ${source} to ${targets[source]}, and one of them is no entity`);
    }
    const fill = super.load(contents, alive, used);
    return () => {
      fill();
      this.#first.fill(0, 0, used);
      for (let source = 1; source < targets.length; source++) if (targets[source]) this.#joinList(source);
    };
  }

  #joinList(source: Entity): void {
    const next = this.#first[this.values[source]];
    this.#first[this.values[source]] = source;
    this.#next[source] = next;
    this.#previous[source] = 0;
    this.#previous[next] = source;
  }

  #leaveList(source: Entity): void {
    const next = this.#next[source];
    const previous = this.#previous[source];
    if (previous === 0) this.#first[this.values[source]] = next;
    else this.#next[previous] = next;
    this.#previous[next] = previous;
  }
}
