import { type Combat, type Entity, type Movement, type System, TICKS_PER_ROUND, type Timer } from "keelson";
import type { DuelWorld, Ending, Outcome } from "./events.ts";
import { Beaten, type Roster, Sailor } from "./roster.ts";

/** The three ways out of a duel: death, surrender and the boat. It ends when one team is left, or none. */
export class Endings {
  /** Runs after the tick's blows have landed. */
  readonly system: System;
  readonly flight: Timer;
  readonly surrender: Timer;
  readonly #world: DuelWorld;
  readonly #roster: Roster;
  readonly #movement: Movement;
  readonly #state: { ending: Ending | null };
  /** Runs for no time: it has the duel judged once all of the tick's blows have landed. */
  readonly #judging: Timer;

  constructor(world: DuelWorld, roster: Roster, combat: Combat, movement: Movement) {
    this.#world = world;
    this.#roster = roster;
    this.#movement = movement;
    this.#state = world.state<{ ending: Ending | null }>("duel", { ending: null });
    this.flight = world.timer("flight");
    this.surrender = world.timer("surrender");
    this.#judging = world.timer("judging");
    const dice = world.random("escape");
    const { dexterity } = combat.stats;
    // A fighter who is despawned counts as dead.
    world.onRemove(Sailor, (gone) => {
      this.#beat(gone, "death");
      for (const fighter of roster.standing()) this.#judging.start(fighter, 0);
      if (roster.standing().length > 0 || world.over) return;
      // Nobody is left to run a timer for.
      this.#judge("death");
      this.finish();
    });

    let unjudged: Outcome | undefined;
    const leave = (fighter: Entity, by: Outcome): void => {
      this.#beat(fighter, by);
      unjudged = by;
    };
    const judge = (): void => {
      if (unjudged) this.#judge(unjudged);
      unjudged = undefined;
    };
    const { by } = world.store(Beaten);
    const deaths = this.#judging.system((one) => this.#judge(world.has(one, Beaten) ? by.get(one) : "death"));
    const surrenders = this.surrender.system((fighter) => this.result || leave(fighter, "surrender"));
    const escapes = this.flight.system((fighter) => {
      if (this.result) return;
      const roll = dice.rollFor(fighter, world.tick, 20);
      const success = roll <= dexterity[fighter];
      world.emit({ type: "escape", fighter, success, roll });
      if (success) leave(fighter, "escape");
    });

    // The first of the three to decide the duel stands.
    const endings: System = () => {
      deaths();
      surrenders();
      judge();
      escapes();
      judge();
    };
    this.system = endings;
  }

  get result(): Ending | null {
    return this.#state.ending;
  }

  /** Whether the duel is decided, in favour of `fighter`'s team. */
  won(fighter: Entity): boolean {
    const winner = this.result?.winner;
    return typeof winner === "number" && !this.#roster.foes(winner, fighter);
  }

  die(fighter: Entity): void {
    this.#beat(fighter, "death");
    this.#judging.start(fighter, 0);
  }

  /** An escape by way of the sea. */
  swim(fighter: Entity): void {
    this.#beat(fighter, "escape");
    this.#judging.start(fighter, 0);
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

  /** Runs last, so that a captain gets a parting word in before the `end` event. */
  readonly finish: System = () => {
    if (!this.result) return;
    this.#world.emit(this.result);
    this.#world.finish();
  };

  /** Takes `fighter` out of the fight, and out of everyone's way. */
  #beat(fighter: Entity, by: Outcome): void {
    if (!this.#roster.stands(fighter)) return;
    this.#world.add(fighter, Beaten, { by });
    this.flight.cancel(fighter);
    this.surrender.cancel(fighter);
    this.#movement.put(fighter, this.#movement.position(fighter));
    this.#world.emit({ type: "beaten", fighter, by });
  }

  #judge(outcome: Outcome): void {
    const standing = this.#roster.standing().filter((fighter) => !this.#roster.follows(fighter));
    for (const fighter of standing) if (this.#roster.foes(fighter, standing[0])) return;
    this.#state.ending ??= { type: "end", outcome, winner: standing[0] ?? null };
  }
}
