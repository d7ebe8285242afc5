import type { Screen } from "../screen/screen.ts";
import type { Sound } from "./sound.ts";

/** A game's saved text, by name. */
export interface Storage {
  /** Where `name` is kept, in words for the player. */
  locate(name: string): string;
  /** Undefined if there is none. */
  read(name: string): string | undefined;
  /**
   * Replaces the text atomically, with no other writer in between, unless `change` throws or gives none.
   * Updates of one name happen in the order asked. A tab that is closing may call `change` a second time.
   */
  update(name: string, change: (old: string | undefined) => string | undefined): Promise<void>;
  /** Moves `name` out of the way, unchanged, and says where to. `wanted` is asked with no other writer about. */
  setAside(name: string, wanted: () => boolean): Promise<string | undefined>;
  /** Tells this running copy of the game from every other. */
  readonly copy: string;
  /** Whether another copy is running still. If there is no telling, it is. */
  isRunning(copy: string): boolean;
}

/** A recording on the host's shelf. */
export interface Shelved {
  readonly time: Date;
  read(): Uint8Array;
}

/** What a game needs from the place where it runs. */
export interface Host {
  readonly storage: Storage;
  /** The player has asked for less motion. */
  readonly calm: boolean;
  /** Keys come up as well as down. */
  readonly hasKeyUp?: boolean;
  /** The player has a finger, and no keys. */
  readonly touch?: boolean;
  /** The window is out of sight, and gets no frames. */
  readonly hidden?: boolean;
  /** A fine clock, in milliseconds, by which the inspector times systems. */
  now(): number;
  /** Shows the cells with these indices. The screen may have another size than last time. */
  draw(screen: Screen, changed: readonly number[]): void;
  /** Saves a recording for good, and says where it went. */
  keep(recording: Uint8Array): Promise<string>;
  /** Adds a recording to the few latest ones. With no promise, it is done already. */
  shelve?(recording: Uint8Array): Promise<void> | undefined;
  /** Those few, newest first. */
  shelved?(): Promise<Shelved[]>;
  /** Plays a sound. */
  sound?(sound: Sound): void;
  /** Tells a screen reader. */
  announce?(text: string): void;
  /** Leaves the game. A web page cannot. */
  quit?(): void;
  /** Lets the player choose a recording to watch. */
  pickRecording?(): void;
  /** Hands the player a file of saves, and says how. Only a browser needs it: elsewhere they are files already. */
  exportSaves?(text: string): Promise<string>;
  /** Lets the player choose such a file. `use` is not called if they choose none. */
  importSaves?(use: (text: Promise<string>) => void): void;
  /** Offers the player a link to the game with these parameters, and says how. */
  shareLink?(parameters: Readonly<Record<string, string>>, text?: string): Promise<string>;
  /** The game has moved on, so a reload must no longer open what that link does. */
  dropLink?(): void;
}
