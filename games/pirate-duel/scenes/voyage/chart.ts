import { MOVE_KEYS, type Scene, Scroller } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { LEGS } from "../../content/legs.ts";
import { chartOf, type Stop, stopsAhead } from "../../voyage/chart.ts";
import { headingsOf } from "../../voyage/stops/sailing.ts";
import { cycle, drawColored, type PageAction, pageScene, paragraphs } from "../page.ts";
import { drawChart } from "./chart-view.ts";
import { belongingsAction, drawStatus, type VoyageContext } from "./status.ts";
import { describeStop } from "./text.ts";

/** The screen between stops. The player can inspect any stop ahead before choosing one. */
export function chartScene(context: VoyageContext): Scene {
  const { app, leave } = context;
  const { course, beaten, pirate } = context.voyage;
  const chart = chartOf(context.voyage);
  const ahead = stopsAhead(chart, course);
  const columns = chart.slice(course.length).map((stops) => stops.filter((stop) => ahead.includes(stop)));
  const scroller = new Scroller();
  const leg = `${LEGS[beaten].waters}, leg ${beaten + 1} of ${CAPTAINS.length}`;
  let chosen = columns[0][0];
  const choose = (stop: Stop, preface = ""): void => {
    chosen = stop;
    scroller.top = 0;
    const [[name], ...rest] = describeStop(context.voyage, stop);
    app.announce(`${preface}${name}. ${rest.map(([text]) => text).join(" ")}`);
  };
  const sail = (): void => {
    const { voyage } = context;
    // Match stops by position, because `chartOf` may have rebuilt the chart since this scene got it.
    const headings = headingsOf(voyage).map(({ arrival }, index) => ({ arrival, stop: columns[0][index] }));
    const heading = headings.find(({ stop }) => stop === chosen);
    const towards = headings.find(({ arrival }) => stopsAhead(chart, arrival.course).includes(chosen));
    if (heading) context.goOn(heading.arrival);
    else if (towards) choose(towards.stop);
  };
  const actions = (): PageAction[] => [
    { key: "enter", label: columns[0].includes(chosen) ? "Sail there" : "Show the way", press: sail },
    belongingsAction(context),
  ];
  choose(chosen, `${leg}. Ways on: ${columns[0].length}. `);
  return pageScene(app, {
    title: `${pirate.name} at sea: ${leg}`,
    shortTitle: leg,
    hint: "Arrows look at any stop ahead",
    back: leave,
    actions,
    key(key) {
      const column = columns.find((stops) => stops.includes(chosen)) ?? columns[0];
      const direction = (["n", "s", "w", "e"] as const).find((way) => MOVE_KEYS[way].includes(key.name));
      if (direction === "n" || direction === "s") choose(cycle(column, chosen, direction === "n" ? -1 : 1));
      else if (direction === "w" || direction === "e") {
        const beside = cycle(columns, column, direction === "w" ? -1 : 1);
        choose(beside[Math.min(beside.length - 1, column.indexOf(chosen))]);
      } else scroller.key(key);
    },
    draw(page) {
      const { voyage } = context;
      const top = drawStatus(page, voyage);
      const y = top + drawChart(page, top, { chart, course, chosen, choose }) + Number(page.height >= 21);
      const lines = paragraphs(describeStop(voyage, chosen), page.width - 2);
      const below = page.panel({ x: 1, y, width: page.width, height: page.height });
      scroller.draw(below, lines.length, (below, top) => drawColored(below, 0, top, lines));
    },
  });
}
