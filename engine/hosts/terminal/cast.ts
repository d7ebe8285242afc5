// A recording's film as an asciicast, version 2: a line of JSON for the header, then one for each frame.

import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { quotable } from "../../core/errors.ts";
import type { Recording } from "../../replay/recording.ts";
import { Screen } from "../../screen/screen.ts";
import { inksFor } from "./colors.ts";
import { captured } from "./output.ts";
import { Painter } from "./painter.ts";

const HOLD_TICKS = 2 * TICKS_PER_SECOND;

/** How an asciicast begins. The version alone would match a save too. */
export const CAST_HEAD = /^\{"version": ?2, ?"width": ?\d+, ?"height": ?\d+/;

/** Made as they are asked for, since an hour of them runs to some 50 MB. */
export function* castLines({ game, seed, film }: Recording): Generator<string> {
  const { width, height } = film;
  const title = quotable(seed ? `${game}, seed ${seed}` : game, 200);
  // A spare row, so that the closing new line does not scroll the picture.
  yield line({ version: 2, width, height: height + 1, title, env: { TERM: "xterm-256color" } });

  const [shown, next] = [new Screen(width, height), new Screen(width, height)];
  // True colour whatever this terminal has, since the cast is played on another.
  const [painter, clearing] = captured(() => new Painter(film, inksFor("true"), film));
  yield event(0, `\x1b[?25l${clearing}`);
  for (let tick = 0; tick <= film.length; tick = film.nextAt) {
    next.clear();
    film.show(next, tick, { x: 0, y: 0 });
    const changed = shown.catchUp(next);
    if (changed.length === 0) continue;
    const [, frame] = captured(() => painter.draw(shown, changed));
    // Lines must not wrap in a narrow terminal. That is undone in each frame, as a player may stop at any.
    yield event(tick, `\x1b[?7l${frame}\x1b[?7h`);
  }
  yield event(film.length + HOLD_TICKS, `\x1b[0m\x1b[${height};1H\r\n\x1b[J\x1b[?25h`);
}

function event(tick: number, output: string): string {
  return line([Number((tick / TICKS_PER_SECOND).toFixed(4)), "o", output]);
}

function line(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
