import type { Entity } from "../ecs/component.ts";
import type { WorldWith } from "../sim/world.ts";
import { loadChoices } from "../snapshot/arrays.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { KindArray } from "../snapshot/kind-array.ts";
import { type Contents, EMPTY, field, type Section } from "../snapshot/section.ts";
import { checkWeapon } from "./rule-set.ts";
import type { Weapon } from "./tables.ts";

interface Rules<Kind extends string> {
  reloadTicks(weapon: Weapon<Kind>): number;
  readonly unarmed: Weapon<Kind>;
}

/** What kind of weapon each item is. Each item refers to its own object, so there is no limit on how many types there are. */
export class WeaponTypes<Kind extends string> implements Section {
  readonly catalog = new Catalog<Weapon<Kind>>();
  /** By entity. An entity that is not a weapon, and 0, have the unarmed weapon. */
  readonly of: Weapon<Kind>[];
  readonly #rules: Rules<Kind>;
  readonly #kinds: KindArray<Weapon<Kind>>;

  constructor(world: WorldWith, rules: Rules<Kind>) {
    this.#rules = rules;
    this.of = new Array<Weapon<Kind>>(world.capacity + 1).fill(rules.unarmed);
    this.#kinds = new KindArray(this.catalog, world.capacity + 1);
    world.sections.add("weapon types", this);
    this.catalog.join(world);
  }

  set(item: Entity, weapon: Weapon<Kind>): void {
    this.#kinds.set(item, this.catalog.kindOf(weapon));
    this.of[item] = weapon;
  }

  clear(item: Entity): void {
    this.#kinds.set(item, 0);
    this.of[item] = this.#rules.unarmed;
  }

  begin(): void {
    this.catalog.endSetup();
  }

  assertRestorable(): void {
    this.#kinds.assertRestorable("gear.declare");
  }

  save(): Contents {
    const types = this.#kinds.save();
    return types ? new Map([["type", types]]) : EMPTY;
  }

  hash(): number {
    return this.#kinds.hash();
  }

  load(contents: Contents, alive: Uint8Array): () => void {
    const kinds = loadChoices(field(contents, "type", "choices"), (name) => {
      const kind = this.catalog.find(name);
      checkWeapon(this.catalog.object(kind), this.#rules);
      return kind;
    });
    if (kinds.length > alive.length) throw new Error(`"type" has ${kinds.length} values, too many`);
    return () => {
      for (let item = 0; item < this.of.length; item++) {
        const kind = item < kinds.length ? kinds[item] : 0;
        this.of[item] = kind ? this.catalog.object(kind) : this.#rules.unarmed;
        this.#kinds.set(item, kind);
      }
    };
  }
}
