import { readFileSync } from "node:fs";
import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { pirateDuel } from "../game.ts";
import { goldenDuels } from "../testing/golden.ts";
import { RULES } from "./rules.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test("the golden duels play out as this version of the rules says", () => {
  const checksums = goldenDuels(30);
  const advice = `If the change is meant, raise RULES.version and add this to golden.json: ${JSON.stringify(checksums)}`;
  expect(checksums, advice).toEqual(JSON.parse(fixture("golden.json"))[RULES.version]);
});

// Never record this file again: it stands for every recording that players have kept.
test("a recording of format 1 always plays, and verifies for as long as its rules last", async () => {
  const file = fixture("format-1.keel");
  const game = pirateDuel();
  const start = async (app) => {
    await game.start(app);
    app.watch(file);
  };
  const host = await playHeadless({ ...game, start });
  host.advance(1000);
  expect(host.screen).toMatch(/^ 鄭 Morgan [\s\S]*Bart: "/);
  host.press("end");
  expect(host.screen).toContain("Your cutlass hits Bart for 1!");
  expect(verifyRecording(file, RULES).result).toBe(RULES.version === 1 ? "verified" : "other-rules");
});
