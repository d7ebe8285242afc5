import { actionFor, type Key } from "../../input/keys.ts";
import type { TouchButton } from "../../input/receiver.ts";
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
import { FilmView } from "./film-view.ts";
import { keyHints } from "./key-hints.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_TICKS = 5 * TICKS_PER_SECOND;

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

const STATE_COLUMNS = 19;

interface ViewerContext extends Pick<SceneStack, "touch" | "pop" | "announce"> {
  readonly canTakeOver: boolean;
  takeOver(recording: Uint8Array, tick: number): void;
}

/** The scene that plays back a recording. */
export class Viewer implements Scene {
  readonly #app: ViewerContext;
  readonly #file: Uint8Array;
  readonly #rules: AnyRules;
  readonly #film: Film;
  readonly #view: FilmView;
  readonly #clock = new Clock();
  #tick = 0;
  #speed = SPEEDS.indexOf(1);
  #playing = true;
  #verdict = "";

  /** `film` must come from `file`. */
  constructor(app: ViewerContext, film: Film, file: Uint8Array, rules: AnyRules) {
    this.#app = app;
    this.#file = file;
    this.#rules = rules;
    this.#film = film;
    this.#view = new FilmView(film);
  }

  get buttons(): readonly TouchButton[] {
    return [
      { label: "-5 s", key: "left" },
      { label: this.#playing ? "Pause" : "Play", key: "space" },
      { label: "+5 s", key: "right" },
      { label: "Step", key: "." },
      { label: "Slower", key: "-" },
      { label: "Faster", key: "+" },
      { label: "Verify", key: "v" },
      ...(this.#app.canTakeOver ? [{ label: "Take over", key: "t" }] : []),
      { label: "Close", key: "q" },
    ];
  }

  update(ms: number): void {
    if (!this.#playing) return;
    this.#seek(this.#tick + this.#clock.advance(ms, SPEEDS[this.#speed]));
    this.#playing = this.#tick < this.#film.length;
  }

  interrupt(): void {
    this.#playing = false;
  }

  key({ name }: Key): void {
    const action = actionFor(KEYS, name);
    if (action && (action !== "takeOver" || this.#app.canTakeOver)) this.#act(action);
  }

  once({ name }: Key): boolean {
    const action = actionFor(KEYS, name);
    return action === "pause" || action === "verify" || action === "takeOver" || action === "close";
  }

  draw(screen: Screen): void {
    const { width, height } = screen;
    const film = this.#film;
    const narrow = width < DEFAULT_SIZE.width;
    const rows = narrow ? 2 : 1;
    // The bar covers the film's last row if it must, since that usually lists the keys.
    const room = height - rows >= film.height ? height - rows : height - rows + 1;
    const cropped = this.#view.draw(screen.panel({ x: 0, y: 0, width, height: room }), this.#tick);
    const top = height - rows;
    screen.fill({ x: 0, y: top, width, height: rows }, GOLD);
    screen.text(0, top, this.#state(), 0x000000);
    const progress = this.#tick / (film.length || 1);
    if (narrow) screen.text(STATE_COLUMNS, top, gauge(progress, width - STATE_COLUMNS - 2), 0x000000);
    const hints = screen.panel({ x: narrow ? 0 : STATE_COLUMNS, y: height - 1, width, height: 1 });
    const touchHint = `${this.#playing ? "Playing" : "Paused"}.${cropped ? " Drag to look around." : ""}`;
    if (this.#app.touch) hints.text(0, 0, touchHint, 0x000000);
    else this.#drawHints(hints, narrow ? width : width - STATE_COLUMNS, narrow);
    if (!this.#verdict) return;
    const lines = wrap(this.#verdict, width - 2);
    for (const [row, line] of lines.entries())
      screen.text(0, top - lines.length + row, ` ${line}`.padEnd(width), 0x000000, 0xffffff);
  }

  #drawHints(screen: Screen, room: number, narrow: boolean): void {
    const hints = keyHints(room, { narrow, playing: this.#playing, takeOver: this.#app.canTakeOver });
    let x = 0;
    for (const [text, action] of hints) {
      screen.target({ x, y: 0, width: text.length, height: 1 }, () => this.#act(action));
      x = screen.text(x, 0, this.#playing ? text : text.replace("pause", "play "), 0x000000);
    }
  }

  #state(): string {
    const time = `${timecode(this.#tick)}/${timecode(this.#film.length).slice(0, -3)}`;
    return `${time} ${this.#playing ? `x${SPEEDS[this.#speed]}` : "||"}`;
  }

  #act(action: Action): void {
    const { length } = this.#film;
    this.#verdict = action === "verify" ? this.#verify() : "";
    if (action === "takeOver") {
      this.#app.takeOver(this.#file, this.#tick);
      return;
    }
    if (action === "close") this.#app.pop();
    if (action === "pause" && this.#tick === length) this.#seek(0);
    if (action === "pause") this.#playing = !this.#playing;
    if (action === "faster") this.#speed = Math.min(SPEEDS.length - 1, this.#speed + 1);
    if (action === "slower") this.#speed = Math.max(0, this.#speed - 1);
    if (action === "previous" || action === "next") this.#playing = false;
    const jumps: Partial<Record<Action, number>> = {
      back: -JUMP_TICKS,
      forward: JUMP_TICKS,
      previous: -1,
      next: 1,
      first: -length,
      last: length,
    };
    this.#seek(this.#tick + (jumps[action] ?? 0));
    const state = `${this.#playing ? `Playing at x${SPEEDS[this.#speed]} from` : "Paused at"} ${timecode(this.#tick)}`;
    if (action !== "close") this.#app.announce(this.#verdict || state);
  }

  #seek(tick: number): void {
    this.#tick = clamp(tick, 0, this.#film.length);
  }

  #verify(): string {
    try {
      return verifyRecording(this.#file, this.#rules).message;
    } catch (error) {
      return messageOf(error);
    }
  }
}

/** Minutes, seconds and hundredths, so that a step of one tick shows. */
function timecode(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
}
