import { expect, test } from "vitest";
import { fixture } from "../../testing/saves.ts";
import { arriveAt } from "../../testing/voyages.ts";
import { decide } from "../bot/policy.ts";
import { legendsIn } from "../legends.ts";
import { nextDuel } from "../stops/fights.ts";
import { describeFate } from "../summary.ts";
import { HALL, VOYAGE } from "./formats.ts";

const { version, ...OLD } = JSON.parse(fixture("v1/voyage.json"));

test.each(["port", "duel", "spoils"])(
  "a version-1 voyage in phase %s carries on before its next captain",
  (phase) => {
    const voyage = VOYAGE.parse({ ...OLD, phase }, 1);
    expect(voyage).toMatchObject({
      ...OLD,
      phase: phase === "port" ? "boarding" : phase,
      wounds: 0,
      rank: 1,
    });
    expect([voyage.trinkets, voyage.gold > 0]).toEqual([["calico slippers", "barbed ring"], true]);
    const next = phase === "spoils" ? decide(voyage) : voyage;
    expect([next.phase === "chart", nextDuel(next).setup.captain]).toEqual([false, "black-bart"]);
  },
);

test("its next captain has no extra levels, since it had no crews to learn from, but later ones have", () => {
  const voyage = VOYAGE.parse({ ...OLD, beaten: 4 }, 1);
  expect([voyage, { ...voyage, chartedAt: 3 }].map((one) => nextDuel(one).setup.seasoning > 0)).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["death", 2, "slain by Bart"],
  ["surrender", 0, "yielded to Jack"],
  ["victory", 6, "ruled the seas"],
])("one that ended in %s keeps its legend", (phase, beaten, fate) => {
  const [legend] = legendsIn(VOYAGE.parse({ ...OLD, phase, beaten }, 1));
  expect([legend.id, describeFate(legend)]).toEqual([`${OLD.id}-${phase}-442`, fate]);
});

test("a fight saved before there was a chart is dropped, since its deck has changed", () => {
  const fight = { rules: 2, snapshot: "" };
  expect(VOYAGE.parse({ ...OLD, phase: "duel", fight }, 2)).toMatchObject({
    phase: "duel",
    fight: undefined,
  });
});

test("both versions of the hall open whole", () => {
  const [first, second] = [1, 2].map(
    (version) => JSON.parse(fixture(`v${version}/hall-of-fame.json`)).legends,
  );
  const plain = { rank: 1, daily: false, slow: false, byCrew: false };
  expect(HALL.parse({ legends: first }, 1).legends).toEqual(first.map((old) => ({ ...old, ...plain })));
  expect(HALL.parse({ legends: second }, 2).legends).toEqual(second);
});

test.each([
  [{ course: [7] }, /not on the chart/],
  [{ course: [0, 0, 0, 0, 0] }, /course/],
  [{ course: undefined }, /course: missing/],
  [{ course: [] }, /does not fit/],
  [{ phase: "port" }, /does not fit/],
  [{ phase: "chart" }, /does not fit/],
  [{ phase: "spoils", wins: 1 }, /does not fit/],
  [{ beaten: 6 }, /no captain/],
  [{ beaten: 6, phase: "death" }, /not on the chart/],
  [{ wounds: 200 }, /more wounds/],
  [{ rank: 6 }, /rank/],
  [{ gold: -1 }, /gold/],
  [{ trinkets: ["parrot", "parrot"] }, /twice/],
  [{ offers: [{ kind: "item", item: "spoon" }] }, /offers/],
  [{ route: "\x1b[2J" }, /route/],
])("a voyage with %j is damaged", (damage, complaint) => {
  expect(() => VOYAGE.parse({ ...arriveAt("boarding", "captain"), ...damage }, 2)).toThrow(complaint);
});
