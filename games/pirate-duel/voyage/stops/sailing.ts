import { chartOf, lanesAfter, type Stop } from "../chart.ts";
import { symbolOf, type Voyage } from "../voyage.ts";
import { rollStock } from "./port.ts";

/** A stop that the ship can sail to next. */
export interface Heading {
  readonly stop: Stop;
  /** The voyage on arriving there. */
  readonly arrival: Voyage;
}

export function headingsOf(voyage: Voyage): Heading[] {
  const chart = chartOf(voyage);
  return lanesAfter(chart, voyage.course).map((row) => {
    const stop = chart[voyage.course.length][row];
    const there: Voyage = {
      ...voyage,
      course: [...voyage.course, row],
      route: voyage.route + symbolOf(stop),
      phase: stop.kind === "port" || stop.kind === "event" ? stop.kind : "boarding",
    };
    return { stop, arrival: stop.kind === "port" ? { ...there, offers: rollStock(there) } : there };
  });
}
