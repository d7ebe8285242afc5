import type { Color, Screen } from "keelson";
import { type Chart, lanesAfter, type Stop, stopsAhead } from "../../voyage/chart.ts";
import { symbolOf } from "../../voyage/voyage.ts";
import { isWide } from "../page.ts";
import { BLACK, FOAM, GOLD, GREY, PALE, SEA, WHITE } from "../palette.ts";
import { colorOf } from "./text.ts";

const SHIP = "\\@/";
const LEGEND = "$ prize  ^ cave  + port  ? event";

/** The cells that a stop's label takes. */
interface LabelArea {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

export interface ChartView {
  readonly chart: Chart;
  readonly course: readonly number[];
  readonly chosen: Stop;
  choose(stop: Stop): void;
}

/**
 * Draws a leg from row `top`, and returns the rows taken. Only lanes that can still be sailed are drawn, and
 * only stops that can still be reached have brackets.
 */
export function drawChart(page: Screen, top: number, { chart, course, chosen, choose }: ChartView): number {
  const wide = isWide(page);
  const pitch = page.height >= 36 ? 3 : page.finger || page.height >= 20 ? 2 : 1;
  const margin = page.height >= 21 ? 1 : 0;
  const rows = 4 * pitch + 1 + 2 * margin;
  const sea = page.panel({ x: 0, y: top, width: page.width, height: rows });
  drawWater(sea);

  const labelOf = (stop: Stop): string => {
    if (!wide) return symbolOf(stop);
    return stop.kind === "captain" ? stop.captain.nickname : `${symbolOf(stop)} ${stop.kind.padEnd(5)}`;
  };
  const last = page.width - 3 - labelOf(chart[chart.length - 1][0]).length;
  const first = wide ? 11 : 9;
  const areaOf = (column: number, row: number): LabelArea => {
    if (column < 0) return { left: 1, right: 1 + SHIP.length, y: margin + 2 * pitch };
    const left = first + Math.round((column * (last - first)) / (chart.length - 1));
    const y = margin + pitch * (3 - chart[column].length + 2 * row);
    return { left, right: left + labelOf(chart[column][row]).length + 2, y };
  };

  const ahead = new Set(stopsAhead(chart, course));
  const drawLane = lanePainter(sea);
  for (const [column, row] of course.entries())
    drawLane(areaOf(column - 1, course[column - 1]), areaOf(column, row), ".", GREY);
  const here = areaOf(course.length - 1, course[course.length - 1]);
  const next = lanesAfter(chart, course);
  for (const row of next) drawLane(here, areaOf(course.length, row), "-", PALE);
  for (const [column, stops] of chart.entries()) {
    for (const [row, stop] of stops.entries()) {
      const { left, right, y } = areaOf(column, row);
      if (!ahead.has(stop)) {
        sea.text(left, y, ` ${labelOf(stop)} `, GREY);
        continue;
      }
      for (const to of stop.lanes)
        drawLane(areaOf(column, row), areaOf(column + 1, to), "-", stop === chosen ? WHITE : PALE);
      if (stop === chosen) sea.text(left, y, `>${labelOf(stop)}<`, BLACK, colorOf(stop));
      else sea.text(left, y, `[${labelOf(stop)}]`, colorOf(stop));
      const width = Math.max(right - left, page.finger?.width ?? 0);
      const height = page.finger?.height ?? 1;
      const x = Math.min(page.width - width, (left + right - width) >> 1);
      page.target({ x, y: top + y - (height >> 1), width, height }, () => choose(stop));
    }
  }
  const heading = chart[course.length].indexOf(chosen);
  if (heading >= 0) drawLane(here, areaOf(course.length, heading), "=", GOLD);
  sea.text(here.left, here.y, SHIP.padStart(here.right - here.left), WHITE);
  if (wide || (page.height < 20 && page.finger)) return rows;
  page.center(top + rows, LEGEND, GREY);
  return rows + 1;
}

/** The water is static and has no dashes, which would look like lanes. */
function drawWater(sea: Screen): void {
  const { width, height } = sea;
  sea.fill({ x: 0, y: 0, width, height }, SEA);
  for (let y = 0; y < height; y++)
    for (let x = (y * 17 + 2) % 29; x < width; x += 29) sea.text(x, y, "~", FOAM);
}

/** Returns a function that draws a lane: level, then slanting, then level again. */
function lanePainter(sea: Screen): (from: LabelArea, to: LabelArea, level: string, color: Color) => void {
  const slopes = new Map<string, string>();
  // Two different slopes in one cell are drawn as an arrow.
  const drawSlope = (x: number, y: number, glyph: string, color: Color): void => {
    const drawn = (slopes.get(`${x} ${y}`) ?? glyph) === glyph ? glyph : ">";
    slopes.set(`${x} ${y}`, drawn);
    sea.text(x, y, drawn, color);
  };
  return (from, to, level, color) => {
    const drop = to.y - from.y;
    const slant = drop === 0 ? 0 : Math.max(1, Math.abs(drop) - 1);
    const turn = from.right + ((to.left - from.right - slant) >> 1);
    const slope = level === "." ? level : drop > 0 ? "\\" : "/";
    for (let x = from.right; x < to.left; x++) {
      if (x < turn || x >= turn + slant) sea.text(x, x < turn ? from.y : to.y, level, color);
      else drawSlope(x, from.y + Math.sign(drop) * (x - turn + 1), slope, color);
    }
  };
}
