import * as v from "valibot";
import { type AnyCommand, type CommandRules, Commands } from "./commands.ts";
import { Dice } from "./dice.ts";
import type { Entity } from "./ecs/component.ts";
import { Entities } from "./ecs/entities.ts";
import { messageOf } from "./errors.ts";
import { hashBytes } from "./hash.ts";
import { whole } from "./limits.ts";
import type { Random } from "./random.ts";
import { bytesOf } from "./state/arrays.ts";
import { copyState } from "./state/copy.ts";
import { EMPTY, field, type Saved } from "./state/section.ts";
import { fitOrRefuse, misfit } from "./state/sections.ts";
import { readSnapshot, type Snapshot, writeSnapshot } from "./state/snapshot.ts";
import { ValuesSection } from "./state/values.ts";
import { type Probe, type System, Timer } from "./timer.ts";
import { SLOT_MASK, SLOTS } from "./wheel.ts";

const Tick = whole(0, 0x7fffffff);

/**
 * One simulation: entities, timers, dice and systems. It is a function of its seed and its commands.
 * `Event` is what its systems report, and `Command` is what a seat can ask for.
 */
export class World<Event = never, Command extends AnyCommand = never> extends Entities {
  /** @internal */
  readonly $inputs: Commands<Command>;
  /** @internal */
  $probe: Probe | undefined;
  readonly #dice: Dice;
  readonly #systems: System[] = [];
  readonly #tracked: (() => ArrayLike<number>)[] = [];
  readonly #listeners: ((event: Event) => void)[] = [];
  readonly #restoreHooks: (() => void)[] = [];
  readonly #parts = new Map<object, unknown[]>();
  /** Timers whose system has yet to run. It is soon empty, unless some are only ever read. */
  #unscheduled: Timer[] = [];
  /** For each slot of the timers' wheels, whether any may be due in it. */
  readonly #agenda = new Uint8Array(SLOTS);
  /** Every system so far is reactive. */
  #skipsIdleTicks = true;
  #tick = 0;
  #over = false;

  /**
   * `seed` is any text. `capacity` is the most entities that can exist at once. `commands` says which
   * the world takes, whether from the game or from a file.
   */
  constructor(seed: string, capacity: number, commands: CommandRules = {}) {
    super(capacity);
    this.#dice = new Dice(seed);
    this.$inputs = new Commands(commands);
    this.$sections.add("dice", this.#dice);
    this.$sections.add("commands", this.$inputs);
    this.$sections.add("time", {
      save: () =>
        new Map<string, Saved>([
          ["tick", { kind: "data", value: this.#tick }],
          ["over", { kind: "data", value: this.#over }],
        ]),
      load: (contents) => {
        const tick = v.parse(Tick, field(contents, "tick", "data")?.value);
        const over = v.parse(v.boolean(), field(contents, "over", "data")?.value);
        return () => {
          this.#tick = tick;
          this.#over = over;
        };
      },
    });
  }

  /** The tick being simulated, or the next one between steps. It counts from 0. */
  get tick(): number {
    return this.#tick;
  }

  /** True once `finish` has been called. */
  get over(): boolean {
    return this.#over;
  }

  /** Seat 0's commands for this tick, in the order given. */
  get commands(): readonly Command[] {
    return this.$inputs.read(0);
  }

  /** Whether anything listens. A hot system can check this before it builds an event. */
  get observed(): boolean {
    return this.#listeners.length > 0;
  }

  /** A seat's commands for this tick, in the order given. */
  commandsFrom(seat: number): readonly Command[] {
    return this.$inputs.read(seat);
  }

  /** Appends systems. Every tick runs them in this order. */
  schedule(...systems: System[]): void {
    this.scheduleReactive(...systems);
    if (systems.length > 0) this.#skipsIdleTicks = false;
  }

  /**
   * Like `schedule`, for systems that act only on a command or a timer. While a world has no other kind,
   * it passes over each tick that has neither.
   */
  scheduleReactive(...systems: System[]): void {
    for (const system of systems) this.#systems.push(this.$inputs.attribute("system", system));
  }

  /** A new timer, with room for one deadline per entity. Snapshots match timers by name, or else by order. */
  timer(name?: string): Timer {
    const timer = new Timer(this, typeof name === "string" ? `timer ${name}` : "timer", this.#agenda);
    this.#unscheduled.push(timer);
    this.$parts(Timer).push(timer);
    return timer;
  }

  /** The named stream of this world's dice. Its rolls are state, so views must not make any. */
  random(stream: string): Random {
    return this.#dice.stream(stream);
  }

  /**
   * Makes `values` part of the world, and returns it: `world.state("run", { depth: 1 })`. Its fields are
   * plain data, which a restore replaces, or typed arrays, which a restore fills.
   */
  state<T extends object>(name: string, values: T): T {
    if (this.$sections.has(`state ${name}`)) throw new Error(`There is already a state named "${name}".`);
    this.$sections.add(`state ${name}`, new ValuesSection(name, values));
    return values;
  }

  /** Adds numbers to the checksum. Nothing can write them back, so this rules out snapshots: prefer `state`. */
  track(read: () => ArrayLike<number>): void {
    this.#tracked.push(read);
  }

  /**
   * Queues a command from a seat, from 0 to 255, for the next step. This is the one door from outside,
   * and all that is recorded. One given during a tick joins that tick, or the next if it comes too late.
   */
  command(command: Command, seat = 0): void {
    this.$inputs.give(command, seat);
  }

  /** Tells every listener, at once. */
  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Calls `listener` with each event from now on. */
  listen(listener: (event: Event) => void): void {
    this.#listeners.push(this.$inputs.attribute("listener", listener));
  }

  /** Ends the run. The current tick completes, and later steps do nothing. */
  finish(): void {
    this.#over = true;
  }

  /** Simulates one tick. */
  step(): void {
    if (this.#over) return;
    if (this.#tick === 0) this.$sections.begin();
    const slot = this.#tick & SLOT_MASK;
    if (!this.#skipsIdleTicks || this.#agenda[slot] || this.$inputs.any || this.$ids.doomed.size > 0) {
      this.#agenda[slot] = 0;
      this.#runSystems();
    }
    this.#tick++;
  }

  /** An unsigned 32-bit digest of all that a snapshot holds, and of anything tracked. */
  checksum(): number {
    let hash = this.$sections.checksum();
    for (const read of this.#tracked) hash = hashBytes(hash, bytesOf(Float64Array.from(read())));
    return hash >>> 0;
  }

  /** The whole state, between ticks. It can be stored, and opens in later releases. */
  snapshot(): Uint8Array {
    this.#assertSaveable();
    this.$sections.assertRestorable();
    return writeSnapshot({ capacity: this.capacity, state: this.$sections.save() });
  }

  /**
   * Puts a snapshot in place, in this world or a fresh one built by the same code. If it is damaged or
   * does not fit, this throws and leaves the world as it was.
   */
  restore(snapshot: Uint8Array): void {
    this.#assertSaveable();
    const apply = this.#load(readSnapshot(snapshot));
    const before = this.#copyIfSound();
    try {
      apply();
    } catch (error) {
      // Only the game's code can fail by now: a hook, or an observer that it gave to bitecs.
      if (before) this.#load(before)();
      throw misfit(messageOf(error), error);
    }
  }

  /** @internal Like `snapshot`, with no file. */
  $copy(): Snapshot {
    this.#assertSaveable();
    this.$sections.assertRestorable();
    return this.#copy();
  }

  /** @internal Like `restore`, with no way back. `copy` is from a world that the same code built, and is used up. */
  $rewind(copy: Snapshot): void {
    this.#assertSaveable();
    this.#load(copy)();
  }

  /** Calls `hook` after each restore, to work out again whatever is derived, such as sight or a flow field. */
  onRestore(hook: () => void): void {
    this.#restoreHooks.push(hook);
  }

  /**
   * @internal This world's own list of some kind of part, for the engine to fill. A WeakMap from worlds
   * would serve, but makes each short-lived world survive the collector's cheap passes.
   */
  $parts<T>(kind: object): T[] {
    const parts = this.#parts.get(kind) ?? [];
    this.#parts.set(kind, parts);
    return parts as T[];
  }

  /** @internal */
  protected override wrapHook(hook: (entity: Entity) => void): (entity: Entity) => void {
    return this.$inputs.attribute("listener", hook);
  }

  #runSystems(): void {
    const systems = this.#systems;
    this.$inputs.midTick = true;
    try {
      if (this.$probe) for (const system of systems) this.$probe.run(system);
      else for (let i = 0; i < systems.length; i++) systems[i]();
      if (this.$ids.doomed.size > 0) this.removeDespawned();
      if (this.#unscheduled.length > 0) this.#expireUnscheduled();
    } finally {
      this.$inputs.midTick = false;
    }
    this.$inputs.advance();
  }

  #expireUnscheduled(): void {
    if (this.#unscheduled.some((timer) => timer.scheduled))
      this.#unscheduled = this.#unscheduled.filter((timer) => !timer.scheduled);
    for (const timer of this.#unscheduled) timer.expire();
  }

  /** A state that cannot be saved, such as one with a NaN, is no reason to refuse a good one. */
  #copyIfSound(): Snapshot | undefined {
    try {
      return this.#copy();
    } catch {
      return undefined;
    }
  }

  #copy(): Snapshot {
    return { capacity: this.capacity, state: copyState(this.$sections.save()) };
  }

  #load({ capacity, state }: Snapshot): () => void {
    if (capacity > this.capacity) throw misfit(`it needs a capacity of ${capacity}, not ${this.capacity}`);
    const alive = fitOrRefuse("entities", () => this.$ids.aliveIn(state.get("entities") ?? EMPTY));
    const apply = this.$tables.load(state, alive);
    return () => {
      this.$sections.begin();
      apply();
      for (const hook of this.#restoreHooks) hook();
    };
  }

  #assertSaveable(): void {
    if (this.$inputs.midTick)
      throw new Error("Snapshots are made and restored between ticks: wait until step returns.");
    if (this.#tracked.length > 0) {
      throw new Error(
        "This world uses world.track, whose state can be read but not restored. To use snapshots, keep it in world.state or in a component.",
      );
    }
    this.$ids.assertInStep();
    this.$tables.assertSaveable();
  }
}

/** Any world whose events include `Event`: what a reusable system asks for. */
export type WorldWith<Event = never> = Omit<
  World,
  "emit" | "listen" | "command" | "commands" | "commandsFrom" | "$inputs"
> & { readonly emit: (event: Event) => void };
