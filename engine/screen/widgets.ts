import { type Area, type Color, PALE, type Screen } from "./screen.ts";
import { textWidth } from "./text.ts";

export const GOLD: Color = 0xffd75f;
export const GREY: Color = 0x878787;
export const GROUND: Color = 0x10141c;
export const HIGHLIGHT: Color = 0x1c2c58;

/** Blanks `area` and frames it, with an optional title in the top edge. */
export function box(screen: Screen, area: Area, title = ""): void {
  const { x, y, width, height } = area;
  screen.fill(area, GROUND);
  screen.text(x, y, `.${"-".repeat(width - 2)}.`, GREY);
  screen.text(x, y + height - 1, `'${"-".repeat(width - 2)}'`, GREY);
  for (let row = y + 1; row < y + height - 1; row++) {
    screen.text(x, row, "|", GREY);
    screen.text(x + width - 1, row, "|", GREY);
  }
  if (title) screen.text(x + 2, y, ` ${title} `, GOLD);
}

/** A gauge such as `[###---]`, as text. Only 0 looks empty, and only 1 looks full. */
export function gauge(fraction: number, cells: number): string {
  const rounded = Math.min(cells - 1, Math.max(1, Math.round(fraction * cells)));
  const filled = fraction <= 0 ? 0 : fraction >= 1 ? cells : rounded;
  return `[${"#".repeat(filled)}${"-".repeat(cells - filled)}]`;
}

/** A key and what it does, as in "Q quit", and what a click on it does. */
type KeyHint = string | readonly [hint: string, press: () => void];

interface KeyBarOptions {
  /** The labels to leave out first if there is no room, such as "quit" for the hint "Q quit". */
  readonly dropFirst?: readonly string[];
  /** The colour of the labels, and of a clickable one under the mouse. */
  readonly color?: Color;
  readonly hover?: Color;
}

/** Lists as many of `hints` as fit along the last row of `screen`. Put the most needed first. A gamepad sees its buttons. */
export function keyBar(
  screen: Screen,
  hints: readonly KeyHint[],
  { dropFirst = [], color = GREY, hover = color }: KeyBarOptions = {},
): void {
  let shown = hints.map((hint) => {
    const [text, press] = typeof hint === "string" ? [hint] : hint;
    return [text.replace(/^\S+/, (key) => screen.labelFor(key)), press] as const;
  });
  for (const label of dropFirst)
    if (textWidth(shown.map(([text]) => text).join("  ")) > screen.width)
      shown = shown.filter(([text]) => text.slice(text.indexOf(" ") + 1) !== label);
  let x = 0;
  for (const [text, press] of shown) {
    const area = { x, y: screen.height - 1, width: textWidth(text), height: 1 };
    if (x + area.width > screen.width) continue;
    screen.text(x, area.y, text, press && screen.hovers(area) ? hover : color);
    screen.text(x, area.y, text.split(" ")[0], GOLD);
    if (press) screen.target(area, press);
    x += area.width + 2;
  }
}

/** What a `button` shows for a key: `[Esc]`, or `(B)` while a gamepad is in use. */
export function buttonCap(screen: Screen, key: string): string {
  const label = screen.labelFor(key);
  return label === key ? `[${key}]` : label;
}

/** Writes `[key] label`, makes it clickable, and returns the column after it. A finger gets `[ label ]`. */
export function button(
  screen: Screen,
  x: number,
  y: number,
  key: string,
  label: string,
  press: () => void,
): number {
  const { width: least, height } = screen.finger ?? { width: 0, height: 1 };
  const [head, tail] = screen.finger ? [`[ ${label} ]`, ""] : [`${buttonCap(screen, key)} `, label];
  const area = { x, y: y - (height >> 1), width: Math.max(least, textWidth(head + tail)), height };
  if (screen.finger || screen.hovers(area)) screen.fill(area, HIGHLIGHT);
  screen.text(screen.text(x, y, head, GOLD), y, tail, PALE);
  screen.target(area, press);
  return x + area.width;
}
