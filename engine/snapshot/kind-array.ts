import { fold, hashText } from "../util/hash.ts";
import { saveChoices, trimmed } from "./arrays.ts";
import { assertRestorable, type Catalog } from "./catalog.ts";
import type { SavedChoices } from "./section.ts";

/**
 * One of a catalog's kinds in each place, or 0: a map's tiles, or each entity's weapon. Its hash follows
 * each change, so a checksum never has to read every place.
 */
export class KindArray<T extends object> {
  readonly #catalog: Catalog<T>;
  readonly #kinds: Uint32Array;
  /** For each kind, the sum of a hash of each place that has it. Not kept until a hash is asked for. */
  #sums: number[] | undefined;
  #hash: number | undefined;
  #saved: SavedChoices | undefined;
  #renames = 0;

  constructor(catalog: Catalog<T>, places: number, fill = 0) {
    this.#catalog = catalog;
    this.#kinds = new Uint32Array(places).fill(fill);
  }

  at(place: number): number {
    return this.#kinds[place];
  }

  /** `other` has the same catalog, and as many places. */
  copyFrom(other: KindArray<T>): void {
    this.#kinds.set(other.#kinds);
    this.#sums = this.#hash = this.#saved = undefined;
  }

  set(place: number, kind: number): void {
    if (this.#kinds[place] === kind) return;
    if (this.#sums) {
      count(this.#sums, this.#kinds[place], -fold(0, place));
      count(this.#sums, kind, fold(0, place));
    }
    this.#kinds[place] = kind;
    this.#hash = this.#saved = undefined;
  }

  /** It goes by names, as a snapshot does, and is 0 while every place is empty. */
  hash(): number {
    this.#noticeRenames();
    this.#hash ??= this.#everySum().reduce(
      (hash, sum, kind) => (sum === 0 ? hash : (hash + hashText(sum, this.#catalog.name(kind))) | 0),
      0,
    );
    return this.#hash;
  }

  /** The same object until something changes, or undefined while every place is empty. */
  save(): SavedChoices | undefined {
    this.#noticeRenames();
    if (this.#saved) return this.#saved;
    const kinds = trimmed(this.#kinds, this.#kinds.length);
    this.#saved = kinds && saveChoices(kinds, this.#catalog.name);
    return this.#saved;
  }

  assertRestorable(declareWith: string): void {
    assertRestorable(this.save()?.names ?? [], declareWith);
  }

  #everySum(): number[] {
    if (this.#sums) return this.#sums;
    this.#sums = [];
    for (let place = 0; place < this.#kinds.length; place++)
      count(this.#sums, this.#kinds[place], fold(0, place));
    return this.#sums;
  }

  /** Copies of a map share a catalog, so another copy may have renamed a kind. */
  #noticeRenames(): void {
    if (this.#renames === this.#catalog.renames) return;
    this.#renames = this.#catalog.renames;
    this.#hash = this.#saved = undefined;
  }
}

function count(sums: number[], kind: number, amount: number): void {
  if (kind === 0) return;
  while (sums.length <= kind) sums.push(0);
  sums[kind] = (sums[kind] + amount) | 0;
}
