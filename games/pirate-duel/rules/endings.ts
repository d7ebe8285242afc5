import { type Entity, type Movement, TICKS_PER_ROUND, type Timer } from "keelson";
import type { Cause, Outcome } from "../content/vocabulary.ts";
import { combatPlugin, onDeath } from "./combat.ts";
import type { Ending } from "./events.ts";
import { hook, modifier } from "./hooks.ts";
import { movementPlugin, onStep } from "./movement.ts";
import { Beaten, Duelist, type Roster, rosterPlugin } from "./roster.ts";
import type { DuelWorld } from "./world.ts";

/** The duel is decided, and its `end` event is about to be sent. */
export const onDecided = hook<[], Ending>();
/** Whether a fighter wins by rowing away. */
export const escapeWins = modifier<boolean>();
/** A foe of this fighter has been beaten. */
export const onFoeBeaten = hook<[cause: Cause | undefined]>();

export const endingsPlugin = (world: DuelWorld): Endings => new Endings(world);

/** The three ways out of a duel: death, surrender and escape. It ends when one team is left, or none. */
export class Endings {
  readonly flight: Timer;
  readonly surrender: Timer;
  readonly #world: DuelWorld;
  readonly #roster: Roster;
  readonly #movement: Movement;
  readonly #state: { ending: Ending | null };
  /** Fires in the "end" phase of the same tick, so that the duel is judged once all of the tick's blows have landed. */
  readonly #judging: Timer;
  readonly #winning: Timer;
  /** Set within a tick, from a surrender or an escape until the duel is judged. */
  #unjudged: Outcome | undefined;

  constructor(world: DuelWorld) {
    const roster = world.use(rosterPlugin);
    const { stats, gear } = world.use(combatPlugin);
    const { by } = world.store(Beaten);
    const dice = world.random("escape");
    this.#world = world;
    this.#roster = roster;
    this.#movement = world.use(movementPlugin);
    this.#state = world.state<{ ending: Ending | null }>("duel", { ending: null });

    // Deaths are judged first, then surrenders, then escapes. The first to decide the duel stands.
    this.#judging = world.timer("judging", "end", (one) =>
      this.#judge(world.has(one, Beaten) ? by.get(one) : "death"),
    );
    this.surrender = world.timer("surrender", "end", (fighter) => this.#leave(fighter, "surrender"));
    const judgeSurrenders = (): void => this.#judgeLeavers();
    world.schedule("end", judgeSurrenders);
    this.#winning = world.timer("winning", "end", (fighter) => this.#award(fighter, "surrender"));
    this.flight = world.timer("flight", "end", (fighter) => {
      if (this.result) return;
      const roll = dice.rollFor(fighter, world.tick, 20);
      const success = roll <= stats.dexterity[fighter];
      world.emit({ type: "escape", fighter, success, roll });
      if (!success) this.flight.start(fighter, TICKS_PER_ROUND);
      else if (world.use(escapeWins).apply(fighter, false)) this.#award(fighter, "escape");
      else this.#leave(fighter, "escape");
    });
    const ending = (): void => {
      this.#judgeLeavers();
      if (!this.result) return;
      world.use(onDecided).run(this.result);
      this.#finish();
    };
    world.schedule("end", ending);

    world.use(onDeath).add((fighter, killer) => {
      const armed = killer !== 0 && world.has(killer, Duelist);
      const cause = !armed ? "hazard" : roster.foes(killer, fighter) ? gear.wielded(killer).kind : "friend";
      this.remove(fighter, "death", cause);
    });
    world.use(onStep).add((fighter) => this.flight.cancel(fighter));
    // A fighter who is despawned counts as dead.
    world.onRemove(Duelist, (gone) => {
      this.#beat(gone, "death");
      for (const fighter of roster.standing()) this.#judging.start(fighter, 0);
      if (roster.standing().length > 0 || world.over) return;
      // Nobody is left to hold the timer, so judge now.
      this.#judge("death");
      this.#finish();
    });
  }

  get result(): Ending | null {
    return this.#state.ending;
  }

  /** Whether the duel is decided, in favour of `fighter`'s team. */
  won(fighter: Entity): boolean {
    const winner = this.result?.winner;
    return typeof winner === "number" && !this.#roster.foes(winner, fighter);
  }

  /** Takes `fighter` out of the duel at once, which is judged at the end of the tick. */
  remove(fighter: Entity, by: Outcome, cause?: Cause): void {
    this.#beat(fighter, by, cause);
    this.#judging.start(fighter, 0);
  }

  /** The other side surrenders at the end of the tick, if `fighter` is still standing then. */
  win(fighter: Entity): void {
    this.#winning.start(fighter, 0);
  }

  /** Starts rowing. A roll follows each round, until one succeeds or the fighter does something else. */
  flee(fighter: Entity): void {
    if (this.flight.running(fighter)) return;
    this.flight.start(fighter, TICKS_PER_ROUND);
    this.#world.emit({ type: "fleeing", fighter });
  }

  yield(fighter: Entity): void {
    this.surrender.start(fighter, TICKS_PER_ROUND);
    this.#world.emit({ type: "yielding", fighter });
  }

  #finish(): void {
    if (this.result) this.#world.emit(this.result);
    this.#world.finish();
  }

  #award(winner: Entity, outcome: Outcome): void {
    if (this.#roster.stands(winner)) this.#state.ending ??= { type: "end", outcome, winner };
  }

  #leave(fighter: Entity, by: Outcome): void {
    if (this.result) return;
    this.#beat(fighter, by);
    this.#unjudged = by;
  }

  #judgeLeavers(): void {
    if (this.#unjudged) this.#judge(this.#unjudged);
    this.#unjudged = undefined;
  }

  /** Marks `fighter` as beaten. They stay on their cell, but no longer block it. */
  #beat(fighter: Entity, by: Outcome, cause?: Cause): void {
    if (!this.#roster.stands(fighter)) return;
    this.#world.add(fighter, Beaten, { by, cause: cause ?? "none" });
    this.flight.cancel(fighter);
    this.surrender.cancel(fighter);
    this.#movement.put(fighter, this.#movement.position(fighter));
    this.#world.emit({ type: "beaten", fighter, by, ...(cause && { cause }) });
    for (const other of this.#roster.standing())
      if (this.#roster.foes(other, fighter)) this.#world.use(onFoeBeaten).run(other, cause);
  }

  #judge(outcome: Outcome): void {
    const standing = this.#roster.standing().filter((fighter) => !this.#roster.follows(fighter));
    for (const fighter of standing) if (this.#roster.foes(fighter, standing[0])) return;
    this.#state.ending ??= { type: "end", outcome, winner: standing[0] ?? null };
  }
}
