import type { Point } from "../grid/direction.ts";
import type { Color } from "../screen/screen.ts";
import { TICKS_PER_SECOND } from "../sim/clock.ts";
import type { Random } from "../sim/random.ts";

/** A kind of burst. Each particle runs through the glyphs and the colours as it ages. */
export interface Particles {
  readonly count: number;
  /** One cell wide each. */
  readonly glyphs: string;
  readonly colors: readonly Color[];
  /** The longest life, in ticks. */
  readonly ticks: number;
  /** The furthest that one flies, in cells. */
  readonly range: number;
  /** The share of a full circle that an aimed burst fans over. The default is a half. */
  readonly spread?: number;
  /** Cells a second by which they drift up the screen. */
  readonly rise?: number;
  /** The radius of a flash of the first colour, which lights what is around. */
  readonly flash?: number;
}

/** Ready-made kinds of burst. */
export const PARTICLES = {
  sparks: {
    count: 10,
    glyphs: "*+'`",
    colors: [0xffffff, 0xffe787, 0xffaf00],
    ticks: 22,
    range: 3,
    spread: 1,
    flash: 4,
  },
  smoke: {
    count: 6,
    glyphs: "ooc'",
    colors: [0xc6c6c6, 0x949494, 0x6c6c6c],
    ticks: 80,
    range: 2,
    spread: 0.3,
    rise: 1,
  },
  splinters: { count: 7, glyphs: "'`,", colors: [0xffd7af, 0xd7af5f, 0xaf875f], ticks: 30, range: 3 },
  muzzle: {
    count: 8,
    glyphs: "**+",
    colors: [0xffffd7, 0xffd75f, 0xff8700],
    ticks: 10,
    range: 3,
    spread: 0.12,
    flash: 8,
  },
  splash: {
    count: 9,
    glyphs: "O*o'",
    colors: [0xffffff, 0xafd7ff, 0x5fafd7],
    ticks: 36,
    range: 2,
    spread: 1,
    rise: 1,
  },
  blood: {
    count: 7,
    glyphs: "*,'",
    colors: [0xff5f5f, 0xd72020, 0xaf1010],
    ticks: 26,
    range: 2.5,
    spread: 0.4,
  },
} as const satisfies Record<string, Particles>;

/** One particle: where it ends up, and how long it lives. */
export interface Flight {
  readonly dx: number;
  readonly dy: number;
  readonly ticks: number;
}

/** A particle at one moment. Its position is fractional. */
export interface ParticleState extends Point {
  readonly glyph: string;
  readonly color: Color;
}

export function scatter(kind: Particles, from: Point, towards: Point | undefined, dice: Random): Flight[] {
  const share = (): number => dice.roll(1000) / 1000;
  const aim = towards ? Math.atan2(towards.y - from.y, towards.x - from.x) : 0;
  const spread = towards ? (kind.spread ?? 0.5) : 1;
  return Array.from({ length: kind.count }, (_, index) => {
    const angle = aim + 2 * Math.PI * spread * ((index + share()) / kind.count - 0.5);
    const range = kind.range * (0.4 + 0.6 * share());
    return {
      dx: range * Math.cos(angle),
      dy: range * Math.sin(angle),
      ticks: kind.ticks * (0.6 + 0.4 * share()),
    };
  });
}

/** Where a particle is `ticks` after its burst, if it still lives. It slows as it goes. */
export function particleAt(
  kind: Particles,
  from: Point,
  flight: Flight,
  ticks: number,
): ParticleState | undefined {
  const lived = ticks / flight.ticks;
  if (lived >= 1) return undefined;
  const flown = 1 - 0.7 * (1 - lived) * (1 - lived);
  const stage = <T>(stages: readonly T[]): T => stages[Math.floor(lived * stages.length)];
  return {
    x: from.x + flown * flight.dx,
    y: from.y + flown * flight.dy - ((kind.rise ?? 0) * ticks) / TICKS_PER_SECOND,
    glyph: stage([...kind.glyphs]),
    color: stage(kind.colors),
  };
}
