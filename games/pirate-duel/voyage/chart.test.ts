import { expect, test } from "vitest";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { GOALS } from "../content/goals.ts";
import { chartOf, isRaid, lanesAfter } from "./chart.ts";

const SEEDS = Array.from({ length: 60 }, (_, seed) => `${seed}`);
const legsOf = (seed) => [0, 1, 2, 3, 4, 5].map((beaten) => chartOf({ seed, captains: CAPTAIN_IDS, beaten }));
const routesOf = (chart, course = []) =>
  course.length === chart.length
    ? [course.map((row, column) => chart[column][row])]
    : lanesAfter(chart, course).flatMap((row) => routesOf(chart, [...course, row]));

test("every leg branches, has a port on some routes but not all, and a fight on each", () => {
  const fights = [];
  for (const chart of SEEDS.flatMap(legsOf)) {
    const routes = routesOf(chart);
    expect(chart.map(({ length }) => length).join("")).toMatch(/^[23]{3}1$/);
    expect(new Set(routes.flat()).size).toBe(chart.flat().length);
    expect(routes.length).toBeLessThan(chart[0].length * chart[1].length * chart[2].length);
    expect(new Set(routes.map((route) => route.some(({ kind }) => kind === "port"))).size).toBe(2);
    for (const column of chart)
      expect(new Set(column.map(({ kind, loot }) => kind + loot)).size).toBe(column.length);
    fights.push(...routes.map((route) => route.filter(isRaid).length));
  }
  expect(Math.min(...fights)).toBe(1);
  expect(fights.reduce((a, b) => a + b) / fights.length).toBeCloseTo(2, 0.5);
});

test("a voyage starts with two deckhands by day, and no other goal", () => {
  const crew = [{ kind: "deckhand" }, { kind: "deckhand" }];
  for (const stop of SEEDS.flatMap((seed) => legsOf(seed)[0][0]))
    expect(stop).toMatchObject({ kind: "prize", night: false, goal: undefined, crew });
});

test("sailors stay at level 1, every leg brings new kinds, and half of the fights have a goal that suits the place", () => {
  const legs = [0, 1, 2, 3, 4, 5].map((leg) =>
    SEEDS.flatMap((seed) => legsOf(seed)[leg].flat().filter(isRaid)),
  );
  const sailors = legs.map((raids) => raids.flatMap(({ crew }) => crew));
  expect(sailors.flat().filter(({ pirate }) => pirate.level > 1 || pirate.hp > 18)).toEqual([]);
  expect(sailors.map((hands) => new Set(hands.map(({ kind }) => kind)).size)).toEqual([2, 4, 6, 8, 9, 10]);
  const withGoals = legs.flat().filter(({ goal }) => goal);
  expect(withGoals.length / legs.flat().length).toBeGreaterThan(0.5);
  expect(withGoals.filter(({ goal, ship }) => !GOALS[goal].places.includes(ship))).toEqual([]);
});

test("a seed always gives the same chart, and another seed a different one", () => {
  expect(legsOf("a")).toEqual(legsOf("a"));
  expect(legsOf("a")).not.toEqual(legsOf("b"));
});

// A save holds only the rows taken, so a change here needs a new version of its format.
test("a chart's shape does not change, since saved voyages depend on it", () => {
  const shape = chartOf({ seed: "77", captains: CAPTAIN_IDS, beaten: 2 }).map((column) =>
    column.map(({ kind, lanes }) => kind + lanes.join("")).join(" "),
  );
  expect(shape).toMatchInlineSnapshot(`
    [
      "event01 prize12",
      "prize0 event01 port12",
      "cave0 prize0 prize0",
      "captain",
    ]
  `);
});
