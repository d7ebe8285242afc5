// A recording's film as an asciicast, version 2: a line of JSON for the header, then one for each frame.

import type { Recording } from "../../replay/recording.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import { quotable } from "../../util/errors.ts";
import { inksFor } from "./colors.ts";
import { captured } from "./output.ts";
import { Painter } from "./painter.ts";

const HOLD_TICKS = 2 * TICKS_PER_SECOND;

/** The header and the start of the first event, as every release writes them. */
const HEAD =
  /^\{"version":2,"width":\d+,"height":\d+,"title":"[^\n]*","env":\{"TERM":"xterm-256color"\}\}\n\[0,"o","\\u001b\[\?25l\\u001b\[0m/;
/** The end of the last event. A cast that somebody has added to ends otherwise. */
const TAIL = /"\\u001b\[0m\\u001b\[\d+;1H\\r\\n\\u001b\[J\\u001b\[\?25h"\]\n$/;

/** Whether a file that begins with `head` and ends with `tail` is a cast that Keelson made. */
export function isOwnCast(head: string, tail: string): boolean {
  return HEAD.test(head) && TAIL.test(tail);
}

/** A generator, since an hour of frames is about 50 MB. */
export function* castLines({ game, seed, film }: Recording): Generator<string> {
  const { width, height } = film;
  const title = quotable(seed ? `${game}, seed ${seed}` : game, 200);
  // A spare row, so that the closing new line does not scroll the picture.
  yield `${JSON.stringify({ version: 2, width, height: height + 1, title, env: { TERM: "xterm-256color" } })}\n`;

  // True colour whatever this terminal has, since the cast is played on another.
  const [painter, clearing] = captured(() => new Painter(film, inksFor("true"), film));
  yield event(0, `\x1b[?25l${clearing}`);
  for (const { tick, screen, changed } of film.frames()) {
    const [, frame] = captured(() => painter.draw(screen, changed));
    // Turn off line wrapping for narrow terminals, and back on after each frame, since playback may stop there.
    yield event(tick, `\x1b[?7l${frame}\x1b[?7h`);
  }
  yield event(film.length + HOLD_TICKS, `\x1b[0m\x1b[${height};1H\r\n\x1b[J\x1b[?25h`);
}

function event(tick: number, output: string): string {
  return `${JSON.stringify([Number((tick / TICKS_PER_SECOND).toFixed(4)), "o", output])}\n`;
}
