import type { Color } from "../../screen/screen.ts";

/** How many colours a terminal is to be sent. */
export type Depth = "none" | "16" | "256" | "true";

const FORCED: Readonly<Record<string, Depth>> = { 0: "none", false: "none", 1: "16", 2: "256", 3: "true" };

/** Node's own guess is not used: it finds no colour under `CI`, and only 16 for a plain "xterm". */
export function depthOf(env: NodeJS.ProcessEnv): Depth {
  const { FORCE_COLOR, TERM = "" } = env;
  const forced = FORCE_COLOR !== undefined && Object.hasOwn(FORCED, FORCE_COLOR);
  if (forced) return FORCED[FORCE_COLOR];
  const refused = env.NO_COLOR || env.NODE_DISABLE_COLORS || (env.CLICOLOR === "0" && !env.CLICOLOR_FORCE);
  if (FORCE_COLOR === undefined && (refused || /^vt\d+$|-m(ono)?$/.test(TERM))) return "none";
  // GNU screen passes on the variables of the terminal around it, but not its colours.
  const claimed = /^(truecolor|24bit)$/i.test(env.COLORTERM ?? "") || env.WT_SESSION;
  if ((claimed && !env.STY) || /direct|kitty|ghostty|wezterm|alacritty|^foot/.test(TERM)) return "true";
  return /^(linux|ansi|cons25|xterm-color)$|-(8|16)color$/.test(TERM) ? "16" : "256";
}

const LEVELS = [0, 95, 135, 175, 215, 255];
/** A 256-colour terminal's cube and greys. Its first 16 are left out, since themes change them. */
const EXTENDED: readonly Color[] = [
  ...LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => (r << 16) | (g << 8) | b))),
  ...Array.from({ length: 24 }, (_, step) => 0x010101 * (8 + 10 * step)),
];
/** As the Linux console shows them. */
const BASIC_COLORS: readonly Color[] = [
  0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555,
  0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];
const MOST_REMEMBERED = 50_000;

/** Lightness and two axes of hue, in the Oklab space, where distance is close to what the eye sees. */
function oklab(color: Color): readonly [number, number, number] {
  const [r, g, b] = [16, 8, 0].map((shift) => (((color >> shift) & 0xff) / 255) ** 2.2);
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ];
}

/** Returns a function that finds the index of the most similar colour in `palette`. */
function matcher(palette: readonly Color[]): (color: Color, except?: number) => number {
  const points = palette.map(oklab);
  const known = new Map<number, number>();
  return (color, except = -1) => {
    const key = (color & 0xffffff) + 0x1000000 * (except + 1);
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const [light, a, b] = oklab(color);
    const chroma = Math.hypot(a, b);
    const gaps = points.map(([light2, a2, b2], index) => {
      const duller = (chroma - Math.hypot(a2, b2)) ** 2;
      // A wrong hue counts for more than a dull one: brown planks may go grey, but never red or green.
      const hue = (a - a2) ** 2 + (b - b2) ** 2 - duller;
      return index === except ? Infinity : (light - light2) ** 2 + duller + 4 * hue;
    });
    if (known.size > MOST_REMEMBERED) known.clear();
    const nearest = gaps.indexOf(Math.min(...gaps));
    known.set(key, nearest);
    return nearest;
  };
}

/** Whether a colour's red, green and blue are all below `level`. */
function isBelow(color: Color, level: number): boolean {
  return [16, 8, 0].every((shift) => ((color >> shift) & 0xff) < level);
}

/** The ANSI parameters for a cell's colours. Text that differs from its background never gets the same colour. */
export interface ColorCodes {
  background(bg: Color): string;
  foreground(fg: Color, bg: Color): string;
}

export function colorCodesFor(depth: Depth): ColorCodes {
  // With no colour, a bright background is shown in reverse video, so that highlights still stand out.
  if (depth === "none") return { background: (bg) => (isBelow(bg, 0xa0) ? "27" : "7"), foreground: () => "" };
  if (depth === "true") {
    const rgb = (color: Color): string => `2;${(color >> 16) & 0xff};${(color >> 8) & 0xff};${color & 0xff}`;
    return { background: (bg) => `48;${rgb(bg)}`, foreground: (fg) => `38;${rgb(fg)}` };
  }
  const palette = depth === "256" ? EXTENDED : BASIC_COLORS;
  const nearest = matcher(palette);
  // The Linux console has no bright backgrounds, and its dark ones are so bright that a dim colour is closer to black.
  const dark = matcher(palette.slice(0, 8));
  const backIndex = depth === "256" ? nearest : (bg: Color): number => (isBelow(bg, 0x78) ? 0 : dark(bg));
  const foreIndex = (fg: Color, bg: Color): number => nearest(fg, fg === bg ? undefined : backIndex(bg));
  const backCode = (index: number): string => (depth === "256" ? `48;5;${16 + index}` : `${40 + index}`);
  const foreCode = (index: number): string =>
    depth === "256" ? `38;5;${16 + index}` : `${(index < 8 ? 30 : 82) + index}`;
  return { background: (bg) => backCode(backIndex(bg)), foreground: (fg, bg) => foreCode(foreIndex(fg, bg)) };
}
