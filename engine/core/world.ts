import type { Entity } from "./component.ts";
import { Entities } from "./entities.ts";
import { fold, hashNumbers } from "./hash.ts";
import { Random } from "./random.ts";
import { type System, Timer } from "./timer.ts";

/**
 * One simulation: entities, timers, dice and systems. It is a function of its seed and its commands.
 * `Event` is what its systems report, and `Command` is what the player can ask for.
 */
export class World<Event = never, Command extends string = never> extends Entities {
  readonly #seed: string;
  readonly #systems: System[] = [];
  readonly #timers: Timer[] = [];
  readonly #streams = new Map<string, Random>();
  readonly #tracked: (() => ArrayLike<number>)[] = [];
  readonly #listeners: ((event: Event) => void)[] = [];
  readonly #farewells: ((entity: Entity) => void)[] = [];
  readonly #commands: Command[] = [];
  readonly #doomed = new Set<Entity>();
  #tick = 0;
  #over = false;

  /** `seed` is any text. `capacity` is the most entities that can exist at once. */
  constructor(seed: string, capacity: number) {
    super(capacity);
    this.#seed = seed;
  }

  /** The tick being simulated, or the next one between steps. It counts from 0. */
  get tick(): number {
    return this.#tick;
  }

  /** True once `finish` has been called. */
  get over(): boolean {
    return this.#over;
  }

  /** The player's commands for this tick, in the order given. */
  get commands(): readonly Command[] {
    return this.#commands;
  }

  /** Whether anything listens. A hot system can check this before it builds an event. */
  get observed(): boolean {
    return this.#listeners.length > 0;
  }

  /** Appends systems. Every tick runs them in this order. */
  schedule(...systems: System[]): void {
    this.#systems.push(...systems);
  }

  /** A new timer, with room for one deadline per entity. */
  timer(): Timer {
    const timer = new Timer(this, this.capacity + 1);
    this.#timers.push(timer);
    return timer;
  }

  /** The named stream of this world's dice. It is part of the checksum, so views must not call this. */
  random(stream: string): Random {
    const random = this.#streams.get(stream) ?? new Random(this.#seed, stream);
    this.#streams.set(stream, random);
    return random;
  }

  /** Adds state that lives outside components, such as a map, to the checksum. */
  track(read: () => ArrayLike<number>): void {
    this.#tracked.push(read);
  }

  /** Queues a command for the next step. This is the one door from outside, and all that is recorded. */
  command(command: Command): void {
    this.#commands.push(command);
  }

  /** Tells every listener, at once. */
  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Calls `listener` with each event from now on. */
  listen(listener: (event: Event) => void): void {
    this.#listeners.push(listener);
  }

  /** Removes `entity`, its components and its timers when the tick ends, so no loop loses its footing. */
  despawn(entity: Entity): void {
    this.assertAlive(entity);
    this.#doomed.add(entity);
  }

  /** @internal Lets a part of the engine tidy up just before an entity goes. */
  onDespawn(farewell: (entity: Entity) => void): void {
    this.#farewells.push(farewell);
  }

  /** Ends the run. The current tick completes, and later steps do nothing. */
  finish(): void {
    this.#over = true;
  }

  /** Simulates one tick. */
  step(): void {
    if (this.#over) return;
    const systems = this.#systems;
    for (let i = 0; i < systems.length; i++) systems[i]();
    if (this.#doomed.size > 0) this.#bury();
    if (this.#commands.length > 0) this.#commands.length = 0;
    this.#tick++;
  }

  /** An unsigned 32-bit digest of the whole state: components, timers, dice and tracked data. */
  checksum(): number {
    let hash = this.hashEntities(fold(this.#tick, Number(this.#over)));
    for (const timer of this.#timers) hash = timer.hash(hash, this.lastId);
    for (const random of this.#streams.values()) hash = fold(hash, random.state);
    for (const read of this.#tracked) hash = hashNumbers(hash, read());
    return hash >>> 0;
  }

  #bury(): void {
    for (const entity of this.#doomed) {
      for (const farewell of this.#farewells) farewell(entity);
      for (const timer of this.#timers) timer.cancel(entity);
      this.retire(entity);
    }
    this.#doomed.clear();
  }
}

/** Any world whose events include `Event`: what a reusable system asks for. */
export type WorldWith<Event = never> = Omit<World, "emit" | "listen" | "command" | "commands"> & {
  readonly emit: (event: Event) => void;
};
