import type { Entity } from "../ecs/component.ts";
import type { WorldWith } from "../sim/world.ts";
import { loadChoices } from "../snapshot/arrays.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { KindArray } from "../snapshot/kind-array.ts";
import { type Contents, EMPTY, field, type Rows, type Section } from "../snapshot/section.ts";
import { checkWeapon } from "./rule-set.ts";
import type { Weapon } from "./tables.ts";

interface Rules<Kind extends string> {
  reloadTicks(weapon: Weapon<Kind>): number;
  readonly unarmed: Weapon<Kind>;
}

/** What kind of weapon each item is. Each item refers to its own object, so there is no limit on how many types there are. */
export class WeaponTypes<Kind extends string> implements Section {
  readonly kinds: KindArray<Weapon<Kind>>;
  readonly catalog = new Catalog<Weapon<Kind>>("gear.declare");
  readonly #world: WorldWith;
  readonly #rules: Rules<Kind>;

  constructor(world: WorldWith, rules: Rules<Kind>) {
    this.#world = world;
    this.#rules = rules;
    this.kinds = new KindArray(this.catalog, world.capacity + 1);
    world.sections.set("weapon types", this);
    world.parts(Catalog).push(this.catalog);
  }

  /** An entity that is not a weapon, and 0, have the unarmed weapon. */
  of(item: Entity): Weapon<Kind> {
    const kind = this.kinds.at(item);
    return kind ? this.catalog.object(kind) : this.#rules.unarmed;
  }

  endSetup(): void {
    this.catalog.setupOver = true;
  }

  saveRows(rows: Rows): Contents {
    const types = this.kinds.saveRows(rows);
    return types ? new Map([["type", types]]) : EMPTY;
  }

  hash(): number {
    return this.kinds.hash();
  }

  load(contents: Contents, alive: Uint8Array): () => void {
    const kinds = loadChoices(field(contents, "type", "choices"), (name) => {
      const kind = this.catalog.find(name);
      checkWeapon(this.catalog.object(kind), this.#rules);
      return kind;
    });
    if (kinds.length > alive.length) throw new Error(`"type" has ${kinds.length} values, too many`);
    const count = Math.max(kinds.length, this.#world.ids.last + 1);
    return () => {
      for (let item = 0; item < count; item++) this.kinds.set(item, item < kinds.length ? kinds[item] : 0);
    };
  }
}
