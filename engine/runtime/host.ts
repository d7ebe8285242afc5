import type { RecentStore } from "../saves/recordings.ts";
import type { Storage } from "../saves/storage.ts";
import type { UiHost } from "../ui/display.ts";
import type { Sound } from "./sound.ts";

/** What a game needs from the platform that it runs on. */
export interface Host extends UiHost {
  readonly storage: Storage;
  readonly recent?: RecentStore;
  /** Whether the player has asked for less motion. */
  readonly calm: boolean;
  /** A terminal sets this once it learns that key releases will be reported. */
  hasKeyUp?: boolean;
  readonly page?: WebPage;
  readonly tiles?: TileSwitch;
  /** A high-resolution clock in milliseconds, with which the inspector times systems. */
  now(): number;
  /** Saves a recording permanently, and returns a message that says where. */
  keep(recording: Uint8Array): Promise<string>;
  sound?(sound: Sound): void;
}

/** The player's choice between a game's tiles and ASCII. */
export interface TileSwitch {
  /** True until the player chooses ASCII. */
  readonly on: boolean;
  /** Changes to the other. The browser remembers the choice. */
  readonly toggle: () => void;
}

/** What only a browser offers. The promises resolve to a message for the player. */
interface WebPage {
  /** A hidden tab gets no frames. */
  isHidden(): boolean;
  pickRecording(): void;
  exportSaves(text: string): Promise<string>;
  /** `use` is not called if the player picks no file. */
  importSaves(use: (text: Promise<string>) => void): void;
  shareLink(parameters: Readonly<Record<string, string>>, text?: string): Promise<string>;
  /** Hides a shared link that is being shown as text. */
  hideSharedLink(): void;
}
