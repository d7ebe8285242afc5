import { Barks, Random, utility } from "keelson";
import { expect, test } from "vitest";

test("the weights decide between tactics, and one with no weight or no score is never used", () => {
  const tactic = (name, score) => ({ score: () => score, act: (done) => done.push(name) });
  const tactics = { hit: tactic("hit", 0.5), run: tactic("run", 1), nap: tactic("nap", 0) };
  const done = [];
  for (const weights of [{ hit: 3, run: 1 }, { hit: 3, run: 2 }, { hit: 1 }, { nap: 9 }])
    utility(tactics, weights)(done);
  expect(done).toEqual(["hit", "run", "hit"]);
});

test("the closest line comes first, and none comes twice", () => {
  const lines = [
    [{ on: "hit" }, "plain"],
    [{ on: "hit", hard: true }, "special"],
    [{ on: "hit", hard: false }, "soft"],
    [{ on: "miss" }, "other"],
  ];
  const barks = new Barks(lines, new Random("1", "talk"));
  expect([1, 2, 3].map(() => barks.pick({ on: "hit", hard: true }))).toEqual(["special", "plain", undefined]);
});

test("what has been said can be kept by the caller, as a world must", () => {
  const barks = new Barks([[{}, "only"]], new Random("1", "talk"));
  const said = [];
  expect([barks.pick({}, said), barks.pick({}, said), said, barks.pick({}, [])]).toEqual([
    "only",
    undefined,
    [0],
    "only",
  ]);
});

test("with weights any line that fits can come, as often as its weight says", () => {
  const lines = [
    [{}, "plain"],
    [{ wet: true }, "wet"],
    [{ wet: false }, "dry"],
    [{}, "stale"],
  ];
  const barks = new Barks(lines, new Random("s", "talk"));
  const weigh = (fit, line) => (line === 3 ? 0 : 1 + 2 * fit);
  const picks = Array.from({ length: 2000 }, () => barks.pick({ wet: true }, [], weigh));
  expect(new Set(picks)).toEqual(new Set(["plain", "wet"]));
  expect(picks.filter((line) => line === "wet").length / 2000).toBeCloseTo(0.75, 1);
  expect(barks.pick({ wet: true }, [0, 1], weigh)).toBeUndefined();
});
