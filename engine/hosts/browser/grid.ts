import type { Size } from "../../screen/screen.ts";
import { DEFAULT_SIZE } from "../../ui/display.ts";
import { clamp } from "../../util/clamp.ts";

/** The smallest target that a finger can hit, in CSS pixels. */
export const FINGER_PIXELS = 44;
/** Cell widths in CSS pixels. The least gives text of 12 pixels, and a finger is then six columns by three rows. */
const LEGIBLE = FINGER_PIXELS / 6;
const COMFORTABLE = 10;
/** A window with room for more than this gets larger text instead. */
const ROOMY: Size = { width: 112, height: 32 };
/** Tiles are rounded up to a whole scale, unless they are over one by less than this. */
const SCALE_SLACK = 0.2;

/** How a window is divided into cells. */
export interface Grid {
  /** In device pixels. */
  readonly cell: Size;
  /** In cells. */
  readonly size: Size;
}

/** The grid for a window of so many device pixels, `ratio` to a CSS pixel, and a game's smallest size. */
export function gridFor(window: Size, ratio: number, smallest: Size | undefined): Grid {
  if (!smallest) {
    const across = Math.max(1, Math.floor(window.width / DEFAULT_SIZE.width));
    const down = Math.max(2, Math.floor(window.height / DEFAULT_SIZE.height));
    // Cells may stretch to fill the window, within what still looks like text.
    const cell = {
      width: Math.min(across, Math.floor(down / 1.6)),
      height: Math.min(down, Math.floor(across * 2.5)),
    };
    return { cell, size: DEFAULT_SIZE };
  }
  const fitting = ({ width, height }: Size): number =>
    Math.floor(Math.min(window.width / width, window.height / height / 2));
  const wanted = Math.max(
    fitting(ROOMY),
    Math.min(fitting(DEFAULT_SIZE), Math.round(COMFORTABLE * ratio)),
    Math.ceil(LEGIBLE * ratio - 1e-6),
  );
  // Shrink the text below a legible size if the game does not fit otherwise.
  const width = clamp(wanted, 1, fitting(smallest));
  return {
    cell: { width, height: 2 * width },
    size: {
      width: Math.max(smallest.width, Math.floor(window.width / width)),
      height: Math.max(smallest.height, Math.floor(window.height / width / 2)),
    },
  };
}

/** Like `gridFor`, with cells that are a whole multiple of `tile`. Undefined if the game does not fit at any. */
export function tileGridFor(
  window: Size,
  ratio: number,
  smallest: Size | undefined,
  tile: Size,
): Grid | undefined {
  const least = smallest ?? DEFAULT_SIZE;
  const [across, down] = [window.width / tile.width, window.height / tile.height];
  const largest = Math.floor(Math.min(across / least.width, down / least.height));
  if (largest < 1) return undefined;
  const wanted = Math.ceil(gridFor(window, ratio, smallest).cell.height / tile.height - SCALE_SLACK);
  const scale = smallest ? clamp(wanted, 1, largest) : largest;
  return {
    cell: { width: scale * tile.width, height: scale * tile.height },
    size: smallest ? { width: Math.floor(across / scale), height: Math.floor(down / scale) } : DEFAULT_SIZE,
  };
}
