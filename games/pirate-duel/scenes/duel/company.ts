import type { KeyMap, NetSession, Screen } from "keelson";
import type { Setup } from "../../duel/setup.ts";
import type { Command } from "../../rules/commands.ts";
import type { Duel } from "../../rules/duel.ts";

/** What a duel's scene needs when the foe is another player. */
export interface Company {
  readonly session: NetSession<Setup, Command, Duel>;
  /** Further actions, which go to `act`. */
  readonly keys: KeyMap;
  /** A touch button, in place of Help. */
  readonly button: readonly [label: string, action: string];
  act(action: string): void;
  /** For the deck's corner. */
  note(): string;
  /** Why the duel stands still. */
  notice(): string;
  drawSpeech(screen: Screen): void;
}
