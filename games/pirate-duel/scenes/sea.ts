import type { Screen } from "keelson";
import { FOAM, SEA } from "./palette.ts";

const SWELL = "~~     ~      ~~~     ~     ~~      ~     ~~     ~      ~~     ~~~     ~      ~~      ";
const TICKS_PER_DRIFT = 30;

/** Fills `screen` with water that drifts astern. `shift` moves it right by so many columns, to follow a camera. */
export function drawSea(screen: Screen, age: number, shift = 0): void {
  const swell = SWELL.repeat(Math.ceil(screen.width / SWELL.length) + 1);
  for (let row = 0; row < screen.height; row++) {
    // Rows move on different ticks, which looks like water and changes few cells in each frame.
    const drift = row * 37 + Math.floor((age + row * 11) / TICKS_PER_DRIFT) - shift;
    screen.text(-(((drift % SWELL.length) + SWELL.length) % SWELL.length), row, swell, FOAM, SEA);
  }
}
