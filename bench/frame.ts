import { TICKS_PER_SECOND } from "keelson";
import { App, COLUMNS, ROWS } from "../engine/app/app.ts";
import { keyOf } from "../engine/app/input/keys.ts";
import { memoryStorage } from "../engine/hosts/headless/storage.ts";
import { Painter } from "../engine/hosts/terminal/painter.ts";
import { CAPTAIN_IDS } from "../games/pirate-duel/content/captains.ts";
import { BOTS } from "../games/pirate-duel/content/personalities.ts";
import { DEFAULT_SETTINGS } from "../games/pirate-duel/content/settings.ts";
import type { Duel } from "../games/pirate-duel/duel/duel.ts";
import { seatBot } from "../games/pirate-duel/duel/mind/think.ts";
import { rollPirate } from "../games/pirate-duel/duel/pirate.ts";
import { pirateDuel } from "../games/pirate-duel/game.ts";
import { duelScene } from "../games/pirate-duel/scenes/duel/duel-scene.ts";

export interface FrameResult {
  /** A tick, its recording, the view and the diff, as a share of a sixtieth of a second. */
  readonly shareOfFrame: number;
  readonly bytesPerFrame: number;
  readonly bytesPerRedraw: number;
  readonly bytesWhilePaused: number;
  readonly recordingBytesPerMinute: number;
}

const FRAME_MS = 1000 / TICKS_PER_SECOND;

/** What the terminal painter writes during `work`. */
function written(work: () => void): number {
  const { stdout } = process;
  const { write, columns, rows } = stdout;
  let bytes = 0;
  const count = (text: string): boolean => {
    bytes += Buffer.byteLength(text);
    return true;
  };
  Object.assign(stdout, { write: count, columns: COLUMNS, rows: ROWS });
  try {
    work();
  } finally {
    Object.assign(stdout, { write, columns, rows });
  }
  return bytes;
}

/** The skilled bot against each captain, in the real duel scene at 60 frames a second. */
export function frame(): FrameResult {
  const total = { frames: 0, ms: 0, bytes: 0, redraw: 0, paused: 0, recorded: 0 };
  for (const captain of CAPTAIN_IDS) {
    let painter: Painter | undefined;
    let paint = (): void => {};
    let over = false;
    const app = new App(pirateDuel(), {
      storage: memoryStorage(new Map(), () => true),
      calm: false,
      keep: async () => "",
      // Put off, so that the time taken is the engine's and not the terminal's.
      draw(screen, changed) {
        paint = () => {
          painter ??= new Painter(COLUMNS, ROWS);
          painter.draw(screen, changed);
        };
      },
    });
    const bytesOf = (step: () => void): number => {
      paint = () => {};
      step();
      return written(paint);
    };
    const ended = ({ recording }: { recording: Uint8Array }): void => {
      over = true;
      total.recorded += recording.length;
    };
    const pilot = (duel: Duel): (() => void) => seatBot(duel, BOTS.skilled, "bench");
    const setup = { captain, pirate: rollPirate("bench") };
    app.go(duelScene(app, { seed: "bench", setup, settings: DEFAULT_SETTINGS, pilot, quit() {}, ended }));
    total.redraw = bytesOf(() => app.frame(0));
    for (let i = 0; i < TICKS_PER_SECOND; i++) total.paused += bytesOf(() => app.frame(FRAME_MS));
    app.press(keyOf("enter"));
    for (; !over; total.frames++) {
      total.bytes += bytesOf(() => {
        const started = performance.now();
        app.frame(FRAME_MS);
        total.ms += performance.now() - started;
      });
    }
  }
  return {
    shareOfFrame: total.ms / total.frames / FRAME_MS,
    bytesPerFrame: total.bytes / total.frames,
    bytesPerRedraw: total.redraw,
    bytesWhilePaused: total.paused,
    recordingBytesPerMinute: (total.recorded / total.frames) * 60 * TICKS_PER_SECOND,
  };
}
