import { type AnyGame, App } from "../../app/app.ts";
import type { Shelved } from "../../app/host.ts";
import { keyOf } from "../../app/input/keys.ts";
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { textWidth } from "../../screen/text.ts";
import { memoryStorage } from "./storage.ts";

/** A game with no screen and no clock of its own, driven by a test or a script. */
export interface Headless {
  /** The screen's text, a line per row. */
  readonly screen: string;
  /** The recording of each run that has ended or been left, oldest first. */
  readonly recordings: readonly Uint8Array[];
  /** Whether the game has quit. */
  readonly closed: boolean;
  /** Presses keys by name or character: "up", "enter", "a". A capital letter has Shift down. */
  press(...keys: string[]): void;
  /** Clicks the first place where `text` shows, and throws if there is none. */
  click(text: string): void;
  /** Lets `ms` of wall time pass, drawing `framesPerSecond` frames to the second. */
  advance(ms: number, framesPerSecond?: number): void;
  /** Waits for loads and saves in progress. */
  settle(): Promise<void>;
}

/**
 * Starts `game` headless. `files` is its storage: pass the same map again to restart with its saves.
 * Until a game quits it counts as running beside any other on that map. A copy of the map is as after a kill.
 */
export async function playHeadless(game: AnyGame, files = new Map<string, string>()): Promise<Headless> {
  const recordings: Uint8Array[] = [];
  const shelf: Shelved[] = [];
  let closed = false;
  const app = new App(game, {
    storage: memoryStorage(files, () => !closed),
    calm: false,
    draw() {},
    keep: async () => "Recording kept.",
    shelve(recording): undefined {
      recordings.push(recording);
      shelf.unshift({ time: new Date(), read: () => recording });
    },
    shelved: async () => shelf,
    quit() {
      closed = true;
      app.close();
    },
  });
  await app.start();
  app.frame(0);
  const headless: Headless = {
    recordings,
    get screen() {
      app.frame(0);
      return app.screen.toString();
    },
    get closed() {
      return closed;
    },
    press(...keys) {
      for (const key of keys) app.press(keyOf(key));
    },
    click(text) {
      const rows = headless.screen.split("\n");
      const y = rows.findIndex((row) => row.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
      app.click(textWidth(rows[y].slice(0, rows[y].indexOf(text))), y);
    },
    advance(ms, framesPerSecond = TICKS_PER_SECOND) {
      const frameMs = 1000 / framesPerSecond;
      for (let left = ms; left > 1e-6; left -= frameMs) app.frame(Math.min(left, frameMs));
    },
    settle: () => app.upkeep.settle(),
  };
  return headless;
}
