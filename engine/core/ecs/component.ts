import type { TypedArray } from "../state/section.ts";

/** An entity's id, which is also its index in every store. Ids start at 1, so 0 can mean nobody. */
export type Entity = number;

type EntityField = {
  readonly holds: "entity";
  /** @internal Its owner clears it when the entity goes, so no despawn need search it. */
  readonly selfKept?: true;
};

type ChoiceField<Key extends string = string, Row = unknown> = {
  readonly holds: "choice";
  readonly keys: readonly Key[];
  readonly rows: readonly Row[];
};

type DataField<T = unknown> = {
  readonly holds: "data";
  /** Never set: it carries the type. */
  readonly type?: T;
};

export type Field = (new (length: number) => TypedArray) | EntityField | ChoiceField | DataField;

/** Field names, each with what holds it: a typed array, `EntityRef`, `oneOf(table)` or `plainData()`. */
export type Fields = Readonly<Record<string, Field>>;

/** A kind of data that entities can have. It holds no data itself, so worlds can share it. */
export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
}

/** The store's side of a `oneOf` field. Until it is set, an entity has the table's first entry. */
export interface Choices<Key extends string = string, Row = unknown> {
  /** The table's entry for `entity`. */
  get(entity: Entity): Row;
  /** That entry's name. */
  key(entity: Entity): Key;
  set(entity: Entity, key: Key): void;
}

type Held<T> =
  T extends ChoiceField<infer Key, infer Row>
    ? Choices<Key, Row>
    : T extends DataField<infer Data>
      ? Data[]
      : T extends new (
            length: number,
          ) => TypedArray
        ? InstanceType<T>
        : Int32Array;

type Given<T> =
  T extends ChoiceField<infer Key>
    ? Key
    : T extends DataField<infer Data>
      ? Data
      : T extends new (
            length: number,
          ) => BigInt64Array | BigUint64Array
        ? bigint
        : number;

/** One world's data for a component: `store.field[entity]`. */
export type Store<F extends Fields> = { readonly [K in keyof F]: Held<F[K]> };

/** What `world.add` takes for a component: any of its fields. */
export type Values<F extends Fields> = { [K in keyof F]?: Given<F[K]> };

/** Leaves out of a query the entities that have a component. */
export interface Exclusion {
  readonly excludes: Component;
}

/** Declares a component: `component("torch", { fuel: Int16Array })`. Snapshots and errors use the name. */
export function component<const F extends Fields>(name: string, fields: F): Component<F> {
  return { name, fields };
}

/** A field that holds an entity, or 0. It becomes 0 when that entity goes, so it never points at an heir. */
export const EntityRef: EntityField = { holds: "entity" };

export const SelfKeptRef: EntityField = { holds: "entity", selfKept: true };

/** A field that holds one of a list of names, or an entry of a table. Snapshots keep the name. */
export function oneOf<const Key extends string>(names: readonly Key[]): ChoiceField<Key, Key>;
export function oneOf<Key extends string, Row>(table: Readonly<Record<Key, Row>>): ChoiceField<Key, Row>;
export function oneOf(table: readonly string[] | object): ChoiceField {
  const rows = Object.values(table);
  if (rows.length === 0) throw new RangeError("oneOf needs something to choose from: its table is empty.");
  return { holds: "choice", keys: Array.isArray(table) ? rows : Object.keys(table), rows };
}

/**
 * A field that holds text, or anything else that JSON can. It is slower to save than the other kinds.
 * A restore gives each entity a copy of its own, so share only objects that never change.
 */
export function plainData<T>(): DataField<T> {
  return { holds: "data" };
}

/** For a query: `world.query(Monster, not(Asleep))`. */
export function not(component: Component): Exclusion {
  return { excludes: component };
}
