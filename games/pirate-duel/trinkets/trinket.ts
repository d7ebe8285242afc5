import type { Entity } from "keelson";
import type { Duel } from "../rules/duel.ts";
import type { Handlers } from "../rules/hooks.ts";
import type { Knacks } from "../rules/roster.ts";

type Gear = "blade" | "gun" | "axe" | "whip" | "light armour" | "heavy armour";

/** What a trinket's `effect` is given, once for each duel. */
interface Wearing<K extends Knacks = Knacks> {
  readonly duel: Duel;
  readonly knacks: K;
  /** Adds a handler to a rule's hook or modifier. It runs only for fighters who wear this trinket. */
  on<Handler>(hook: () => Handlers<Handler>, handler: NoInfer<Handler>): void;
  /** Spends one of the wearer's limited uses, and says so in the log. Returns false if none is left. */
  spend(wearer: Entity): boolean;
}

/** A trinket changes tactics. It never changes a chance to hit, a die, a reload, a weapon change or the carrying limit. */
export interface Trinket<K extends Knacks = Knacks> {
  /** What it does, in a line of up to 70 cells. */
  readonly description: string;
  /**
   * Its numbers, at least one, under names that no other trinket has. A saved fight knows who wears it by the
   * first name, and bots are shown them all, so never rename one. Times are in ticks, and shares in per cent.
   */
  readonly knacks: K;
  /** The id of the captain who wears it on a voyage. It is among their spoils, and never in a shop or a hoard. */
  readonly captain?: string;
  /** It is offered only to a pirate who has this gear, or this kind of fight ahead. It works only while that gear is in use. */
  readonly needs?: Gear | "crew" | "crew by night";
  /**
   * The log's line for each use, for the wearer and for a foe. A trinket that has one can call `spend`, as many
   * times in a fight as its first knack says.
   */
  readonly useMessage?: { readonly own: string; foe?(nickname: string): string };
  /** What it does in a fight. */
  effect?(wearing: Wearing<K>): void;
  /** What it does to the gold that a pirate carries home. */
  gold?(amount: number, knacks: K): number;
  /** What it does to a price in port. */
  price?(amount: number, knacks: K): number;
  /** What it does to the wounds that a pirate has after a win. */
  wounds?(amount: number, knacks: K): number;
}

/** Checks an entry's types, so that its effect knows its knacks. */
export const trinket = <K extends Knacks>(entry: Trinket<K>): Trinket => entry;

export const lessBy = (amount: number, percent: number): number =>
  Math.round((amount * (100 - percent)) / 100);
