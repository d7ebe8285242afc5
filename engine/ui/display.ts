import { type Cell, type Color, Screen, type Size } from "../screen/screen.ts";
import { SpriteLayer, type SpriteSet } from "../screen/sprite-layer.ts";
import { clip, wrap } from "../screen/text.ts";
import { GOLD } from "../screen/widgets.ts";
import { clamp } from "../util/clamp.ts";
import { drawWithPadHints } from "./pad-hints.ts";
import type { Scene } from "./scene.ts";

/** The screen size of a game that gives no `smallest`. */
export const DEFAULT_SIZE: Size = { width: 80, height: 24 };
/** A larger window gets a border, which keeps frames fast. */
const LARGEST: Size = { width: 400, height: 120 };
const NOTICE_MS = 6000;
/** About four rows at 80 columns. */
const NOTICE_CELLS = 320;
const WARNING_RED = 0xaf0000;

/** The part of a host that scenes need. */
export interface UiHost {
  readonly touch?: boolean;
  /** Shows the cells with these indices. The screen's size may have changed since the last call. */
  draw(screen: Screen, changed: readonly number[]): void;
  /** Says something to a screen reader. */
  announce?(text: string): void;
  quit?(): void;
}

/** Paints the scenes and banners on a screen, and sends the changed cells to the host. */
export class Display {
  screen: Screen;
  /** True while the window is too small for the game. The screen then shows only that message. */
  tooSmall = false;
  mouse: Cell | undefined;
  /** The sprites that the host shows. A change takes effect at the next `resize`. */
  sprites: SpriteSet | undefined;
  readonly #host: UiHost;
  readonly #smallest: Size | undefined;
  #shown: Screen;
  #sizeAdvice = "";
  #notice = { text: "", ms: 0 };

  constructor(host: UiHost, smallest: Size | undefined) {
    const { width, height } = smallest ?? DEFAULT_SIZE;
    const within = (size: number, least: number, most: number): boolean =>
      Number.isInteger(size) && size >= least && size <= most;
    if (!within(width, 20, LARGEST.width) || !within(height, 10, LARGEST.height))
      throw new RangeError(`A game's smallest size cannot be ${width}x${height}: give 20x10 to 400x120.`);
    this.#host = host;
    this.#smallest = smallest;
    this.screen = new Screen(Math.max(width, DEFAULT_SIZE.width), Math.max(height, DEFAULT_SIZE.height));
    this.#shown = new Screen(this.screen.width, this.screen.height);
  }

  get smallest(): Size {
    return this.#smallest ?? DEFAULT_SIZE;
  }

  /** The size to record at. It is at most 80x24, so that it can be watched anywhere, unless the game needs more. */
  get filmSize(): Size {
    const least = this.smallest;
    const { width, height } = this.tooSmall ? DEFAULT_SIZE : this.screen;
    return {
      width: clamp(width, least.width, DEFAULT_SIZE.width),
      height: clamp(height, least.height, DEFAULT_SIZE.height),
    };
  }

  /** Fits the screen to a window. The next frame is drawn in full. */
  resize(window: Size, finger?: Size): void {
    const least = this.smallest;
    const most = this.#smallest ? LARGEST : DEFAULT_SIZE;
    const [width, height] = [Math.min(window.width, most.width), Math.min(window.height, most.height)];
    this.#sizeAdvice = `It is ${window.width}x${window.height}. Enlarge it to ${least.width}x${least.height}.`;
    this.tooSmall = width < least.width || height < least.height;
    this.screen = new Screen(width, height, this.#smallest && finger);
    this.#shown = new Screen(width, height);
    for (const screen of [this.screen, this.#shown])
      screen.sprites = this.sprites && new SpriteLayer(this.sprites, width * height);
    // No cell can hold a control character, so every one now counts as changed.
    this.#shown.glyphs.fill("\0");
  }

  /** Shows `text` for a few seconds. An empty string hides it. */
  notify(text: string): void {
    this.#notice = { text: clip(text, NOTICE_CELLS), ms: NOTICE_MS };
  }

  update(ms: number): void {
    this.#notice.ms -= ms;
  }

  /** Only the last of `scenes` gets the mouse and keeps its click targets. */
  paint(scenes: readonly Scene[], warning: string | undefined, usingGamepad: boolean): void {
    const { screen } = this;
    screen.clear();
    if (this.tooSmall) {
      const advice = ["Paused: the window is too small.", this.#sizeAdvice];
      for (const [row, line] of advice.flatMap((text) => wrap(text, screen.width)).entries())
        screen.text(0, row, line);
      return;
    }
    for (const [index, scene] of scenes.entries()) {
      const top = index === scenes.length - 1;
      screen.targets.length = 0;
      screen.mouse = top ? this.mouse : undefined;
      if (usingGamepad) drawWithPadHints(scene, screen, top);
      else scene.draw(screen);
    }
    // Banners start one row up, since the last row usually lists the keys.
    let top = screen.height - 1;
    const banner = (lines: readonly string[], fg: Color, bg: Color): void => {
      top -= lines.length;
      screen.fill({ x: 0, y: top, width: screen.width, height: lines.length }, bg);
      for (const [row, line] of lines.entries()) screen.text(1, top + row, line, fg);
    };
    if (warning) {
      const line = clip(warning, Math.max(DEFAULT_SIZE.width, screen.width) - 1);
      banner(wrap(line, screen.width - 1), 0xffffff, WARNING_RED);
    }
    const { text, ms } = this.#notice;
    if (text && ms > 0) banner(wrap(text, screen.width - 2), 0x000000, GOLD);
  }

  /** Sends the host the cells that have changed. */
  present(): void {
    const changed = this.#shown.catchUp(this.screen);
    if (changed.length > 0) this.#host.draw(this.#shown, changed);
  }
}
