import { actionFor } from "../../input/keys.ts";
import type { Film } from "../../replay/film.ts";
import { verifyRecording } from "../../replay/verify.ts";
import type { Screen } from "../../screen/screen.ts";
import { wrap } from "../../screen/text.ts";
import { GOLD, gauge } from "../../screen/widgets.ts";
import { Clock, TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { AnyRules } from "../../sim/rules.ts";
import { DEFAULT_SIZE } from "../../ui/display.ts";
import type { Scene } from "../../ui/scene.ts";
import type { SceneStack } from "../../ui/scene-stack.ts";
import { clamp } from "../../util/clamp.ts";
import { messageOf } from "../../util/errors.ts";
import { filmView } from "./film-view.ts";
import { keyHints } from "./key-hints.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const BLACK = 0x000000;
const STATE_COLUMNS = 19;

const KEYS = {
  pause: ["space", "p", "enter"],
  back: ["left", "a", "h", "<"],
  forward: ["right", "d", "l", ">"],
  faster: ["up", "w", "k", "+", "="],
  slower: ["down", "s", "j", "-"],
  previous: [","],
  next: ["."],
  first: ["home"],
  last: ["end"],
  verify: ["v"],
  takeOver: ["t"],
  close: ["q", "escape"],
};

type Action = keyof typeof KEYS;

/** The ticks by which an action moves. */
const JUMPS: Partial<Record<Action, number>> = {
  back: -5 * TICKS_PER_SECOND,
  forward: 5 * TICKS_PER_SECOND,
  previous: -1,
  next: 1,
  first: -Infinity,
  last: Infinity,
};

interface ViewerContext extends Pick<SceneStack, "touch" | "usingGamepad" | "pop" | "announce"> {
  readonly game: { readonly rules: AnyRules; readonly takeOver?: unknown };
  takeOver(recording: Uint8Array, tick: number): void;
}

/** The scene that plays back a recording. `film` must come from `file`. */
export function viewer(app: ViewerContext, film: Film, file: Uint8Array): Scene {
  const { length } = film;
  const canTakeOver = app.game.takeOver !== undefined;
  const drawFilm = filmView(film);
  const clock = new Clock();
  let tick = 0;
  let speed = SPEEDS.indexOf(1);
  let playing = true;
  let verdict = "";

  function act(action: Action): void {
    verdict = action === "verify" ? verify(file, app.game.rules) : "";
    if (action === "takeOver") return void app.takeOver(file, tick);
    if (action === "close") return void app.pop();
    if (action === "pause" && tick === length) tick = 0;
    if (action === "pause") playing = !playing;
    if (action === "faster") speed = Math.min(SPEEDS.length - 1, speed + 1);
    if (action === "slower") speed = Math.max(0, speed - 1);
    if (action === "previous" || action === "next") playing = false;
    tick = clamp(tick + (JUMPS[action] ?? 0), 0, length);
    const state = playing ? `Playing at x${SPEEDS[speed]} from` : "Paused at";
    app.announce(verdict || `${state} ${timecode(tick)}`);
  }

  function draw(screen: Screen): void {
    const { width, height } = screen;
    const narrow = width < DEFAULT_SIZE.width;
    // The engine lists a gamepad's buttons on the last row.
    const rows = narrow || app.usingGamepad ? 2 : 1;
    const top = height - rows;
    // The bar covers the film's last row if it must, since that usually lists the keys.
    const room = top >= film.height ? top : top + 1;
    const cropped = drawFilm(screen.panel({ x: 0, y: 0, width, height: room }), tick);
    screen.fill({ x: 0, y: top, width, height: rows }, GOLD);
    const time = `${timecode(tick)}/${timecode(length).slice(0, -3)}`;
    screen.text(0, top, `${time} ${playing ? `x${SPEEDS[speed]}` : "||"}`, BLACK);
    if (app.usingGamepad)
      screen.text(STATE_COLUMNS, top, `Stick seek  ${screen.labelFor("Esc")} close`, BLACK);
    else if (narrow)
      screen.text(STATE_COLUMNS, top, gauge(tick / (length || 1), width - STATE_COLUMNS - 2), BLACK);
    const hints = screen.panel({ x: narrow ? 0 : STATE_COLUMNS, y: height - 1, width, height: 1 });
    const touchHint = `${playing ? "Playing" : "Paused"}.${cropped ? " Drag to look around." : ""}`;
    if (app.touch) hints.text(0, 0, touchHint, BLACK);
    else drawHints(hints, narrow);
    const lines = verdict ? wrap(verdict, width - 2) : [];
    for (const [row, line] of lines.entries())
      screen.text(0, top - lines.length + row, ` ${line}`.padEnd(width), BLACK, 0xffffff);
  }

  function drawHints(screen: Screen, narrow: boolean): void {
    let x = 0;
    for (const [text, action] of keyHints(screen.width, { narrow, playing, takeOver: canTakeOver })) {
      screen.target({ x, y: 0, width: text.length, height: 1 }, () => act(action));
      x = screen.text(x, 0, playing ? text : text.replace("pause", "play "), BLACK);
    }
  }

  return {
    get buttons() {
      return [
        { label: "-5 s", key: "left" },
        { label: playing ? "Pause" : "Play", key: "space" },
        { label: "+5 s", key: "right" },
        { label: "Step", key: "." },
        { label: "Slower", key: "-" },
        { label: "Faster", key: "+" },
        { label: "Verify", key: "v" },
        ...(canTakeOver ? [{ label: "Take over", key: "t" }] : []),
        { label: "Close", key: "escape" },
      ];
    },
    update(ms) {
      if (playing) tick = Math.min(length, tick + clock.advance(ms, SPEEDS[speed]));
      playing &&= tick < length;
    },
    interrupt() {
      playing = false;
    },
    key({ name }) {
      const action = actionFor(KEYS, name);
      if (action && (action !== "takeOver" || canTakeOver)) act(action);
    },
    once: ({ name }) => [KEYS.pause, KEYS.verify, KEYS.takeOver, KEYS.close].flat().includes(name),
    draw,
  };
}

function verify(file: Uint8Array, rules: AnyRules): string {
  try {
    return verifyRecording(file, rules).message;
  } catch (error) {
    return messageOf(error);
  }
}

/** Minutes, seconds and hundredths, so that a step of one tick shows. */
function timecode(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
}
