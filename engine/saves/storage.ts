import type { WriteQueue } from "./write-queue.ts";

/** A game's saved text, by name. */
export interface Storage {
  /** Where `name` is kept, in words for the player. */
  locate(name: string): string;
  read(name: string): string | undefined;
  /**
   * Replaces the text atomically, with no other writer in between, unless `change` throws or returns undefined.
   * Updates of one name happen in the order asked. A tab that is closing may call `change` a second time.
   */
  update(name: string, change: (old: string | undefined) => string | undefined): Promise<void>;
  /** Renames `name` and returns its new place, unless `wanted`, which runs under the lock, returns false. */
  setAside(name: string, wanted: () => boolean): Promise<string | undefined>;
  /** A unique id for this running copy of the game. */
  readonly copy: string;
  /** Whether another copy is still running. True if that cannot be known. */
  isRunning(copy: string): boolean;
}

/** The part of an `App` that saves use. */
export interface SaveContext {
  /** Set while a save or a recording cannot be stored. */
  readonly warning: string | undefined;
  /** @internal */
  readonly host: { readonly storage: Storage };
  /** @internal */
  readonly writes: WriteQueue;
}
