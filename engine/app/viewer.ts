import { Clock, TICKS_PER_SECOND } from "../core/clock.ts";
import { messageOf } from "../core/errors.ts";
import type { AnyRules } from "../core/rules.ts";
import type { Film } from "../replay/film.ts";
import { readRecording } from "../replay/recording.ts";
import { verifyRecording } from "../replay/verify.ts";
import type { Screen } from "../screen/screen.ts";
import { wrap } from "../screen/text.ts";
import { GOLD } from "../screen/widgets.ts";
import { actionFor, type Key } from "./input/keys.ts";
import type { Scene } from "./scene.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_TICKS = 5 * TICKS_PER_SECOND;

const KEYS = {
  pause: ["space", "p", "enter"],
  back: ["left", "a", "h"],
  forward: ["right", "d", "l"],
  faster: ["up", "w", "k", "+", "="],
  slower: ["down", "s", "j", "-"],
  previous: [","],
  next: ["."],
  first: ["home"],
  last: ["end"],
  verify: ["v"],
  close: ["q", "escape"],
};

type Action = keyof typeof KEYS;

const LEGEND: readonly (readonly [text: string, action: Action])[] = [
  ["Space pause  ", "pause"],
  ["< ", "back"],
  ["> seek  ", "forward"],
  ["- ", "slower"],
  ["+ speed  ", "faster"],
  [", ", "previous"],
  [". step  ", "next"],
  ["V verify  ", "verify"],
  ["Q close", "close"],
];

/** The viewer for a recording's film. */
export class Viewer implements Scene {
  readonly buttons = [
    { label: "Pause", key: "space" },
    { label: "Step", key: "." },
    { label: "Verify", key: "v" },
    { label: "Close", key: "q" },
  ];
  readonly #file: Uint8Array;
  readonly #rules: AnyRules;
  readonly #close: () => void;
  readonly #film: Film;
  readonly #clock = new Clock();
  #tick = 0;
  #speed = SPEEDS.indexOf(1);
  #playing = true;
  #verdict = "";

  /** Throws if the file is bad. */
  constructor(file: Uint8Array, rules: AnyRules, close: () => void) {
    this.#file = file;
    this.#rules = rules;
    this.#close = close;
    this.#film = readRecording(file, rules.name).film;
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
    const action = actionFor(KEYS, name === "<" ? "left" : name === ">" ? "right" : name);
    if (action) this.#act(action);
  }

  draw(screen: Screen): void {
    this.#film.show(screen, this.#tick);
    const y = screen.height - 1;
    const time = `${timecode(this.#tick)}/${timecode(this.#film.length).slice(0, -3)}`;
    screen.fill({ x: 0, y, width: screen.width, height: 1 }, GOLD);
    screen.text(0, y, `${time} ${this.#playing ? `x${SPEEDS[this.#speed]}` : "||"}`, 0x000000);
    let x = 19;
    for (const [text, action] of LEGEND) {
      screen.target({ x, y, width: text.length, height: 1 }, () => this.#act(action));
      x = screen.text(x, y, this.#playing ? text : text.replace("pause", "play "), 0x000000);
    }
    if (!this.#verdict) return;
    for (const [row, line] of wrap(this.#verdict, screen.width - 2)
      .reverse()
      .entries()) {
      screen.text(0, y - 1 - row, ` ${line}`.padEnd(screen.width), 0x000000, 0xffffff);
    }
  }

  #act(action: Action): void {
    const { length } = this.#film;
    this.#verdict = action === "verify" ? this.#verify() : "";
    if (action === "close") this.#close();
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
  }

  #seek(tick: number): void {
    this.#tick = Math.min(this.#film.length, Math.max(0, tick));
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
