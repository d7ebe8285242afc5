import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundle, node, scratch } from "../tools/testing/programs.ts";
import { GAMES, playOn } from "./testing/runs.ts";

const TICKS = 750;

const ELSEWHERE = `
  import { readFileSync } from "node:fs";
  import { GAMES, playOn } from "./games/testing/runs.ts";
  const futures = JSON.parse(readFileSync(process.argv[2], "utf8")).map(({ game, seed, snapshot }) => {
    const sim = GAMES[game](seed);
    sim.world.restore(Buffer.from(snapshot, "base64"));
    return playOn(game, sim, seed, ${TICKS});
  });
  console.log(JSON.stringify(futures));`;

test.each(Object.keys(GAMES))(
  "the %s, restored at a random tick, has the same future: in place, in a fresh world and in another process",
  async (game) => {
    const [saves, futures] = [[], []];
    const property = fc.property(fc.string(), fc.integer({ min: 0, max: 900 }), (seed, at) => {
      const sim = GAMES[game](seed);
      playOn(game, sim, seed, at);
      const snapshot = sim.world.snapshot();
      const future = playOn(game, sim, seed, TICKS);
      for (const restored of [sim, GAMES[game]("another seed", seed)]) {
        restored.world.restore(snapshot);
        expect(playOn(game, restored, seed, TICKS)).toEqual(future);
      }
      saves.push({ game, seed, snapshot: Buffer.from(snapshot).toString("base64") });
      futures.push(future);
    });
    fc.assert(property, { seed: 1, numRuns: 10, unbiased: true });
    expect(futures.flat().filter((line) => String(line).includes('"hit":true')).length).toBeGreaterThan(5);

    const file = join(scratch(), "saves.json");
    writeFileSync(file, JSON.stringify(saves));
    const { stdout, stderr } = await node(bundle(ELSEWHERE), [file]);
    expect([stderr, JSON.parse(stdout)]).toEqual(["", futures]);
  },
);
