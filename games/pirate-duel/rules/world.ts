import { World } from "keelson";
import { COMMAND_RULES, type Command } from "./commands.ts";
import type { Deck } from "./deck.ts";
import type { DuelEvent } from "./events.ts";

/** A duel's world, which knows its deck so that plugins can find it. */
export class DuelWorld extends World<DuelEvent, Command> {
  readonly deck: Deck;

  constructor(seed: string, capacity: number, deck: Deck) {
    super(seed, capacity, COMMAND_RULES);
    this.deck = deck;
  }
}

/** One rule of the duel. */
export interface DuelPlugin {
  (world: DuelWorld): unknown;
  /** The most entities that it needs at once, if it spawns any. */
  entities?(deck: Deck): number;
}
