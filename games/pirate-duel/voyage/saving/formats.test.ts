import { parseWith } from "keelson";
import { expect, test } from "vitest";
import { CAPTAIN_IDS } from "../../content/captains.ts";
import { ACTIONS, DEFAULT_SETTINGS } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import { fixture } from "../../testing/saves.ts";
import { arriveAt, win } from "../../testing/voyages.ts";
import { decide } from "../bot/policy.ts";
import { hallEntriesIn, isFromOtherRules } from "../hall-of-fame.ts";
import { afterDuel, nextDuel } from "../stops/fights.ts";
import { describeFate } from "../summary.ts";
import { HALL, SETTINGS, VOYAGE } from "./formats.ts";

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
    const next = phase === "spoils" ? decide(voyage, { build: "tank" }) : voyage;
    expect([next.phase === "chart", nextDuel(next).setup.captain]).toEqual([false, "black-bart"]);
  },
);

test("a migrated voyage's next captain has no extra levels, but later ones have", () => {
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
])("a version-1 voyage that ended in %s keeps its entry in the hall", (phase, beaten, fate) => {
  const [entry] = hallEntriesIn(VOYAGE.parse({ ...OLD, phase, beaten }, 1));
  expect([entry.id, describeFate(entry)]).toEqual([`${OLD.id}-${phase}-442`, fate]);
});

test("a version-2 voyage keeps all that it owned, meets the captains in the old order, and sails to its end", () => {
  const { version, fight, ended, holder, ...old } = JSON.parse(fixture("v2/voyage.json"));
  let voyage = VOYAGE.parse({ ...old, fight }, version);
  expect(voyage).toMatchObject({ ...old, captains: CAPTAIN_IDS });
  expect(RULES.start(voyage.run.seed, voyage.run.setup).roster.pirate(1)).toEqual(old.pirate);
  while (voyage.phase !== "victory")
    voyage = ["boarding", "duel"].includes(voyage.phase)
      ? afterDuel(voyage, win())
      : decide(voyage, { build: "tank" });
  expect(voyage.trinkets).toEqual(expect.arrayContaining(old.trinkets));
  expect(hallEntriesIn(voyage).map(isFromOtherRules)).toEqual([true]);
});

test("a fight saved before there was a chart is dropped, since its deck has changed", () => {
  const fight = { rules: 2, snapshot: "" };
  const voyage = VOYAGE.parse({ ...OLD, phase: "duel", fight }, 2);
  expect([voyage.phase, voyage.run]).toEqual(["duel", undefined]);
});

test("an entry that version 2 had marked as undone stays out of the hall", () => {
  const old = JSON.parse(fixture("v2/voyage.json"));
  expect(hallEntriesIn(VOYAGE.parse({ ...old, undone: [old.ended[0].id] }, 2))).toEqual([]);
});

const keysFrom = (keys) => SETTINGS.parse({ speed: "normal", dice: false, keys }, 2).keys;

test.each([
  ["F", "f"],
  ["Space", "space"],
  [" ", "space"],
  ["ESC", "escape"],
  ["PgUp", "pageup"],
  [" Z ", "z"],
  ["Ö", "ö"],
  ["←", "left"],
  ["\t", "tab"],
])("the key %j in the settings is %s, and no other action keeps it", (written, name) => {
  for (const keys of [
    keysFrom({ parry: [written] }),
    keysFrom({ ...DEFAULT_SETTINGS.keys, parry: [written] }),
  ]) {
    expect(ACTIONS.filter((action) => keys[action].includes(name))).toEqual(["parry"]);
    expect(ACTIONS.filter((action) => keys[action].length === 0)).toEqual([]);
  }
});

test.each([
  [{ parry: ["Ctrl"] }, 'keys.parry.0: there is no key "Ctrl"'],
  [{ parry: ["фф"] }, 'there is no key "фф"'],
  [{ parry: [""] }, 'there is no key ""'],
  [{ parry: ["z"], feint: ["Z"] }, 'parry and feint both have "z"'],
])("the keys %j are refused by name", (keys, complaint) => {
  expect(() => keysFrom(keys)).toThrow(complaint);
});

test("a long list of bad entries is refused at the first, in a short message", () => {
  const second = {
    get id() {
      throw new Error("read past the first");
    },
  };
  const refusal = (first) => () => parseWith(HALL.parse, { legends: [first, second] });
  expect(refusal({})).toThrow(/^legends.0.id: missing$/);
  expect(refusal("x".repeat(100_000))).toThrow(/^legends.0: cannot be "x{59}$/);
});

test("every version of the hall opens whole", () => {
  const [first, second, third] = [1, 2, 3].map(
    (version) => JSON.parse(fixture(`v${version}/hall-of-fame.json`)).legends,
  );
  const plain = { rank: 1, daily: false, slow: false, byCrew: false };
  expect(parseWith(HALL.parse, { legends: first }).legends).toEqual(
    first.map((old) => ({ ...old, ...plain })),
  );
  expect(parseWith(HALL.parse, { legends: second }).legends).toEqual(second);
  expect(parseWith(HALL.parse, { legends: third }).legends).toEqual(third);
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
  [{ captains: ["blackbeard"] }, /each captain once/],
  [{ deeds: [{ deed: "sang", leg: 0 }] }, /deeds/],
  [{ rank: 6 }, /rank/],
  [{ gold: -1 }, /gold/],
  [{ trinkets: ["parrot", "parrot"] }, /twice/],
  [{ offers: [{ kind: "item", item: "spoon" }] }, /offers/],
  [{ route: "\x1b[2J" }, /route/],
])("a voyage with %j is damaged", (damage, complaint) => {
  expect(() => VOYAGE.parse({ ...arriveAt("boarding", "captain"), ...damage }, 2)).toThrow(complaint);
});
