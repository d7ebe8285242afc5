import { getWorldComponents, hasComponent } from "bitecs";
import { EMPTY, type State } from "../snapshot/section.ts";
import { checkSection, type Sections } from "../snapshot/sections.ts";
import { type Component, declaredAs } from "./component.ts";
import type { Ids } from "./ids.ts";
import { Masks } from "./masks.ts";
import { Table } from "./table.ts";

const PREFIX = "component ";

/**
 * A world's tables, each made when its component is first used. So a snapshot can name a component that
 * a fresh world has not used yet: a placeholder table holds its data until then.
 */
export class Tables {
  readonly all = new Set<Table>();
  readonly #ids: Ids;
  readonly #masks: Masks;
  readonly #sections: Sections;
  readonly #tables = new Map<Component, Table>();
  readonly #placeholders = new Map<string, Table>();
  #sharedName: string | undefined;

  constructor(ids: Ids, sections: Sections) {
    this.#ids = ids;
    this.#masks = new Masks(ids.ecs, ids.alive.length);
    this.#sections = sections;
  }

  of(component: Component): Table {
    return this.#tables.get(component) ?? this.#create(component);
  }

  /** Brings each table's row of members up to date, as `save`, `hash` and `setMembers` need. */
  refreshMembers(): void {
    this.#masks.forEachChanged((entity) => {
      for (const table of this.all) table.refreshMember(entity);
    });
  }

  /** Throws if a snapshot would mix up or leave out a component. */
  assertSaveable(): void {
    if (this.#sharedName !== undefined)
      throw new Error(
        `Two components are named "${this.#sharedName}", and snapshots go by name: rename one.`,
      );
    const { ecs, alive } = this.#ids;
    const tables = [...this.all];
    for (const key of getWorldComponents(ecs)) {
      if (tables.some((table) => table.isKnownBy(key))) continue;
      if (!alive.some((_, entity) => hasComponent(ecs, entity, key))) continue;
      throw new Error(
        "A component or relation of bitecs's own cannot be saved: declare it with component(), and give bitecs world.store(it).",
      );
    }
  }

  /** Like `Sections.load`, with placeholders for the components in `state` that are new here. */
  load(state: State, alive: Uint8Array): () => void {
    const rest = new Map(state);
    const work: (() => void)[] = [];
    for (const [section, contents] of state) {
      const name = section.slice(PREFIX.length);
      if (!section.startsWith(PREFIX) || (this.#sections.has(section) && !this.#placeholders.has(name)))
        continue;
      rest.delete(section);
      checkSection(section, () => {
        const component = declaredAs(name) ?? Table.componentFor(name, contents);
        const table = new Table(this.#ids, component, this.#placeholders.get(name));
        work.push(table.load(contents, alive), () => {
          this.#replacePlaceholder(table);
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
        if (table.setMembers(state.get(PREFIX + table.component.name) ?? EMPTY)) changed = true;
      if (!changed) return;
    }
    throw new Error("an observer keeps changing its components");
  }

  #create(component: Component): Table {
    if (!component?.fields) throw new TypeError("That is not a component: declare one with component().");
    const { name } = component;
    const sameName = component.fromSnapshot && [...this.all].find((table) => table.component.name === name);
    if (sameName) return sameName;

    const table = new Table(this.#ids, component);
    const placeholder = this.#placeholders.get(name);
    if (placeholder) {
      this.refreshMembers();
      const alive = this.#ids.alive.subarray(0, this.#ids.last + 1);
      const contents = placeholder.save();
      checkSection(PREFIX + name, () => table.load(contents, alive))();
      table.setMembers(contents);
      placeholder.setMembers(EMPTY);
      this.#replacePlaceholder(table);
    } else {
      if (this.#sections.add(PREFIX + name, table) > 1) this.#sharedName = name;
      this.all.add(table);
    }
    this.#tables.set(component, table);
    return table;
  }

  #replacePlaceholder(table: Table): void {
    const { name } = table.component;
    const placeholder = this.#placeholders.get(name);
    if (placeholder) this.all.delete(placeholder);
    this.#placeholders.delete(name);
    this.all.add(table);
    this.#sections.replace(PREFIX + name, table);
  }
}
