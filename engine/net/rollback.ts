import { type RecordedRules, Recorder } from "../replay/recorder.ts";
import { MOST_TICKS } from "../replay/recording.ts";
import type { AnyCommand, Input } from "../sim/commands.ts";
import { type AnySimulation, type AnyWorld, worldOf } from "../sim/rules.ts";
import { InputLog, latestThatFit } from "./input-log.ts";
import { BadMessage, type TimedCommand } from "./messages.ts";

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
  readonly logs: readonly [InputLog, InputLog];
  readonly seat: number;
  /** The tick that the clock has reached. */
  now: number;
  rollbacks = 0;
  readonly #confirmed: AnyWorld;
  readonly #predicted: AnyWorld;
  readonly #firstTick: number;
  /** The commands that the predicted world has queued for itself. Any after these are the player's. */
  #selfQueued: Input[];
  #mispredicted = false;
  /** The tick in which the predicted world would finish. It waits before that tick until the ending is confirmed. */
  #predictedEnd = Infinity;

  constructor(rules: RecordedRules<Sim>, seed: string, setup: unknown, seat: number) {
    this.recorder = new Recorder(rules, seed, setup);
    // The two sides compare a checksum of every tick anyway.
    this.recorder.checksums.everyTick = true;
    this.predicted = rules.start(seed, setup);
    const [confirmed, predicted] = [this.recorder.world, worldOf(this.predicted)];
    predicted.inputs.allowOnly(rules.commands);
    [this.#confirmed, this.#predicted, this.seat] = [confirmed, predicted, seat];
    this.now = this.#firstTick = confirmed.tick;
    this.logs = [new InputLog(this.now + INPUT_DELAY), new InputLog(this.now + INPUT_DELAY)];
    this.#selfQueued = predicted.inputs.all();
    // Rewind once now, so that a world which cannot be rolled back throws before the game starts.
    this.#rewind();
    const listen = predicted.listen.bind(predicted);
    predicted.listen = (listener) => {
      if (!predicted.inputs.midTick)
        throw new Error("A rollback would repeat this world's events: listen to session.confirmed.world.");
      listen(listener);
    };
  }

  get own(): InputLog {
    return this.logs[this.seat];
  }

  /** Whether the clock must wait for the other seat. */
  get stalled(): boolean {
    return this.now >= this.logs[1 - this.seat].known + MOST_PREDICTED;
  }

  /** Whether a recording could hold no more. It counts from the start, so a side that has rejoined agrees. */
  get full(): boolean {
    return this.#confirmed.tick - this.#firstTick >= MOST_TICKS || this.logs.some(({ full }) => full);
  }

  /** Advances the clock by a tick, and logs the commands that the player has given since the last one. */
  tick(): void {
    this.own.append(latestThatFit(this.#takePlayerCommands()));
    this.now++;
  }

  /** Adds a seat's commands up to the tick `to`. */
  learn(seat: number, to: number, given: readonly TimedCommand[]): void {
    const first = this.logs[seat].extend(to, given, (command) => {
      try {
        return this.#confirmed.inputs.check(command, seat);
      } catch {
        throw new BadMessage("a command that this game does not have");
      }
    });
    // While it waits for an ending, the next tick has been predicted too.
    this.#mispredicted ||= first < this.#predicted.tick + Number(this.#predicted.tick === this.#predictedEnd);
  }

  /** Steps the confirmed world once if possible, and returns whether it did. */
  confirm(): boolean {
    const { tick, over } = this.#confirmed;
    if (over || tick >= this.#knownUpTo) return false;
    this.#feed(this.#confirmed);
    this.recorder.step();
    return true;
  }

  /** Brings the predicted world up to the clock. If it was wrong, it restarts from the confirmed one. */
  predict(): void {
    const given = this.#takePlayerCommands();
    const confirmed = this.#confirmed;
    if (this.#mispredicted) this.rollbacks++;
    if (
      this.#mispredicted ||
      confirmed.tick > this.#predictedEnd ||
      (confirmed.over && !this.#predicted.over)
    ) {
      this.#mispredicted = false;
      this.#predictedEnd = Infinity;
      this.#rewind();
    }
    this.#runUpTo(this.now);
    for (const command of given) this.#predicted.command(command, this.seat);
  }

  /** Jumps to the end of the logs. Only the predicted world runs, so that listeners get no event twice. */
  catchUp(): void {
    const { own } = this;
    while (own.known < this.logs[1 - this.seat].known) own.append([]);
    this.now = own.known - INPUT_DELAY;
    this.#takePlayerCommands();
    this.#runUpTo(this.#knownUpTo);
    if (this.#predicted.tick > this.#confirmed.tick) this.#confirmed.restore(this.#predicted.snapshot());
  }

  get #knownUpTo(): number {
    return Math.min(this.now, this.logs[0].known, this.logs[1].known);
  }

  #runUpTo(tick: number): void {
    const world = this.#predicted;
    while (world.tick < Math.min(tick, this.#predictedEnd) && !world.over) {
      this.#feed(world);
      world.step();
      if (!world.over) continue;
      this.#predictedEnd = world.tick - 1;
      this.#rewind();
    }
    this.#selfQueued = world.inputs.all();
  }

  #rewind(): void {
    this.#predicted.snapshots.rewind(this.#confirmed.snapshots.copy());
  }

  #feed(world: AnyWorld): void {
    for (const [seat, log] of this.logs.entries())
      for (const command of log.at(world.tick)) world.command(command, seat);
  }

  /** Removes the player's commands from the predicted world and returns them, since they apply in a later tick. */
  #takePlayerCommands(): AnyCommand[] {
    const inputs = this.#predicted.inputs;
    const all = inputs.all();
    if (all.length === this.#selfQueued.length) return [];
    const own = (list: readonly Input[]): AnyCommand[] =>
      list.filter(([seat]) => seat === this.seat).map(([, command]) => command);
    const given = own(all).slice(own(this.#selfQueued).length);
    inputs.replace(this.#selfQueued);
    if (given.length < all.length - this.#selfQueued.length)
      throw new RangeError(`This side of the session commands only seat ${this.seat}.`);
    return given;
  }
}
