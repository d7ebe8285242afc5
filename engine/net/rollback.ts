import { Recorder } from "../replay/recorder.ts";
import { MOST_TICKS } from "../replay/recording.ts";
import type { AnyCommand, Input } from "../sim/commands.ts";
import { type AnySimulation, type AnyWorld, worldOf } from "../sim/rules.ts";
import { Ledger, latestThatFit } from "./ledger.ts";
import { BadMessage, type Given } from "./messages.ts";

/** A command takes effect this many ticks after it is given, which avoids the shortest rollbacks. */
export const INPUT_DELAY = 2;
/** How many ticks the prediction may run ahead: enough for a round trip of 400 ms with heavy jitter. */
export const MOST_PREDICTED = 20;

/**
 * Holds two worlds for one run. The confirmed world steps only when both seats' commands are known, so it is never
 * rolled back. The predicted world runs ahead, assuming that the other seat gives no commands.
 */
export class Rollback<Sim extends AnySimulation> {
  /** Records the confirmed world. */
  readonly recorder: Recorder<Sim>;
  readonly predicted: Sim;
  readonly ledgers: readonly [Ledger, Ledger];
  readonly seat: number;
  /** The tick that the clock has reached. */
  now: number;
  rollbacks = 0;
  readonly #sure: AnyWorld;
  readonly #guess: AnyWorld;
  readonly #firstTick: number;
  /** The commands that the predicted world has queued for itself. Any after these are the player's. */
  #carried: Input[];
  #guessedWrong = false;
  /** The tick in which the predicted world would finish. It waits before that tick until the ending is confirmed. */
  #brink = Infinity;

  constructor(
    rules: ConstructorParameters<typeof Recorder<Sim>>[0],
    seed: string,
    setup: unknown,
    seat: number,
  ) {
    this.recorder = new Recorder(rules, seed, setup);
    this.predicted = rules.start(seed, setup);
    const [sure, guess] = [this.recorder.world, worldOf(this.predicted)];
    guess.inputs.allowOnly(rules.commands);
    [this.#sure, this.#guess, this.seat] = [sure, guess, seat];
    this.now = this.#firstTick = sure.tick;
    this.ledgers = [new Ledger(this.now + INPUT_DELAY), new Ledger(this.now + INPUT_DELAY)];
    this.#carried = guess.inputs.all();
    // Rewind once now, so that a world which cannot be rolled back throws before the game starts.
    this.#rewind();
    const listen = guess.listen.bind(guess);
    guess.listen = (listener) => {
      if (!guess.inputs.midTick)
        throw new Error("A rollback would repeat this world's events: listen to session.confirmed.world.");
      listen(listener);
    };
  }

  get own(): Ledger {
    return this.ledgers[this.seat];
  }

  /** Whether the clock must wait for the other seat. */
  get stalled(): boolean {
    return this.now >= this.ledgers[1 - this.seat].known + MOST_PREDICTED;
  }

  /** Whether a recording could hold no more. It counts from the start, so a side that has rejoined agrees. */
  get full(): boolean {
    return this.#sure.tick - this.#firstTick >= MOST_TICKS || this.ledgers.some(({ full }) => full);
  }

  /** Advances the clock by a tick, and logs the commands that the player has given since the last one. */
  tick(): void {
    this.own.seal(latestThatFit(this.#takeGiven()));
    this.now++;
  }

  /** Adds a seat's commands up to the tick `to`. */
  learn(seat: number, to: number, given: readonly Given[]): void {
    const first = this.ledgers[seat].extend(to, given, (command) => {
      try {
        return this.#sure.inputs.check(command, seat);
      } catch {
        throw new BadMessage("a command that this game does not have");
      }
    });
    // While it waits for an ending, the next tick has been predicted too.
    this.#guessedWrong ||= first < this.#guess.tick + Number(this.#guess.tick === this.#brink);
  }

  /** Steps the confirmed world once if possible, and returns whether it did. */
  confirm(): boolean {
    const { tick, over } = this.#sure;
    if (over || tick >= this.#sureUpTo) return false;
    this.#feed(this.#sure);
    this.recorder.step();
    return true;
  }

  /** Brings the predicted world up to the clock. If it was wrong, it restarts from the confirmed one. */
  predict(): void {
    const given = this.#takeGiven();
    const sure = this.#sure;
    if (this.#guessedWrong) this.rollbacks++;
    if (this.#guessedWrong || sure.tick > this.#brink || (sure.over && !this.#guess.over)) {
      this.#guessedWrong = false;
      this.#brink = Infinity;
      this.#rewind();
    }
    this.#runUpTo(this.now);
    for (const command of given) this.#guess.command(command, this.seat);
  }

  /** Jumps to the end of the logs. Only the predicted world runs, so that listeners get no event twice. */
  catchUp(): void {
    const { own } = this;
    while (own.known < this.ledgers[1 - this.seat].known) own.seal([]);
    this.now = own.known - INPUT_DELAY;
    this.#takeGiven();
    this.#runUpTo(this.#sureUpTo);
    if (this.#guess.tick > this.#sure.tick) this.#sure.restore(this.#guess.snapshot());
  }

  get #sureUpTo(): number {
    return Math.min(this.now, this.ledgers[0].known, this.ledgers[1].known);
  }

  #runUpTo(tick: number): void {
    const world = this.#guess;
    while (world.tick < Math.min(tick, this.#brink) && !world.over) {
      this.#feed(world);
      world.step();
      if (!world.over) continue;
      this.#brink = world.tick - 1;
      this.#rewind();
    }
    this.#carried = world.inputs.all();
  }

  #rewind(): void {
    this.#guess.rewind(this.#sure.copy());
  }

  #feed(world: AnyWorld): void {
    for (const [seat, ledger] of this.ledgers.entries())
      for (const command of ledger.at(world.tick)) world.command(command, seat);
  }

  /** Removes the player's commands from the predicted world and returns them, since they apply in a later tick. */
  #takeGiven(): AnyCommand[] {
    const inputs = this.#guess.inputs;
    const all = inputs.all();
    if (all.length === this.#carried.length) return [];
    const own = (list: readonly Input[]): AnyCommand[] =>
      list.filter(([seat]) => seat === this.seat).map(([, command]) => command);
    const given = own(all).slice(own(this.#carried).length);
    inputs.replace(this.#carried);
    if (given.length < all.length - this.#carried.length)
      throw new RangeError(`This side of the session commands only seat ${this.seat}.`);
    return given;
  }
}
