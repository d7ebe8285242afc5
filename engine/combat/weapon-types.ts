import type { Entity } from "../core/ecs/component.ts";
import { loadChoices } from "../core/state/arrays.ts";
import { Catalog } from "../core/state/catalog.ts";
import { Kinds } from "../core/state/kinds.ts";
import { type Contents, EMPTY, field, type Section } from "../core/state/section.ts";
import type { WorldWith } from "../core/world.ts";
import { type CombatRules, checkWeapon } from "./rule-set.ts";
import type { Weapon } from "./tables.ts";

type Rules = Pick<CombatRules, "reloadTicks" | "unarmed">;

/** What kind of weapon each item is. An item holds its own object, so no table of them can fill up. */
export class WeaponTypes implements Section {
  readonly catalog = new Catalog<Weapon>();
  /** By entity. Whatever is no weapon counts as the bare hand, and so does 0. */
  readonly of: Weapon[];
  readonly #rules: Rules;
  readonly #kinds: Kinds<Weapon>;

  constructor(world: WorldWith, rules: Rules) {
    this.#rules = rules;
    this.of = new Array<Weapon>(world.capacity + 1).fill(rules.unarmed);
    this.#kinds = new Kinds(this.catalog, world.capacity + 1);
    world.$sections.add("weapon types", this);
    this.catalog.join(world);
  }

  set(item: Entity, weapon: Weapon): void {
    this.#kinds.set(item, this.catalog.kindOf(weapon));
    this.of[item] = weapon;
  }

  clear(item: Entity): void {
    this.#kinds.set(item, 0);
    this.of[item] = this.#rules.unarmed;
  }

  begin(): void {
    this.catalog.settle();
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
