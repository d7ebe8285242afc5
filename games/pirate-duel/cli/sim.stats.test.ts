import { expect, test } from "vitest";
import { node, PIRATEDUEL } from "../../../tools/testing/programs.ts";

const sim = (flags) => node(PIRATEDUEL, ["sim", ...flags.split(" ")]);

test.each(["--json", "--events"])(
  "%s is the same for any number of workers, against every captain",
  async (format) => {
    const [one, three] = await Promise.all(
      [1, 3].map((workers) => sim(`--seed 2 --duels 60 ${format} --workers ${workers}`)),
    );
    expect([one.code, three.stdout === one.stdout]).toEqual([0, true]);
  },
);

test("the example bot gets the same results on any number of workers, and wins less with more lag", async () => {
  const example =
    "--seed 1 --captain calico-jack --bot games/pirate-duel/bots/example.mjs --duels 100 --json";
  const [one, two, slow] = await Promise.all(
    ["", " --workers 2", " --lag 900"].map((flags) => sim(example + flags)),
  );
  const [usual, late] = [one, slow].map(({ stdout }) => JSON.parse(stdout));
  expect([two.stdout, usual.lag, late.lag]).toEqual([one.stdout, 250, 900]);
  expect(usual.results[0].winRate).toBeGreaterThan(late.results[0].winRate + 0.3);
});
