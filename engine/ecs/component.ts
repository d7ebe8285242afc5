import type { TypedArray } from "../snapshot/section.ts";

/** An entity's id, which is also its index in every store. Ids start at 1, so 0 can mean nobody. */
export type Entity = number;

type EntityField = {
  readonly holds: "entity";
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
  /** The component with values for some of its fields, to give to `world.spawn`. */
  with(values: Values<F>): ComponentWithValues;
  /** @internal */
  readonly defaults?: Readonly<Record<string, unknown>>;
  /** @internal Only a relation has it. */
  readonly cascade?: boolean;
  /** @internal It was made from a snapshot, and stands for whichever component has its name. */
  readonly fromSnapshot?: true;
}

interface ComponentWithValues {
  readonly component: Component;
  readonly values: Readonly<Record<string, unknown>>;
}

/** The components of a kind of entity, for a table of content: `world.spawn(...PREFABS.goblin)`. */
export type Prefab = readonly (Component | ComponentWithValues)[];

/** A link from an entity to one other. In a query or `world.has`, it is a component of the entities that have a link. */
export interface Relation extends Component<Record<never, never>> {
  /** Whether an entity is despawned when its target is. It then also counts as carried by its target. */
  readonly cascade: boolean;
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

/**
 * Declares a component: `component("torch", { fuel: Int16Array }, { fuel: 100 })`. Snapshots and errors use the
 * name. A field has its default when `add` leaves it out, and in a snapshot from before the field existed.
 */
export function component<const F extends Fields>(
  name: string,
  fields: F,
  defaults?: NoInfer<Values<F>>,
): Component<F> {
  const declared = undeclaredComponent(name, fields, { defaults });
  DECLARED.set(name, DECLARED.has(name) ? undefined : declared);
  return declared;
}

/** Declares a relation: `relation("carried by", { cascade: true })`. Snapshots and errors use the name. */
export function relation(name: string, { cascade = false }: { readonly cascade?: boolean } = {}): Relation {
  const declared = undeclaredComponent(name, { target: IndexedRef }, { cascade });
  // Relations differ only in `cascade`, so any equal one can stand in until the world uses the real one.
  const isNewOrEqual = !DECLARED.has(name) || DECLARED.get(name)?.cascade === cascade;
  DECLARED.set(name, isNewOrEqual ? { ...declared, fromSnapshot: true } : undefined);
  return declared as Component as Relation;
}

/** @internal A component that `declaredAs` does not find. */
export function undeclaredComponent<F extends Fields>(
  name: string,
  fields: F,
  rest: Pick<Component, "defaults" | "cascade" | "fromSnapshot"> = {},
): Component<F> {
  const made: Component<F> = { name, fields, with: (values) => ({ component: made, values }), ...rest };
  return made;
}

/** The names of all components and relations that the program has declared. */
export function declaredNames(): string[] {
  return [...DECLARED.keys()];
}

/** The program's one component of this name, against which a snapshot can be checked before it is used. */
export function declaredAs(name: string): Component | undefined {
  return DECLARED.get(name);
}

/** A field that holds an entity, or 0. It becomes 0 when that entity goes, so it never points at a later entity with the same id. */
export const EntityRef: EntityField = { holds: "entity" };

/** Like `EntityRef`, but the part of the engine that writes it also clears it, so a despawn does not search it. */
export const ManagedRef: EntityField = { holds: "entity" };

/** It is written through its `LinkColumn`, which can list the entities that refer to another. A component can have one. */
export const IndexedRef: EntityField = { holds: "entity" };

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
 * It is undefined until it is set, unless it has a default. `add` and `spawn` store a copy. Assigning to the
 * store does not, so assign only an object that nothing else holds.
 */
export function plainData<T>(): DataField<T> {
  return { holds: "data" };
}

/** For a query: `world.query(Monster, not(Asleep))`. */
export function not(component: Component): { readonly excludes: Component } {
  return { excludes: component };
}
