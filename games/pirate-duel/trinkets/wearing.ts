import { component, type Entity, type Store } from "keelson";
import type { Charm, DuelWorld } from "../rules/events.ts";
import type { Roster } from "../rules/roster.ts";

/** How often each has worked in this fight. */
export const Charmed = component("charmed", {
  warnings: Uint8Array,
  barbs: Uint8Array,
  bullying: Uint8Array,
  reprieves: Uint8Array,
  swigs: Uint8Array,
});

/** The knacks that work only so many times a fight. */
export class Charms {
  readonly #world: DuelWorld;
  readonly #roster: Roster;
  readonly #spent: Store<typeof Charmed.fields>;

  constructor(world: DuelWorld, roster: Roster) {
    this.#world = world;
    this.#roster = roster;
    this.#spent = world.store(Charmed);
  }

  /** False if `fighter` has none left. */
  spend(fighter: Entity, charm: Charm): boolean {
    if (this.#spent[charm][fighter] >= (this.#roster.knacks(fighter)[charm] ?? 0)) return false;
    this.#spent[charm][fighter]++;
    this.#world.emit({ type: "charm", fighter, charm });
    return true;
  }
}
