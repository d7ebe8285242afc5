import type { Entity, Screen } from "keelson";
import type { Duel } from "../../../duel/duel.ts";
import type { Gambit } from "../../../duel/protocol.ts";
import { BLACK, GOLD, PALE } from "../../palette.ts";

const SHOWN = 5;

/** The corners of the deck: the foe's latest openers, from which to read the next, and whether this is practice. */
export class HabitsView {
  #openers: readonly Gambit[] = [];

  constructor(duel: Duel, viewer: Entity) {
    duel.world.listen((event) => {
      if (event.type !== "exchange" || event.target !== viewer || event.move === "shot") return;
      // A blow at an opening is no choice, and so no part of a routine.
      if (event.against !== "open" && event.against !== "staggered")
        this.#openers = [...this.#openers, event.move].slice(-SHOWN);
    });
    duel.world.onRestore(() => {
      this.#openers = [];
    });
  }

  draw(screen: Screen, practice: boolean): void {
    const label = practice ? " PRACTICE " : "";
    screen.text(0, 0, label, BLACK, GOLD);
    if (this.#openers.length === 0) return;
    const moves = ` ${this.#openers.join(" ")} `;
    const text = label.length + moves.length + 12 > screen.width ? moves : ` Foe so far:${moves}`;
    screen.text(screen.width - text.length, 0, text, PALE, BLACK);
  }
}
