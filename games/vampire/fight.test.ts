import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../tools/testing/programs.ts";
import { FileStore } from "./cli/file-store.ts";
import { fight } from "./fight.ts";
import { formatFight } from "./text.ts";

const inMemory = (points) => ({
  load: async (name) => points[name],
  save: async (name, value) => Object.assign(points, { [name]: value }),
});

test("the nine sample fights", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "Tim"), "7");
  writeFileSync(join(folder, "Alan"), "8");
  const files = new FileStore(folder);
  for (const [foe, dice, said, saved] of [
    [
      "Alan",
      [5, 6],
      "Tim rolls 7, Alan rolls 8: Alan wins and earns 2 points!\nAlan: Level 3, 10 points",
      { Tim: 7, Alan: 10 },
    ],
    [
      "Alan",
      [6, 6],
      "Tim rolls 8, Alan rolls 9: Alan wins and earns 2 points!\nAlan: Level 3, 12 points",
      { Tim: 7, Alan: 12 },
    ],
    ["Alan", [6, 5], "Tim rolls 8, Alan rolls 8: Tie!", { Tim: 7, Alan: 12 }],
    [
      "Nick",
      [6, 6],
      "Tim rolls 8, Nick rolls 7: Tim wins and earns 1 point!\nTim: Level 2, 8 points",
      { Tim: 8, Alan: 12, Nick: 0 },
    ],
    [
      "Nick",
      [6, 5],
      "Tim rolls 8, Nick rolls 6: Tim wins and earns 1 point!\nTim: Level 2, 9 points",
      { Tim: 9, Alan: 12, Nick: 0 },
    ],
    [
      "Nick",
      [1, 3],
      "Tim rolls 3, Nick rolls 4: Nick wins and earns 2 points!\nNick: Level 1, 2 points",
      { Tim: 9, Alan: 12, Nick: 2 },
    ],
    [
      "Nick",
      [2, 1],
      "Tim rolls 4, Nick rolls 2: Tim wins and earns 1 point!\nTim: Level 3, 10 points",
      { Tim: 10, Alan: 12, Nick: 2 },
    ],
    ["Nick", [4, 6], "Tim rolls 7, Nick rolls 7: Tie!", { Tim: 10, Alan: 12, Nick: 2 }],
    [
      "Nick",
      [4, 1],
      "Tim rolls 7, Nick rolls 2: Tim wins and earns 1 point!\nTim: Level 3, 11 points",
      { Tim: 11, Alan: 12, Nick: 2 },
    ],
  ]) {
    const report = await files.exclusively(() => fight(files, ["Tim", foe], "unused", dice));
    expect(formatFight(report).split("\n").slice(3).join("\n")).toBe(said);
    expect(
      Object.fromEntries(
        readdirSync(folder).map((name) => [name, Number(readFileSync(join(folder, name), "utf8"))]),
      ),
    ).toEqual(saved);
  }
});

test("a win is printed in the specified format", async () => {
  expect(formatFight(await fight(inMemory({ Tim: 7, Alan: 8 }), ["Tim", "Alan"], "", [5, 6]))).toBe(
    "Tim: Level 2, 7 points\nversus\nAlan: Level 2, 8 points\nTim rolls 7, Alan rolls 8: Alan wins and earns 2 points!\nAlan: Level 3, 10 points",
  );
});

test.each([
  [0, 1],
  [4, 1],
  [5, 2],
  [9, 2],
  [10, 3],
  [9007199254740989, 1801439850948198],
  [9007199254740990, 1801439850948199],
])("%i points are level %i", async (points, level) => {
  expect((await fight(inMemory({ a: points }), ["a", "b"], "1")).fighters[0].level).toBe(level);
});

test("points are exact up to 2^53 - 1, and a fight that would pass that saves nothing", async () => {
  const points = { a: 9007199254740990 };
  await fight(inMemory(points), ["a", "b"], "1");
  await expect(fight(inMemory(points), ["a", "c"], "1")).rejects.toThrow(/a would pass 9007199254740991/);
  expect(points).toEqual({ a: 9007199254740991, b: 0 });
});

test("a seed fixes the two dice, whoever fights", async () => {
  const dice = async (points, names) =>
    (await fight(inMemory(points), names, "42")).fighters.map(({ die }) => die);
  expect(await dice({ x: 70 }, ["x", "y"])).toEqual(await dice({}, ["a", "b"]));
});
