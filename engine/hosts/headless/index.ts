import type { Point } from "../../grid/direction.ts";
import { keyOf } from "../../input/keys.ts";
import type { Pointer } from "../../input/receiver.ts";
import { type AnyGame, App } from "../../runtime/app.ts";
import type { Sound } from "../../runtime/sound.ts";
import type { StoredRecording } from "../../saves/recordings.ts";
import { textWidth } from "../../screen/text.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import { memoryStorage } from "./storage.ts";

/** The size of a finger on a phone, in cells. */
const FINGER = { width: 6, height: 3 };
const SAME_CELL = { width: 0, height: 0 };

/** A game with no screen and no clock of its own, driven by a test or a script. */
export interface Headless {
  /** The screen's text, a line per row. */
  readonly screen: string;
  /** The recording of each run that has ended or been left, oldest first. */
  readonly recordings: readonly Uint8Array[];
  /** The sounds that have been played, oldest first. */
  readonly sounds: readonly Sound[];
  /** Whether the game has quit. */
  readonly closed: boolean;
  /** Presses keys by name or character: "up", "enter", "a", or a gamepad's "pad-a". A capital letter has Shift down. */
  press(...keys: string[]): void;
  /** Puts keys down, which makes this a host with key-up. For a key that is down already, it is a repeat. */
  hold(...keys: string[]): void;
  release(...keys: string[]): void;
  /** Pastes text, which goes to the scene's field if it has one. */
  paste(text: string): void;
  /** Moves the mouse to a cell, or to the first place where some text shows. It throws if there is none. */
  point(at: string | Point): void;
  /** Points, and clicks there. On a phone, the label of one of the scene's touch buttons presses that. */
  click(at: string | Point, button?: Pointer["button"]): void;
  /** Turns the wheel where the mouse is. Negative rows go towards the start. */
  wheel(rows: number): void;
  /** Makes the window this many cells, and with `touch` a phone's. It starts as 80x24, with keys. */
  resize(width: number, height: number, touch?: boolean): void;
  /** Lets `ms` of wall time pass, drawing `framesPerSecond` frames to the second. */
  advance(ms: number, framesPerSecond?: number): void;
  /** Waits for loads and saves in progress. */
  settle(): Promise<void>;
}

/**
 * Starts `game` headless. `files` is its storage: pass the same map again to restart with its saves. Games on one map
 * count as running side by side until they quit. Pass a copy of the map to simulate a kill.
 */
export async function playHeadless(game: AnyGame, files = new Map<string, string>()): Promise<Headless> {
  const recordings: Uint8Array[] = [];
  const recent: StoredRecording[] = [];
  const sounds: Sound[] = [];
  const held = new Set<string>();
  let closed = false;
  let mouse: Point = { x: 0, y: 0 };
  const host = {
    storage: memoryStorage(files, () => !closed),
    recent: {
      store(recording: Uint8Array): undefined {
        recordings.push(recording);
        recent.unshift({ time: new Date(), read: () => recording });
      },
      list: async () => recent,
    },
    calm: false,
    hasKeyUp: false,
    touch: false,
    now: () => performance.now(),
    draw() {},
    sound: (sound: Sound) => sounds.push(sound),
    keep: async () => "Recording kept.",
    quit() {
      closed = true;
      app.close();
    },
  };
  const app = new App(game, host);
  app.input.guard.scripted = true;
  await app.start();
  app.frame(0);
  const headless: Headless = {
    recordings,
    sounds,
    get screen() {
      app.frame(0);
      return app.display.screen.toString();
    },
    get closed() {
      return closed;
    },
    press(...keys) {
      for (const key of keys) app.input.press(keyOf(key));
    },
    hold(...keys) {
      host.hasKeyUp = true;
      for (const key of keys.map(keyOf)) {
        app.input.press({ ...key, id: key.name, repeat: held.has(key.name) });
        held.add(key.name);
      }
    },
    release(...keys) {
      for (const key of keys.map(keyOf))
        if (held.delete(key.name)) app.input.release({ ...key, id: key.name });
    },
    paste: (text) => app.input.paste(text),
    point(at) {
      mouse = typeof at === "string" ? find(headless.screen, at) : { x: at.x, y: at.y };
      app.input.point({ ...mouse, type: "move", finger: host.touch });
    },
    click(at, button = "left") {
      const buttons = (host.touch && app.scene?.buttons) || [];
      const place = buttons.findIndex(({ label }) => label === at);
      if (place >= 0) {
        // The touch buttons are in a row of their own, off the screen.
        if (app.input.acceptsTap({ x: place, y: -1 }, SAME_CELL)) app.input.pressButton(buttons[place].key);
        return;
      }
      headless.point(at);
      if (!app.input.acceptsTap(mouse, SAME_CELL)) return;
      for (const type of ["down", "up"] as const)
        app.input.point({ ...mouse, type, button, finger: host.touch });
    },
    wheel(by) {
      app.input.point({ ...mouse, type: "wheel", by });
    },
    resize(width, height, finger = false) {
      if (![width, height].every((size) => Number.isInteger(size) && size > 0))
        throw new RangeError(`A window cannot be ${width}x${height}: give whole numbers above 0.`);
      host.touch = finger;
      app.resize({ width, height }, finger ? FINGER : undefined);
    },
    advance(ms, framesPerSecond = TICKS_PER_SECOND) {
      const frameMs = 1000 / framesPerSecond;
      for (let left = ms; left > 1e-6; left -= frameMs) app.frame(Math.min(left, frameMs));
    },
    settle: () => app.writes.settle(),
  };
  return headless;
}

function find(screen: string, text: string): Point {
  const rows = screen.split("\n");
  const y = rows.findIndex((row) => row.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen}`);
  return { x: textWidth(rows[y].slice(0, rows[y].indexOf(text))), y };
}
