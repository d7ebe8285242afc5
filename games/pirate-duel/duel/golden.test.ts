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

// Never record these files again: they stand for every recording that players have kept.
test.each([
  { format: 1, rules: 1, opening: /^ 鄭 Morgan [\s\S]*Bart: "/, close: "Your cutlass hits Bart for 1!" },
  { format: 2, rules: 2, opening: /^ 鄭 Morgan [\s\S]*Anne Bonny/, close: "You call for quarter" },
])("a recording of format $format always plays, and verifies for as long as its rules last", async (old) => {
  const file = fixture(`format-${old.format}.keel`);
  const game = pirateDuel();
  const start = async (app) => {
    await game.start(app);
    app.watch(file);
  };
  const host = await playHeadless({ ...game, start });
  host.advance(1000);
  expect(host.screen).toMatch(old.opening);
  host.press("end");
  expect(host.screen).toContain(old.close);
  expect(verifyRecording(file, RULES).result).toBe(RULES.version === old.rules ? "verified" : "other-rules");
});
