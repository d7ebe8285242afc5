import type { Entity } from "../ecs/component.ts";
import type { Entities } from "../ecs/entities.ts";
import { copyState } from "../snapshot/copy.ts";
import { EMPTY } from "../snapshot/section.ts";
import { checkSection, mismatch } from "../snapshot/sections.ts";
import { readSnapshot, type Snapshot, SnapshotWriter } from "../snapshot/snapshot.ts";
import { messageOf } from "../util/errors.ts";
import { SetupCheck } from "./setup-check.ts";

/** Saves, copies and restores one world's state. */
export class Snapshots {
  readonly setupCheck: SetupCheck;
  readonly restoreHooks: (() => void)[] = [];
  readonly #world: Entities;
  readonly #inputs: { readonly midTick: boolean };
  readonly #writer: SnapshotWriter;

  constructor(world: Entities, seed: string, inputs: { readonly midTick: boolean }) {
    this.#world = world;
    this.#inputs = inputs;
    this.#writer = new SnapshotWriter(world.sections, world.capacity);
    this.setupCheck = new SetupCheck(world, seed);
    world.sections.set("setup", this.setupCheck);
  }

  /** Says that the world has been built. Its first step or restore does so too. */
  endSetup(): void {
    if (!this.setupCheck.over) this.#world.sections.endSetup();
  }

  /** The parts of a snapshot. That of a sleeping level is the same array until the level changes. */
  blocks(): Uint8Array[] {
    this.#assertSaveable();
    return this.#writer.write(() => this.#world.sleepers.groups());
  }

  /** The state of a snapshot, without encoding it. */
  copy(): Snapshot {
    this.#assertSaveable();
    return this.#copy();
  }

  restore(snapshot: Uint8Array): void {
    this.#assertRestorable();
    const apply = this.#load(readSnapshot(snapshot));
    const before = this.#tryCopy();
    try {
      apply();
    } catch (error) {
      // Only the game's code can throw here: a restore hook, or an observer that it gave to bitecs.
      if (before) this.#load(before)();
      throw mismatch(messageOf(error), error);
    }
  }

  /**
   * Like `restore`, but cannot undo a failure, and `copy` cannot be used again. The entities in `removed` are taken
   * out before any of the game's code sees them.
   */
  rewind(copy: Snapshot, removed: readonly Entity[] = []): void {
    this.#assertRestorable();
    this.#load(copy, removed)();
  }

  /** Undefined if the current state cannot be copied, as when it has a NaN. That must not prevent a restore. */
  #tryCopy(): Snapshot | undefined {
    try {
      return this.#copy();
    } catch {
      return undefined;
    }
  }

  #copy(): Snapshot {
    return { capacity: this.#world.capacity, state: copyState(this.#world.sections.save()) };
  }

  #load({ capacity, state }: Snapshot, removed: readonly Entity[] = []): () => void {
    const world = this.#world;
    this.endSetup();
    if (capacity > world.capacity)
      throw mismatch(`it needs a capacity of ${capacity}, not ${world.capacity}`);
    const alive = checkSection("entities", () => world.ids.aliveIn(state.get("entities") ?? EMPTY));
    const work = [world.tables.load(state, alive), this.setupCheck.check(state)];
    return () => {
      for (const apply of work) apply();
      world.sleepers.afterRestore();
      if (removed.length > 0) world.removal.erase(removed);
      for (const hook of this.restoreHooks) hook();
    };
  }

  #assertRestorable(): void {
    if (this.#inputs.midTick)
      throw new Error("Snapshots are made and restored between ticks: wait until step returns.");
    this.#world.tables.assertSaveable();
  }

  #assertSaveable(): void {
    this.#assertRestorable();
    this.#world.sections.assertSaveable();
  }
}
