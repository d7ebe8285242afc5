import { TICKS_PER_SECOND } from "keelson";
import { memoryStorage } from "../engine/hosts/headless/storage.ts";
import { colorCodesFor } from "../engine/hosts/terminal/colors.ts";
import { Painter } from "../engine/hosts/terminal/painter.ts";
import { keyOf } from "../engine/input/keys.ts";
import { unseal } from "../engine/replay/envelope.ts";
import { ROOM_BYTES } from "../engine/replay/recorder.ts";
import { App } from "../engine/runtime/app.ts";
import type { Size } from "../engine/screen/screen.ts";
import { BOTS } from "../games/pirate-duel/bots/built-in.ts";
import { seatBot, USUAL_LAG_MS } from "../games/pirate-duel/bots/seat.ts";
import { CAPTAIN_IDS } from "../games/pirate-duel/content/captains.ts";
import { DEFAULT_SETTINGS } from "../games/pirate-duel/content/settings.ts";
import { pirateDuel } from "../games/pirate-duel/game.ts";
import type { Duel } from "../games/pirate-duel/rules/duel.ts";
import { rollPirate } from "../games/pirate-duel/rules/pirate-stats.ts";
import { duelScene } from "../games/pirate-duel/scenes/duel/duel-scene.ts";
import { time } from "./harness/timing.ts";

export interface FrameResult {
  /** A tick, its recording, the view, the diff and the terminal's bytes, as a share of a sixtieth of a second. */
  readonly shareOfFrame: number;
  /** In true colour, which needs the most bytes. */
  readonly bytesPerFrame: number;
  readonly bytesInBusiestSecond: number;
  readonly bytesPerRedraw: number;
  readonly bytesWhilePaused: number;
  readonly recordingBytesPerMinute: number;
  /** How long such a fight can go on before its recording is full. */
  readonly recordingHours: number;
}

const FRAME_MS = 1000 / TICKS_PER_SECOND;

/** Runs `work` with a terminal of this size that only counts what it is sent. */
async function withCounter<T>(
  { width, height }: Size,
  work: (written: () => number) => Promise<T>,
): Promise<T> {
  const { stdout } = process;
  const { write, columns, rows } = stdout;
  let bytes = 0;
  const count = (text: string): boolean => {
    bytes += Buffer.byteLength(text);
    return true;
  };
  Object.assign(stdout, { write: count, columns: width, rows: height });
  try {
    return await work(() => bytes);
  } finally {
    Object.assign(stdout, { write, columns, rows });
  }
}

/** Draws bot duels at 60 frames a second: against every captain with `full`, otherwise only the last. */
export function frame(size: Size, full: boolean): Promise<FrameResult> {
  return withCounter(size, async (written) => {
    const total = { frames: 0, ms: 0, bytes: 0, busiest: 0, redraw: 0, paused: 0, recorded: 0, unpacked: 0 };
    const bytesOf = (work: () => void): number => {
      const before = written();
      work();
      return written() - before;
    };
    for (const captain of CAPTAIN_IDS.slice(full ? 0 : -1)) {
      let recording: Uint8Array = new Uint8Array(0);
      const app = startDuel(size, captain, (file) => {
        recording = file;
      });
      total.redraw = bytesOf(() => app.frame(0));
      for (let i = 0; i < TICKS_PER_SECOND; i++) total.paused += bytesOf(() => app.frame(FRAME_MS));
      app.input.press(keyOf("enter"));
      const marks = [written()];
      const { avg } = await time(() => {
        for (; recording.length === 0; marks.push(written())) app.frame(FRAME_MS);
      });
      total.ms += avg / 1e6;
      total.frames += marks.length - 1;
      total.bytes += written() - marks[0];
      total.recorded += recording.length;
      total.unpacked += unseal(recording).body.length;
      for (let i = TICKS_PER_SECOND; i < marks.length; i++)
        total.busiest = Math.max(total.busiest, marks[i] - marks[i - TICKS_PER_SECOND]);
    }
    return {
      shareOfFrame: total.ms / total.frames / FRAME_MS,
      bytesPerFrame: total.bytes / total.frames,
      bytesInBusiestSecond: total.busiest,
      bytesPerRedraw: total.redraw,
      bytesWhilePaused: total.paused,
      recordingBytesPerMinute: (total.recorded / total.frames) * 60 * TICKS_PER_SECOND,
      recordingHours: (ROOM_BYTES / total.unpacked) * (total.frames / TICKS_PER_SECOND / 3600),
    };
  });
}

function startDuel(size: Size, captain: string, ended: (recording: Uint8Array) => void): App {
  const painter = new Painter(size, colorCodesFor("true"));
  const app = new App(pirateDuel(), {
    storage: memoryStorage(new Map(), () => true),
    calm: false,
    now: () => performance.now(),
    keep: async () => "",
    draw: (screen, changed) => painter.draw(screen, changed),
  });
  app.resize(size);
  app.go(
    duelScene(app, {
      seed: "bench",
      setup: { captain, pirate: rollPirate("bench") },
      settings: DEFAULT_SETTINGS,
      pilot: (duel: Duel) => seatBot(duel, { bot: BOTS.skilled, lagMs: USUAL_LAG_MS }, "bench"),
      quit() {},
      ended: ({ recording }) => ended(recording),
    }),
  );
  return app;
}
