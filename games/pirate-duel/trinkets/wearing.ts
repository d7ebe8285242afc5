// Who wears which trinket, and the plugin that gives each its effect.

import { type Armor, component, type Entity, type Weapon } from "keelson";
import type { Captain } from "../content/captains.ts";
import { duelPlugin } from "../rules/duel.ts";
import type { Knacks } from "../rules/roster.ts";
import type { DuelWorld } from "../rules/world.ts";
import type { Trinket } from "./trinket.ts";
import { TRINKET_NAMES, TRINKETS, type TrinketName } from "./trinkets.ts";

/** How many a pirate can wear at once. The rest stay in the sea chest. */
export const MOST_WORN = 6;

const ENTRIES = TRINKET_NAMES.map((name) => ({
  name,
  ...TRINKETS[name],
  key: Object.keys(TRINKETS[name].knacks)[0],
}));

/** For each trinket with limited uses, how often a fighter has used it in this fight. */
const UsesSpent = component(
  "charmed",
  Object.fromEntries(ENTRIES.filter(({ useMessage }) => useMessage).map(({ key }) => [key, Uint8Array])),
);

export function knacksOf(worn: readonly TrinketName[]): Knacks {
  return Object.assign({}, ...worn.map((name) => TRINKETS[name].knacks));
}

/** Whether this armour and this weapon are the gear that a trinket needs, if it needs any. */
export function suits(needs: Trinket["needs"], armor: Armor, weapon: Pick<Weapon, "name" | "kind">): boolean {
  if (needs === undefined || needs === "crew" || needs === "crew by night") return true;
  const weight = armor === "chain" || armor === "plate" ? "heavy armour" : "light armour";
  return needs === weight || needs === weapon.kind || needs === weapon.name;
}

/** The trinket that a captain wears on a voyage. */
export function trinketOf({ id }: Captain): TrinketName {
  const entry = ENTRIES.find(({ captain }) => captain === id);
  if (!entry) throw new Error(`No trinket names ${id} as its captain.`);
  return entry.name;
}

export function trinketsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const usesSpent = duel.roster.giveEveryone(UsesSpent);
  for (const { name, key, knacks, needs, effect } of ENTRIES) {
    const wears = (fighter: Entity): boolean =>
      duel.roster.knacks(fighter)?.[key] !== undefined &&
      suits(needs, duel.roster.pirate(fighter).armor, duel.weapon(fighter));
    effect?.({
      duel,
      knacks,
      on: (hook, handler) => world.use(hook).add(handler, wears),
      spend(fighter) {
        const spent = usesSpent[key];
        if (!spent) throw new Error(`The ${name} needs a useMessage, to have limited uses.`);
        if (spent[fighter] >= Number(knacks[key])) return false;
        spent[fighter]++;
        world.emit({ type: "trinket", fighter, trinket: name });
        return true;
      },
    });
  }
}
