import * as v from "valibot";
import type { Entity } from "../ecs/component.ts";
import { Entities } from "../ecs/entities.ts";
import { dataIn, type Saved } from "../snapshot/section.ts";
import { joinBlocks } from "../snapshot/snapshot.ts";
import { ValuesSection } from "../snapshot/values.ts";
import { whole } from "../util/limits.ts";
import { type AnyCommand, type CommandRules, Commands } from "./commands.ts";
import { Dice } from "./dice.ts";
import { Plugins } from "./plugins.ts";
import type { Random } from "./random.ts";
import { assertPhase, type Phase, Schedule, type System } from "./schedule.ts";
import { Snapshots } from "./snapshots.ts";
import { type Probe, TIMER, Timer } from "./timer.ts";

const Tick = whole(0, 0x7fffffff);

/**
 * One simulation: entities, timers, dice and systems. It is a function of its seed and its commands.
 * `Event` is what its systems report, and `Command` is what a seat can ask for.
 */
export class World<Event = never, Command extends AnyCommand = never> extends Entities {
  /** @internal */
  readonly inputs: Commands<Command>;
  /** @internal */
  probe: Probe | undefined;
  /** @internal */
  readonly phases = new Schedule();
  /** @internal */
  readonly snapshots: Snapshots;
  /** @internal */
  readonly dice: Dice;
  readonly #plugins = new Plugins(() =>
    this.inputs.midTick ? this.phases.systems.length + this.parts(Timer).length + this.#listeners.length : 0,
  );
  readonly #listeners: ((event: Event) => void)[] = [];
  readonly #parts = new Map<object, unknown[]>();
  /** Timers whose system has never run. After the first tick, these are the timers that have none. */
  #unscheduled: Timer[] = [];
  #tick = 0;
  #over = false;

  /**
   * `seed` is any text. `capacity` is the most entities that can exist at once, so be generous. `commands` says which
   * the world takes, whether from the game or from a file.
   */
  constructor(seed: string, capacity: number, commands: CommandRules = {}) {
    super(capacity);
    this.dice = new Dice(seed);
    this.inputs = new Commands(commands);
    this.snapshots = new Snapshots(this, seed, this.inputs);
    this.sections.set("dice", this.dice);
    this.sections.set("commands", this.inputs);
    this.sections.set("time", {
      save: () =>
        new Map<string, Saved>([
          ["tick", { kind: "data", value: this.#tick }],
          ["over", { kind: "data", value: this.#over }],
        ]),
      load: (contents) => {
        const tick = v.parse(Tick, dataIn(contents, "tick"));
        const over = v.parse(v.boolean(), dataIn(contents, "over"));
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
    return this.inputs.read(0);
  }

  /** Whether anything listens. A hot system can check this before it builds an event. */
  get observed(): boolean {
    return this.#listeners.length > 0;
  }

  /** @internal The current tick, or the one at which `entity` fell asleep. */
  tickFor(entity: Entity): number {
    return this.sleepers.count === 0 ? this.#tick : this.sleepers.tickFor(entity);
  }

  /** A seat's commands for this tick, in the order given. */
  commandsFrom(seat: number): readonly Command[] {
    return this.inputs.read(seat);
  }

  /**
   * Adds a plugin, which is a function of the world that sets up one feature. The first call runs it, and
   * every call returns what it returned. So a plugin can `use` the plugins that it needs. Add them all while
   * building the world.
   */
  use<W, T>(this: W, plugin: (world: W) => T): T {
    return (this as World).#plugins.use(this, plugin);
  }

  /**
   * Adds systems to the end of a phase, which is "update" unless one is named. Each runs on every tick.
   * Giving it the `system` of a `Movement`, `Combat` or `Gear` moves that system from its usual phase.
   */
  schedule(...systems: System[]): void;
  schedule(phase: Phase, ...systems: System[]): void;
  schedule(...systems: (Phase | System)[]): void {
    const phase = typeof systems[0] === "string" ? systems.shift() : "update";
    assertPhase(phase);
    for (const system of systems) this.phases.add(phase, system as System);
  }

  /**
   * A new timer, with room for one deadline per entity. Snapshots match timers by name, so each needs its own.
   * With a `handler` it schedules itself: in `phase`, it calls `handler` for each entity that is due.
   */
  timer(name: string): Timer;
  timer(name: string, phase: Phase, handler: (entity: Entity) => void): Timer;
  timer(name: string, phase?: Phase, handler?: (entity: Entity) => void): Timer {
    if (typeof name !== "string" || name === "")
      throw new TypeError('A timer needs a name, by which saves match it: world.timer("poison").');
    if (this.sections.has(TIMER + name))
      throw new Error(`There is already a timer named "${name}": give this one another name.`);
    if (phase !== undefined || handler) assertPhase(phase);
    if (phase && typeof handler !== "function") throw new TypeError("A timer with a phase needs a handler.");
    const timer = new Timer(this, TIMER + name);
    this.parts(Timer).push(timer);
    if (phase && handler) this.phases.add(phase, timer.system(handler));
    this.#unscheduled.push(timer);
    return timer;
  }

  /** The named stream of this world's dice. Its rolls are state, so views must not make any. */
  random(stream: string): Random {
    return this.dice.stream(stream);
  }

  /**
   * Returns an object that is part of the world, with these first values: `world.state("run", { depth: 1 })`. Its
   * fields are plain data, which is copied and which a restore replaces, or typed arrays, which a restore fills.
   */
  state<T extends object>(name: string, values: T): T {
    if (this.sections.has(`state ${name}`)) throw new Error(`There is already a state named "${name}".`);
    const section = new ValuesSection(name, values);
    this.sections.set(`state ${name}`, section);
    return section.values;
  }

  /**
   * Queues a command from a seat, from 0 to 255, for the next step. Commands are a world's only input,
   * and are what a recording stores. One that is given during a tick applies in the next.
   */
  command(command: Command, seat = 0): void {
    this.inputs.give(command, seat);
  }

  /** Calls every listener with `event`, at once. */
  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Calls `listener` with each event from now on. */
  listen(listener: (event: Event) => void): void {
    this.#listeners.push(listener);
  }

  /** Ends the run. The current tick completes, and later steps do nothing. */
  finish(): void {
    this.#over = true;
  }

  /** Simulates one tick. */
  step(): void {
    if (this.#over) return;
    if (this.#tick === 0) this.snapshots.endSetup();
    this.#runSystems();
    this.#tick++;
  }

  /** An unsigned 32-bit digest of the state, without waiting commands. A sleeping level counts as it was when it fell asleep. */
  checksum(): number {
    return this.sections.checksum(this.sleepers.awake()) >>> 0;
  }

  /** The whole state, between ticks. It can be stored, and opens in later releases. */
  snapshot(): Uint8Array {
    return joinBlocks(this.snapshots.blocks());
  }

  /**
   * Puts a snapshot in place, in this world or a fresh one built by the same code. If it is damaged or
   * does not fit, this throws and leaves the world as it was.
   */
  restore(snapshot: Uint8Array): void {
    this.snapshots.restore(snapshot);
  }

  /** Calls `hook` after each restore, to work out again whatever is derived, such as sight or a flow field. */
  onRestore(hook: () => void): void {
    this.snapshots.restoreHooks.push(hook);
  }

  /**
   * @internal The world's timers, maps or other engine objects of one class. A WeakMap keyed by world
   * would slow down the garbage collection of short-lived worlds.
   */
  parts<T>(kind: object): T[] {
    const parts = this.#parts.get(kind) ?? [];
    this.#parts.set(kind, parts);
    return parts as T[];
  }

  #runSystems(): void {
    const { systems } = this.phases;
    this.inputs.midTick = true;
    try {
      if (this.probe) for (const system of systems) this.probe.run(system);
      else for (let i = 0; i < systems.length; i++) systems[i]();
      if (this.ids.despawned.size > 0) this.removal.removeDespawned();
      if (this.#unscheduled.length > 0) this.#expireUnscheduled();
    } finally {
      this.inputs.midTick = false;
    }
    this.inputs.advance();
  }

  #expireUnscheduled(): void {
    if (this.#unscheduled.some((timer) => timer.scheduled))
      this.#unscheduled = this.#unscheduled.filter((timer) => !timer.scheduled);
    for (const timer of this.#unscheduled) timer.expire();
  }
}

/** Any world whose events include `Event`: what a reusable system asks for. */
export type WorldWith<Event = never> = Omit<
  World,
  "emit" | "listen" | "command" | "commands" | "commandsFrom" | "inputs"
> & { readonly emit: (event: Event) => void };
