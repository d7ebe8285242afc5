import { getWorldComponents, hasComponent } from "bitecs";
import { EMPTY, type Rows, type State } from "../snapshot/section.ts";
import { checkSection, type Sections } from "../snapshot/sections.ts";
import { type Component, declaredAs } from "./component.ts";
import type { Ids } from "./ids.ts";
import { Masks } from "./masks.ts";
import { Table } from "./table.ts";

/** How the name of a component's section begins. */
export const COMPONENT = "component ";

/**
 * A world's tables, each made when its component is first used. So a snapshot can name a component that
 * a fresh world has not used yet: a placeholder table holds its data until then.
 */
export class Tables {
  readonly all = new Set<Table>();
  /** The tables of relations, in order of name, since the order in which they were first used is not saved. */
  relations: readonly Table[] = [];
  readonly #ids: Ids;
  readonly #masks: Masks;
  readonly #sections: Sections;
  readonly #tables = new Map<Component, Table>();
  readonly #placeholders = new Map<string, Table>();
  /** What bitecs knows the tables by. */
  readonly #keys = new Set<unknown>();
  #sharedName: string | undefined;

  constructor(ids: Ids, sections: Sections) {
    this.#ids = ids;
    this.#masks = new Masks(ids.ecs, ids.alive.length);
    this.#sections = sections;
  }

  of(component: Component): Table {
    return this.#tables.get(component) ?? this.#create(component);
  }

  named(name: string): Table | undefined {
    return [...this.all].find((table) => table.component.name === name);
  }

  /**
   * Brings each table's members up to date for `rows`, as `saveRows`, `hashRows` and `setMembers` need.
   * Throws if bitecs has been given anything that is not part of the state.
   */
  refreshMembers(rows: Rows = this.#ids.last + 1): void {
    const { ecs } = this.#ids;
    this.#ids.assertMatchesBitecs();
    const foreign = getWorldComponents(ecs).filter((key) => !this.#keys.has(key));
    this.#masks.forEachChanged(rows, (entity) => {
      if (foreign.some((key) => hasComponent(ecs, entity, key)))
        throw new Error(
          "A component or relation of bitecs's own cannot be saved or checked: declare it with component() or relation().",
        );
      for (const table of this.all) table.refreshMember(entity);
    });
  }

  /** Throws if a snapshot would mix up or leave out a component. */
  assertSaveable(): void {
    if (this.#sharedName !== undefined)
      throw new Error(
        `Two components are named "${this.#sharedName}", and snapshots go by name: rename one.`,
      );
    this.refreshMembers();
  }

  /** Like `Sections.load`, with placeholders for the components in `state` that are new here. */
  load(state: State, alive: Uint8Array): () => void {
    const rest = new Map(state);
    const work: (() => void)[] = [];
    for (const [section, contents] of state) {
      const name = section.slice(COMPONENT.length);
      if (!section.startsWith(COMPONENT) || (this.#sections.has(section) && !this.#placeholders.has(name)))
        continue;
      rest.delete(section);
      checkSection(section, () => {
        const component = declaredAs(name) ?? Table.componentFor(name, contents);
        const table = new Table(this.#ids, component, this.#placeholders.get(name));
        work.push(table.load(contents, alive), () => {
          this.#enter(table);
          this.#placeholders.set(name, table);
        });
      });
    }
    const fill = this.#sections.load(rest, alive);
    const spawn = this.#ids.load(state.get("entities") ?? EMPTY, alive);
    return () => {
      spawn();
      for (const apply of work) apply();
      this.#setMembers(state);
      // Last, so that it overwrites whatever an observer has written.
      fill();
    };
  }

  /** An observer that the game gave to bitecs may answer one change with another, so this repeats until nothing changes. */
  #setMembers(state: State): void {
    for (let pass = 0; pass < this.all.size + 2; pass++) {
      this.refreshMembers();
      let changed = false;
      for (const table of this.all)
        if (table.setMembers(state.get(COMPONENT + table.component.name) ?? EMPTY)) changed = true;
      if (!changed) return;
    }
    throw new Error("an observer keeps changing its components");
  }

  #create(component: Component): Table {
    if (!component?.fields)
      throw new TypeError("That is not a component: declare one with component(), and spread a prefab.");
    const { name } = component;
    const sameName = component.fromSnapshot && this.named(name);
    if (sameName) return sameName;

    const table = new Table(this.#ids, component);
    const placeholder = this.#placeholders.get(name);
    if (placeholder) {
      this.refreshMembers();
      const alive = this.#ids.alive.subarray(0, this.#ids.last + 1);
      const contents = placeholder.saveRows(alive.length);
      checkSection(COMPONENT + name, () => table.load(contents, alive))();
      table.setMembers(contents);
      placeholder.setMembers(EMPTY);
    } else if (this.#sections.has(COMPONENT + name)) {
      this.#sharedName = name;
    }
    this.#enter(table);
    this.#tables.set(component, table);
    return table;
  }

  /** Adds `table`, in the place of any placeholder with its name. */
  #enter(table: Table): void {
    const { name } = table.component;
    const placeholder = this.#placeholders.get(name);
    if (placeholder) this.all.delete(placeholder);
    this.#placeholders.delete(name);
    this.all.add(table);
    this.#keys.add(table.key);
    const isShared = name === this.#sharedName && this.#sections.has(COMPONENT + name);
    this.#sections.set(COMPONENT + name + (isShared ? ` #${this.all.size}` : ""), table);
    if (table.component.cascade === undefined && !placeholder) return;
    this.relations = [...this.all]
      .filter(({ component }) => component.cascade !== undefined)
      .sort((a, b) => (a.component.name < b.component.name ? -1 : 1));
  }
}
