import type { Screen } from "../screen/screen.ts";

/** A game's saved text, by name. */
export interface Storage {
  /** Where `name` is kept, in words for the player. */
  locate(name: string): string;
  /** Undefined if there is none. */
  read(name: string): Promise<string | undefined>;
  /** Replaces the text atomically, with no other writer in between. If `change` throws, nothing is written. */
  update(name: string, change: (old: string | undefined) => string): Promise<void>;
}

/** What a game needs from the place where it runs. */
export interface Host {
  readonly storage: Storage;
  /** The player has asked for less motion. */
  readonly calm: boolean;
  /** Shows the cells with these indices. */
  draw(screen: Screen, changed: readonly number[]): void;
  /** Saves a recording for good, and says where it went. */
  keep(recording: Uint8Array): Promise<string>;
  /** Adds a recording to the few latest ones. */
  shelve?(recording: Uint8Array): Promise<void>;
  /** Tells a screen reader. */
  announce?(text: string): void;
  /** Leaves the game. A web page cannot. */
  quit?(): void;
  /** Lets the player choose a recording to watch. */
  pickRecording?(): void;
  /** Offers the player a link to the game with these parameters, and says how. */
  shareLink?(parameters: Readonly<Record<string, string>>): Promise<string>;
}
