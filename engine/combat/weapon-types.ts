import type { Entity } from "../core/ecs/component.ts";
import { loadChoices, overwrite, saveChoices, trimmed } from "../core/state/arrays.ts";
import { assertRestorable, Catalog } from "../core/state/catalog.ts";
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
  readonly #world: WorldWith;
  readonly #rules: Rules;
  readonly #kinds: Uint32Array;

  constructor(world: WorldWith, rules: Rules) {
    this.#world = world;
    this.#rules = rules;
    this.of = new Array<Weapon>(world.capacity + 1).fill(rules.unarmed);
    this.#kinds = new Uint32Array(world.capacity + 1);
    world.$sections.add("weapon types", this);
    this.catalog.join(world);
  }

  set(item: Entity, weapon: Weapon): void {
    this.#kinds[item] = this.catalog.kindOf(weapon);
    this.of[item] = weapon;
  }

  clear(item: Entity): void {
    this.#kinds[item] = 0;
    this.of[item] = this.#rules.unarmed;
  }

  begin(): void {
    this.catalog.settle();
  }

  assertRestorable(): void {
    assertRestorable(field(this.save(), "type", "choices")?.names ?? [], "gear.declare");
  }

  save(): Contents {
    const kinds = trimmed(this.#kinds, this.#world.$ids.last + 1);
    return kinds ? new Map([["type", saveChoices(kinds, this.catalog.name)]]) : EMPTY;
  }

  load(contents: Contents): () => void {
    const kinds = loadChoices(field(contents, "type", "choices"), (name) => {
      const kind = this.catalog.find(name);
      checkWeapon(this.catalog.object(kind), this.#rules);
      return kind;
    });
    const fill = overwrite(this.#kinds, kinds, "type");
    return () => {
      for (let item = 0; item < this.of.length; item++) {
        const kind = item < kinds.length ? kinds[item] : 0;
        this.of[item] = kind ? this.catalog.object(kind) : this.#rules.unarmed;
      }
      fill();
    };
  }
}
