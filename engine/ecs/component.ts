import type { TypedArray } from "../snapshot/section.ts";

/** An entity's id, which is also its index in every store. Ids start at 1, so 0 can mean nobody. */
export type Entity = number;

type EntityField = {
  readonly holds: "entity";
  /** @internal The engine clears it when the entity goes, so a despawn does not have to search it. */
  readonly managed?: true;
};

export type ChoiceField<Key extends string = string, Row = unknown> = {
  readonly holds: "choice";
  readonly keys: readonly Key[];
  readonly rows: readonly Row[];
  /** @internal It was made from a snapshot, so its first entry need not be the game's default. */
  readonly fromSnapshot?: true;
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
  /** @internal It was made from a snapshot, and stands for whichever component has its name. */
  readonly fromSnapshot?: true;
}

/** A `oneOf` field in a store. Until it is set, an entity has the table's first entry. */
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
export type Exclusion = ReturnType<typeof not>;

const DECLARED = new Map<string, Component | undefined>();

/** Declares a component: `component("torch", { fuel: Int16Array })`. Snapshots and errors use the name. */
export function component<const F extends Fields>(name: string, fields: F): Component<F> {
  const declared = { name, fields };
  DECLARED.set(name, DECLARED.has(name) ? undefined : declared);
  return declared;
}

/** The program's one component of this name, against which a snapshot can be checked before it is used. */
export function declaredAs(name: string): Component | undefined {
  return DECLARED.get(name);
}

/** A field that holds an entity, or 0. It becomes 0 when that entity goes, so it never points at a later entity with the same id. */
export const EntityRef: EntityField = { holds: "entity" };

export const ManagedRef: EntityField = { holds: "entity", managed: true };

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
 * It is undefined until set. `add` makes no copy, and a restore does: share only objects that never change.
 */
export function plainData<T>(): DataField<T> {
  return { holds: "data" };
}

/** For a query: `world.query(Monster, not(Asleep))`. */
export function not(component: Component): { readonly excludes: Component } {
  return { excludes: component };
}
