import { fold, hashText } from "../util/hash.ts";
import { saveChoices, trimmed } from "./arrays.ts";
import type { Catalog } from "./catalog.ts";
import { pickTrimmed } from "./rows.ts";
import type { Rows, SavedChoices } from "./section.ts";

/**
 * One of a catalog's kinds in each place, or 0: a map's tiles, or each entity's weapon. Its hash follows
 * each change, so a checksum never has to read every place.
 */
export class KindArray<T extends object> {
  readonly catalog: Catalog<T>;
  readonly #kinds: Uint32Array;
  /** Every place from this one on is empty. */
  #used = 0;
  /** For each kind, the sum of a hash of each place that has it. Not kept until a hash is asked for. */
  #sums: number[] | undefined;
  #hash: number | undefined;
  #saved: SavedChoices | undefined;

  constructor(catalog: Catalog<T>, places: number) {
    this.catalog = catalog;
    this.#kinds = new Uint32Array(places);
  }

  /** A new array with `object` in every place. */
  static filled<T extends object>(catalog: Catalog<T>, places: number, object: T): KindArray<T> {
    const array = new KindArray(catalog, places);
    array.#kinds.fill(catalog.kindOf(object));
    array.#used = places;
    return array;
  }

  /** A copy with a catalog of its own. */
  copy(): KindArray<T> {
    const copy = new KindArray(this.catalog.copy(), this.#kinds.length);
    copy.#kinds.set(this.#kinds);
    copy.#used = this.#used;
    return copy;
  }

  declare(table: Readonly<Record<string, T>>): void {
    this.#hash = this.#saved = undefined;
    this.catalog.declare(table);
  }

  at(place: number): number {
    return this.#kinds[place];
  }

  set(place: number, kind: number): void {
    if (this.#kinds[place] === kind) return;
    if (this.#sums) {
      count(this.#sums, this.#kinds[place], -fold(0, place));
      count(this.#sums, kind, fold(0, place));
    }
    this.#kinds[place] = kind;
    this.#used = Math.max(this.#used, place + 1);
    this.#hash = this.#saved = undefined;
  }

  /** It goes by names, as a snapshot does, and is 0 while every place is empty. */
  hash(): number {
    this.#hash ??= this.#everySum().reduce(
      (hash, sum, kind) => (sum === 0 ? hash : (hash + hashText(sum, this.catalog.name(kind))) | 0),
      0,
    );
    return this.#hash;
  }

  /** The same object until something changes, or undefined while every place is empty. */
  save(): SavedChoices | undefined {
    this.#saved ??= this.#named(trimmed(this.#kinds, this.#used));
    return this.#saved;
  }

  /** Like `save`, for places that are entities. */
  saveRows(rows: Rows): SavedChoices | undefined {
    return typeof rows === "number" ? this.save() : this.#named(pickTrimmed(this.#kinds, rows));
  }

  #named(kinds: Uint32Array | undefined): SavedChoices | undefined {
    return kinds && saveChoices(kinds, this.catalog.name);
  }

  #everySum(): number[] {
    if (this.#sums) return this.#sums;
    this.#sums = [];
    for (let place = 0; place < this.#used; place++) count(this.#sums, this.#kinds[place], fold(0, place));
    return this.#sums;
  }
}

function count(sums: number[], kind: number, amount: number): void {
  if (kind === 0) return;
  while (sums.length <= kind) sums.push(0);
  sums[kind] = (sums[kind] + amount) | 0;
}
