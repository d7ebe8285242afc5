// The kinds of field, each as the column that holds it for every entity.

import {
  arrayName,
  type Cells,
  fitting,
  isBig,
  loadChoices,
  overwrite,
  saveChoices,
  trimmed,
} from "../snapshot/arrays.ts";
import { pick, pickTrimmed } from "../snapshot/rows.ts";
import {
  ARRAY_TYPES,
  type Contents,
  field,
  type Rows,
  type Saved,
  type TypedArray,
} from "../snapshot/section.ts";
import { Column } from "./column.ts";
import {
  type ChoiceField,
  type Choices,
  type Entity,
  EntityRef,
  type Field,
  oneOf,
  plainData,
} from "./component.ts";
import { DataColumn } from "./data-column.ts";

/** The column for the field `name` of the component `owner`, with room for `length` ids. */
export function createColumn(owner: string, name: string, declared: Field, length: number): Column {
  if (typeof declared === "function") return new NumberColumn(owner, name, new declared(length));
  if (declared?.holds === "entity") return new EntityColumn(owner, name, length);
  if (declared?.holds === "choice") return new ChoiceColumn(owner, name, length, declared);
  if (declared?.holds === "data") return new DataColumn(owner, name);
  throw notAField(owner, name);
}

/** The declaration of a field that can hold `saved`. */
export function fieldFor(saved: Saved): Field {
  if (saved.kind === "numbers") return ARRAY_TYPES[arrayName(saved.array) ?? "Float64Array"];
  if (saved.kind === "choices") return { ...oneOf(saved.names), fromSnapshot: true };
  return saved.kind === "entities" ? EntityRef : plainData();
}

const NONE = new Int32Array(0);

/** One test for each type of array, since making one costs more than a whole `add`. */
const FITS = new Map<unknown, (value: unknown) => boolean>();

class NumberColumn extends Column {
  readonly values: TypedArray;
  readonly #fits: (value: unknown) => boolean;
  readonly #zero: 0 | 0n;

  constructor(owner: string, name: string, array: TypedArray) {
    super(owner, name);
    this.values = array;
    let fits = FITS.get(array.constructor);
    if (!fits) {
      if (!arrayName(array)) throw notAField(owner, name);
      fits = fitting(array);
      FITS.set(array.constructor, fits);
    }
    this.#fits = fits;
    this.#zero = isBig(array) ? 0n : 0;
  }

  check(value: unknown): void {
    if (this.#fits(value)) return;
    const wider = `declare it with ${typeof value === "string" ? "oneOf or plainData" : "a wider array"}`;
    const advice = this.label.startsWith("keelson.")
      ? `give a whole number that fits ${arrayName(this.values)}`
      : wider;
    throw new RangeError(`${this.label} cannot hold ${value}: ${advice}.`);
  }

  put(entity: Entity, value: unknown): void {
    (this.values as Cells)[entity] = value as number | bigint;
  }

  clear(entity: Entity): void {
    this.put(entity, this.#zero);
  }

  save(rows: Rows): Saved | undefined {
    const array = pickTrimmed(this.values, rows);
    return array && { kind: "numbers", array };
  }

  unset(): Saved {
    return { kind: "numbers", array: this.values.subarray(0, 0) };
  }

  load(contents: Contents, _alive: Uint8Array, used: number): () => void {
    return overwrite(this.values, field(contents, this.name, "numbers")?.array ?? NONE, this.name, used);
  }
}

export class EntityColumn extends Column {
  readonly values: Int32Array;

  constructor(owner: string, name: string, length: number) {
    super(owner, name);
    this.values = new Int32Array(length);
  }

  check(value: unknown, alive: Uint8Array): void {
    if (value === 0 || (typeof value === "number" && alive[value] === 1)) return;
    throw new RangeError(`${this.label} cannot hold ${value}: give a living entity, or 0.`);
  }

  put(entity: Entity, value: unknown): void {
    this.values[entity] = value as Entity;
  }

  clear(entity: Entity): void {
    this.values[entity] = 0;
  }

  /** Zeroes every reference to an entity that has gone. */
  forget(alive: Uint8Array, count: number): void {
    const { values } = this;
    // No branch, as one here would often be mispredicted. An id out of range gives NaN, which counts as 0.
    for (let i = 0; i < count; i++) values[i] &= 0 - alive[values[i]];
  }

  save(rows: Rows): Saved | undefined {
    const array = pickTrimmed(this.values, rows);
    return array && { kind: "entities", array };
  }

  unset(): Saved {
    return { kind: "entities", array: NONE };
  }

  load(contents: Contents, _alive: Uint8Array, used: number): () => void {
    return overwrite(this.values, field(contents, this.name, "entities")?.array ?? NONE, this.name, used);
  }
}

class ChoiceColumn extends Column implements Choices {
  readonly values: Choices = this;
  readonly #keys: readonly string[];
  readonly #rows: readonly unknown[];
  /** Counting from 1, with 0 for unset. */
  readonly #indexes: Uint32Array;
  /** The index of the default, or 0 if that is unknown. */
  readonly #usual: number;

  constructor(owner: string, name: string, length: number, { keys, rows, fromSnapshot }: ChoiceField) {
    super(owner, name);
    this.#keys = keys;
    this.#rows = rows;
    this.#usual = fromSnapshot ? 0 : 1;
    this.#indexes = new Uint32Array(length);
  }

  get(entity: Entity): unknown {
    return this.#rows[(this.#indexes[entity] || 1) - 1];
  }

  key(entity: Entity): string {
    return this.#keys[(this.#indexes[entity] || 1) - 1];
  }

  set(entity: Entity, key: string): void {
    this.#indexes[entity] = this.#indexOf(key);
  }

  check(value: unknown): void {
    this.#indexOf(value as string);
  }

  put(entity: Entity, value: unknown): void {
    this.set(entity, value as string);
  }

  clear(entity: Entity): void {
    this.#indexes[entity] = 0;
  }

  save(rows: Rows, members: Uint8Array): Saved | undefined {
    // A member's default is saved by name too, as another entry may come first by the time it is restored.
    // A default is left out for other entities, whether it was set or not.
    const [all, isMember] = [pick(this.#indexes, rows).slice(), pick(members, rows)];
    for (let row = 0; row < all.length; row++) if (all[row] <= this.#usual) all[row] = isMember[row];
    const places = trimmed(all, all.length);
    return places && saveChoices(places, (place) => this.#keys[place - 1]);
  }

  unset(): Saved {
    return saveChoices(new Uint32Array(0), String);
  }

  load(contents: Contents, _alive: Uint8Array, used: number): () => void {
    const places = loadChoices(field(contents, this.name, "choices"), (key) => this.#indexOf(key));
    return overwrite(this.#indexes, places, this.name, used);
  }

  #indexOf(key: string): number {
    const place = this.#keys.indexOf(key) + 1;
    if (place > 0) return place;
    const some = this.#keys.slice(0, 12).join(", ") + (this.#keys.length > 12 ? ", ..." : "");
    throw new RangeError(`${this.label} cannot be "${key}": choose from ${some}.`);
  }
}

function notAField(owner: string, name: string): TypeError {
  return new TypeError(`${owner}.${name} must be a typed array, EntityRef, oneOf(table) or plainData().`);
}
