import { getWorldComponents, hasComponent } from "bitecs";
import { EMPTY, type State } from "../state/section.ts";
import { fitOrRefuse, type Sections } from "../state/sections.ts";
import type { Component } from "./component.ts";
import type { Ids } from "./ids.ts";
import { Table } from "./table.ts";

const PREFIX = "component ";

/**
 * A world's tables, each made when its component is first used. So a snapshot can name a component that
 * a fresh world has yet to meet: a stand-in holds its data until then.
 */
export class Tables {
  readonly #ids: Ids;
  readonly #sections: Sections;
  readonly #tables = new Map<Component, Table>();
  readonly #standIns = new Map<string, Table>();
  #sharedName: string | undefined;

  constructor(ids: Ids, sections: Sections) {
    this.#ids = ids;
    this.#sections = sections;
  }

  all(): Iterable<Table> {
    return this.#tables.values();
  }

  of(component: Component): Table {
    return this.#tables.get(component) ?? this.#create(component);
  }

  /** Throws if a snapshot would mix up or leave out a component. */
  assertSaveable(): void {
    if (this.#sharedName !== undefined)
      throw new Error(
        `Two components are named "${this.#sharedName}", and snapshots go by name: rename one.`,
      );
    const { ecs, alive } = this.#ids;
    const tables = [...this.all()];
    for (const key of getWorldComponents(ecs)) {
      if (tables.some((table) => table.isKnownBy(key))) continue;
      if (!alive.some((_, entity) => hasComponent(ecs, entity, key))) continue;
      throw new Error(
        "A component or relation of bitecs's own cannot be saved: declare it with component(), and give bitecs world.store(it).",
      );
    }
  }

  /** Like `Sections.load`, with stand-ins for the components in `state` that are new here. */
  load(state: State, alive: Uint8Array): () => void {
    const rest = new Map(state);
    const work: (() => void)[] = [];
    for (const [name, contents] of state) {
      if (!name.startsWith(PREFIX) || (this.#sections.has(name) && !this.#standIns.has(name))) continue;
      rest.delete(name);
      fitOrRefuse(name, () => {
        const component = Table.componentFor(name.slice(PREFIX.length), contents);
        const table = new Table(this.#ids, component, this.#standIns.get(name));
        work.push(table.load(contents, alive), () => {
          this.#replace(name, table);
          this.#standIns.set(name, table);
        });
      });
    }
    work.unshift(this.#sections.load(rest, alive));
    return () => {
      for (const apply of work) apply();
    };
  }

  #create(component: Component): Table {
    if (!component?.fields) throw new TypeError("That is not a component: declare one with component().");
    const table = new Table(this.#ids, component);
    const name = PREFIX + component.name;
    const standIn = this.#standIns.get(name);
    if (standIn) {
      const alive = this.#ids.alive.subarray(0, this.#ids.last + 1);
      fitOrRefuse(name, () => table.load(standIn.save(), alive))();
      standIn.load(EMPTY, alive)();
      this.#replace(name, table);
    } else {
      if (this.#sections.add(name, table) > 1) this.#sharedName = component.name;
      this.#tables.set(component, table);
    }
    return table;
  }

  #replace(name: string, table: Table): void {
    const standIn = this.#standIns.get(name);
    if (standIn) this.#tables.delete(standIn.component);
    this.#standIns.delete(name);
    this.#tables.set(table.component, table);
    this.#sections.replace(name, table);
  }
}
