import { addComponent, type World as Ecs, hasComponent, removeComponent } from "bitecs";
import { isFloat } from "../snapshot/arrays.ts";
import { addNamed, hasherOf } from "../snapshot/checksum.ts";
import { pickTrimmed } from "../snapshot/rows.ts";
import {
  type Contents,
  field,
  isUnset,
  type Rows,
  refuseUnknown,
  type Saved,
  type Section,
  type TypedArray,
} from "../snapshot/section.ts";
import type { Column } from "./column.ts";
import { createColumn, EntityColumn, fieldFor } from "./columns.ts";
import {
  type Component,
  type Entity,
  EntityRef,
  type Fields,
  IndexedRef,
  type Store,
  undeclaredComponent,
} from "./component.ts";
import type { Ids } from "./ids.ts";
import { LinkColumn } from "./link-column.ts";

/** The name of the extra field in a component's section that has a 1 for each entity with the component. */
export const MEMBERS = "(members)";
const NOBODY = new Uint8Array(0);

/** One component in one world: its columns, and through bitecs its members. */
export class Table implements Section {
  readonly component: Component;
  readonly store: Store<Fields>;
  /** The fields that a despawn must search. */
  readonly references: EntityColumn[] = [];
  /** Its `IndexedRef` field. */
  readonly links: LinkColumn | undefined;
  /** The object that bitecs uses as the component. */
  readonly key: object;
  /** Whether the game has asked for its store. */
  fetched = false;
  readonly #ecs: Ecs;
  readonly #ids: Ids;
  readonly #columns = new Map<string, Column>();
  /** A 1 for each member, as of the last `refreshMember`. */
  readonly #members: Uint8Array;
  #hashers: Map<string, (rows: Rows) => number> | undefined;

  /** A table that takes the place of an `earlier` one takes over its members too. */
  constructor(ids: Ids, component: Component, earlier?: Table) {
    this.component = component;
    this.#ecs = ids.ecs;
    this.#ids = ids;
    const arrays: [string, unknown][] = [];
    for (const name in component.fields) {
      const declared = component.fields[name];
      const column =
        declared === IndexedRef
          ? new LinkColumn(component.name, name, ids.alive.length)
          : createColumn(component.name, name, declared, ids.alive.length);
      if (column instanceof LinkColumn) this.links = column;
      this.#columns.set(name, column);
      arrays.push([name, column.values]);
      if (column instanceof EntityColumn && declared === EntityRef) this.references.push(column);
    }
    // fromEntries, unlike a loop of assignments, always gives an object with fast property access.
    this.store = Object.fromEntries(arrays) as Store<Fields>;
    this.key = earlier ? earlier.key : this.store;
    this.#members = earlier ? earlier.#members : new Uint8Array(ids.alive.length);
    if (component.defaults) this.check(component.defaults);
  }

  /** A component with the fields that were saved, for one that this world has not used yet. */
  static componentFor(name: string, contents: Contents): Component {
    const fields = [...contents].filter(([key]) => key !== MEMBERS);
    const declared = Object.fromEntries(fields.map(([key, saved]) => [key, fieldFor(saved)]));
    return undeclaredComponent(name, declared, { fromSnapshot: true });
  }

  has(entity: Entity): boolean {
    return hasComponent(this.#ecs, entity, this.key);
  }

  /** Throws unless each of `values` names a field that can hold it. */
  check(values: Readonly<Record<string, unknown>>): void {
    for (const name in values) {
      if (values[name] === undefined) continue;
      const column = this.#columns.get(name);
      if (!column) {
        const known = [...this.#columns.keys()].join(", ") || "none";
        throw new TypeError(`${this.component.name} has no field "${name}". Its fields are: ${known}.`);
      }
      column.check(values[name], this.#ids.alive);
    }
  }

  /** Sets `values`, which must have passed `check`, and says whether `entity` is a new member. */
  add(entity: Entity, values: Readonly<Record<string, unknown>>): boolean {
    const { defaults } = this.component;
    if (defaults && !this.has(entity)) this.#put(entity, defaults);
    this.#put(entity, values);
    return this.#addMember(entity);
  }

  /** Removes the component from `entity`, but does not clear its fields. */
  removeMember(entity: Entity): void {
    removeComponent(this.#ecs, entity, this.key);
  }

  clear(entity: Entity): void {
    for (const column of this.#columns.values()) column.clear(entity);
  }

  /** Brings the row of members up to date for `entity`. */
  refreshMember(entity: Entity): void {
    this.#members[entity] = Number(this.has(entity));
  }

  /** If there are members, it lists every field, so that a restore can tell which fields are new. */
  saveRows(rows: Rows): Contents {
    const contents = new Map<string, Saved>();
    const members = pickTrimmed(this.#members, rows);
    if (members) contents.set(MEMBERS, { kind: "numbers", array: members });
    for (const [name, column] of this.#columns) {
      const saved = column.save(rows, this.#members) ?? (members && column.unset());
      if (saved) contents.set(name, saved);
    }
    return contents;
  }

  hashRows(rows: Rows): number {
    this.#hashers ??= this.#makeHashers();
    let sum = 0;
    for (const [name, hash] of this.#hashers) sum = addNamed(sum, name, hash(rows));
    return sum;
  }

  /** The function returned restores the fields. `setMembers` restores the members. */
  load(contents: Contents, alive: Uint8Array): () => void {
    const members = membersIn(contents);
    const fresh = Object.entries(this.component.defaults ?? {}).filter(([name]) => !contents.has(name));
    const held = new Map([...contents].filter(([, saved]) => !isUnset(saved)));
    // A lost field that held only zeros matters if it may have been renamed to one that now gets a default.
    refuseUnknown(fresh.length > 0 ? contents : held, (name) => name === MEMBERS || this.#columns.has(name));
    const [missing] = missingFrom(alive, members);
    if (missing !== undefined) throw new Error(`entity ${missing} is a member, but does not exist`);
    const work = Array.from(this.#columns.values(), (column) => column.load(held, alive, this.#ids.last + 1));
    return () => {
      for (const apply of work) apply();
      for (const [name, value] of fresh)
        for (const entity of missingFrom(NOBODY, members)) this.#put(entity, { [name]: value });
    };
  }

  /** Makes the members those in `contents`, and says whether that took any change. */
  setMembers(contents: Contents): boolean {
    const members = membersIn(contents);
    const joining = missingFrom(this.#members, members);
    const leaving = missingFrom(members, this.#members.subarray(0, this.#ids.last + 1));
    for (const entity of joining) this.#addMember(entity);
    for (const entity of leaving) this.removeMember(entity);
    return joining.length + leaving.length > 0;
  }

  /** Integer arrays are hashed in place. Other fields are hashed as saved, since one value can have several forms. */
  #makeHashers(): Map<string, (rows: Rows) => number> {
    const hashers = new Map([[MEMBERS, hasherOf(this.#members)]]);
    for (const [name, column] of this.#columns) {
      const { values } = column;
      if (ArrayBuffer.isView(values) && !isFloat(values)) hashers.set(name, hasherOf(values as TypedArray));
      else hashers.set(name, (rows) => column.hash(rows, this.#members));
    }
    return hashers;
  }

  #put(entity: Entity, values: Readonly<Record<string, unknown>>): void {
    for (const name in values)
      if (values[name] !== undefined) this.#columns.get(name)?.put(entity, values[name]);
  }

  #addMember(entity: Entity): boolean {
    // Wrapped, or bitecs would mistake a store with a field named "data" or "component" for its own wrapper.
    return addComponent(this.#ecs, entity, { component: this.key, data: undefined });
  }
}

function membersIn(contents: Contents): TypedArray {
  return field(contents, MEMBERS, "numbers")?.array ?? NOBODY;
}

/** The entities that are marked in `others`, and not in `marks`. */
function missingFrom(marks: TypedArray, others: TypedArray): Entity[] {
  const missing: Entity[] = [];
  for (let entity = 0; entity < others.length; entity++)
    if (others[entity] && !(entity < marks.length && marks[entity])) missing.push(entity);
  return missing;
}
