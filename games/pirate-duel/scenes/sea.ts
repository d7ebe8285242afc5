import type { Screen } from "keelson";
import { FOAM, SEA } from "./palette.ts";

const SWELL = "~~         ~              -~~-       ~                  ~-          ~~~           .      ";
const TICKS_PER_DRIFT = 30;

/** Rows of water that drift astern. */
export function drawSea(screen: Screen, top: number, rows: number, age: number): void {
  for (let row = 0; row < rows; row++) {
    // Each row moves at its own moment, which looks like water and changes few cells a frame.
    const start = (row * 37 + Math.floor((age + row * 11) / TICKS_PER_DRIFT)) % SWELL.length;
    screen.text(0, top + row, (SWELL + SWELL).slice(start, start + screen.width), FOAM, SEA);
  }
}
