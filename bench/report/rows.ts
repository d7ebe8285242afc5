// The rows of the report: those of a race between contestants, and those that judge a figure.

import { $ as charts } from "mitata";
import type { Spread } from "../harness/spread.ts";
import type { Stats } from "../harness/timing.ts";

const BINS = 11;
const BAR = 12;
/** The target's position in the bar. It leaves room to show a figure above the target. */
const MARK = 8;

/** Three digits or so, with commas in thousands. */
function figure(value: number): string {
  const size = Math.abs(value);
  const digits = size >= 100 || size === 0 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function row(what: string, value = "", spread = "", bar = "", target = "", verdict = ""): string {
  const cells = [
    what.padEnd(32),
    value.padStart(8),
    spread.padStart(10),
    bar.padEnd(BAR),
    target.padEnd(8),
    verdict,
  ];
  return cells.join(" ").trimEnd();
}

function filled(share: number): string {
  const cells = share > 0 ? Math.max(1, Math.min(BAR, Math.round(share * BAR))) : 0;
  return "█".repeat(cells).padEnd(BAR, "·");
}

/** A large spread is in thousands, and one from below 0 is rounded, so that each keeps to its column. */
function ends({ low, high }: Spread): string {
  if (high >= 1000) return `${(low / 1000).toFixed(1)}..${(high / 1000).toFixed(1)}k`;
  return (low < 0 ? [low, high].map(whole) : [low, high].map(figure)).join("..");
}

function raceCells(name: string, times: readonly string[], ...[histogram, ratio, spread]: string[]): string {
  const cells = [name.padEnd(14), ...times.map((time) => time.padStart(5))];
  return [...cells, histogram.padEnd(BINS), ratio.padStart(8), spread.padStart(10)].join(" ");
}

export const RACE_HEADING = raceCells("", ["avg", "min", "p75", "max"], "histogram", "/keelson", "spread");

/** One contestant's distribution, in units of `unitNs`, and its time over Keelson's. */
export function contestantRow(
  name: string,
  { distribution, overKeelson }: { readonly distribution: Stats; readonly overKeelson: Spread },
  unitNs: number,
): string {
  const { avg, min, p75, max } = distribution;
  const times = [avg, min, p75, max].map((ns) => figure(ns / unitNs));
  const [histogram] = charts.histogram.ascii(charts.histogram.bins(distribution, BINS, 0.99), 1, {
    colors: false,
  });
  return raceCells(`  ${name}`, times, histogram, `${figure(overKeelson.median)}x`, ends(overKeelson));
}

/** A ratio with no target. Its bar is full at `most`. */
export function peer(what: string, ratio: Spread, most: number): string {
  return row(what, `${figure(ratio.median)}x`, ends(ratio), filled(ratio.median / most));
}

export type Bound = "<=" | "<" | ">=";

/** A figure against its target, which is marked in the bar. A bare number is a count or a mean, with no spread. */
export function target(
  what: string,
  measured: Spread | number,
  bound: Bound,
  limit: number,
  unit: string,
): string {
  const value = typeof measured === "number" ? measured : measured.median;
  const meets = (figure: number): boolean =>
    ({ "<=": figure <= limit, "<": figure < limit, ">=": figure >= limit })[bound];
  const unsure = typeof measured !== "number" && meets(measured.low) !== meets(measured.high);
  const bar = filled(value === 0 ? 0 : ((value / limit) * MARK) / BAR);
  return row(
    what,
    figure(value) + unit,
    typeof measured === "number" ? "" : ends(measured),
    `${bar.slice(0, MARK)}|${bar.slice(MARK + 1)}`,
    `${bound}${limit >= 3000 ? `${limit / 1000}k` : limit}${unit.trim()}`,
    (meets(value) ? "met" : "MISS") + (unsure ? "?" : ""),
  );
}
