import { type Combat, type Entity, type System, TICKS_PER_ROUND, type Timer } from "keelson";
import type { DuelWorld, Ending, Outcome } from "./protocol.ts";

/** The three ways out of a duel: death, surrender and the boat. */
export class Endings {
  /** Runs after the tick's blows have landed. */
  readonly system: System;
  readonly flight: Timer;
  readonly surrender: Timer;
  result: Ending | undefined;
  readonly #world: DuelWorld;

  constructor(world: DuelWorld, combat: Combat, fighters: readonly [Entity, Entity]) {
    this.#world = world;
    this.flight = world.timer();
    this.surrender = world.timer();
    const dice = world.random("escape");
    const { hp, dexterity } = combat.stats;

    /** The first outcome of a tick stands, and it has no winner if it befalls both. */
    const leave = (fighter: Entity, outcome: Outcome): void => {
      if (!this.result) this.result = { type: "end", outcome, winner: fighters[0] + fighters[1] - fighter };
      else if (this.result.outcome === outcome) this.result = { type: "end", outcome, winner: null };
    };
    const surrenders = this.surrender.system((fighter) => leave(fighter, "surrender"));
    const escapes = this.flight.system((fighter) => {
      if (this.result && this.result.outcome !== "escape") return;
      const roll = dice.rollFor(fighter, world.tick, 20);
      const success = roll <= dexterity[fighter];
      world.emit({ type: "escape", fighter, success, roll });
      if (success) leave(fighter, "escape");
    });

    this.system = () => {
      for (const fighter of fighters) if (hp[fighter] === 0) leave(fighter, "death");
      surrenders();
      escapes();
    };
  }

  flee(fighter: Entity): void {
    if (this.flight.running(fighter)) return;
    this.flight.start(fighter, TICKS_PER_ROUND);
    this.#world.emit({ type: "fleeing", fighter });
  }

  yield(fighter: Entity): void {
    this.flight.cancel(fighter);
    this.surrender.start(fighter, TICKS_PER_ROUND);
    this.#world.emit({ type: "yielding", fighter });
  }

  /** Runs last, so that the captain gets a parting word in before the `end` event. */
  readonly curtain: System = () => {
    if (!this.result) return;
    this.#world.emit(this.result);
    this.#world.finish();
  };
}
