import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { node, PIRATEDUEL } from "../../../tools/testing/programs.ts";
import { openingFor } from "../web/link.ts";

const EXAMPLE = "games/pirate-duel/bots/example.mjs";
const dir = mkdtempSync(join(tmpdir(), "keelson bots #"));
afterAll(() => rmSync(dir, { recursive: true }));

let count = 0;
function botFile(source) {
  const path = join(dir, `${count++}.mjs`);
  writeFileSync(path, source);
  return path;
}
const sim = (bot, ...flags) =>
  node(PIRATEDUEL, ["sim", "--seed", "1", "--captain", "calico-jack", "--bot", bot, ...flags]);

test("the example beats Jack, alike on any number of workers, and lag matters", async () => {
  const [one, two, slow] = await Promise.all(
    [[], ["--workers", "2"], ["--lag", "900"]].map((flags) =>
      sim(EXAMPLE, "--duels", "100", "--json", ...flags),
    ),
  );
  const [usual, late] = [one, slow].map(({ stdout }) => JSON.parse(stdout));
  expect([two.stdout, usual.lag, late.lag]).toEqual([one.stdout, 250, 900]);
  expect(usual.results[0].winRate).toBeGreaterThan(late.results[0].winRate + 0.3);
});

test("a bot's duel is recorded, and verifies", async () => {
  const file = join(dir, "duel.keel");
  await sim(EXAMPLE, "--record", file);
  expect((await node(PIRATEDUEL, ["replay", file, "--verify"])).stdout).toMatch(/^Verified/);
});

test.each([
  ['throw new Error("no \\x1b[31mrum")', /threw at tick 7 of the duel with seed "1": no .*rum/],
  ["throw Object.create(null)", /threw at tick 7/],
  ['return ["dance"]', /bad command at tick 7 .*dance/],
  ['return "attack"', /at tick 7 .*returned a string, not an array/],
  ['return Promise.reject(new Error("late"))', /at tick 7 .*returned a promise/],
  ['return Array(17).fill("halt")', /at tick 7 .*16 at most/],
])("a bot that does %s is named with the tick, however it is run", async (fault, message) => {
  const path = botFile(`export default () => ({ tick }) => { if (tick < 7) return []; ${fault}; };`);
  const file = join(dir, "never.keel");
  for (const { code, stderr } of await Promise.all(
    [[], ["--workers", "2"], ["--record", file]].map((flags) => sim(path, ...flags)),
  )) {
    expect(stderr).toMatch(message);
    expect([code, stderr.includes(path), stderr.includes("\x1b"), stderr.trim().split("\n").length]).toEqual([
      1,
      true,
      false,
      1,
    ]);
  }
  expect(existsSync(file)).toBe(false);
});

test.each([
  ["export default (", /cannot be loaded/],
  ["await new Promise(() => {});", /waits for ever/],
  ["export const bot = 1;", /needs a function as its default export/],
  ["export default () => [];", /returned an object, not a function/],
  ["export default () => () => process.exit(0);", /worker stopped/],
])("a file that says %s is refused", async (source, message) => {
  expect(await sim(botFile(source), "--workers", "2")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a missing file or a bad lag is wrong usage, and a link cannot name a bot", async () => {
  const runs = await Promise.all([sim("nowhere.mjs"), sim("constructor"), sim("idle", "--lag", "2001")]);
  expect(runs.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(openingFor(`?bot=${EXAMPLE}`)).toEqual({ complaint: expect.stringContaining('no parameter "bot"') });
});
