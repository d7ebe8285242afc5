import { readFileSync } from "node:fs";
import { Random, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { FORMAT } from "../../../engine/replay/envelope.ts";
import { Recorder } from "../../../engine/replay/recorder.ts";
import { readRecording } from "../../../engine/replay/recording.ts";
import { seatBot } from "../bots/seat.ts";
import { pirateDuel } from "../game.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { goldenDuels } from "../testing/golden.ts";
import { playing } from "../testing/scenario.ts";
import { TRINKET_NAMES } from "../trinkets/trinkets.ts";
import { RULES } from "./rules.ts";
import { MOST_CREW, rollCrewMember } from "./setup.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test("the golden duels play out as this version of the rules says", () => {
  const checksums = goldenDuels(30);
  const advice = `If the change is meant, raise RULES.version and add this to golden.json: ${JSON.stringify(checksums)}`;
  const golden = JSON.parse(fixture("golden.json"));
  expect(checksums, advice).toEqual(golden[`rules ${RULES.version}, recording format ${FORMAT}`]);
});

// Never record these files again: they stand for every recording that players have kept.
test.each([
  { format: 1, rules: 1, opening: /^ 鄭 Morgan [\s\S]*Bart: "/, close: "Your cutlass hits Bart for 1!" },
  { format: 2, rules: 2, opening: /^ 鄭 Morgan [\s\S]*Anne Bonny/, close: "You call for quarter" },
  { format: 3, rules: 2, opening: /^ 鄭 Morgan [\s\S]*Anne Bonny/, close: "You call for quarter" },
])(
  "a recording of format $format always plays, and verifies for as long as its rules and format last",
  async (old) => {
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
    const current = RULES.version === old.rules && FORMAT === old.format;
    expect(verifyRecording(file, RULES).result).toBe(current ? "verified" : "other-rules");
  },
);

test("the largest fight is small enough for its recording to have a checksum on every tick", () => {
  const dice = new Random("largest", "crew");
  const [mate, ...crew] = Array.from({ length: 1 + MOST_CREW }, () => rollCrewMember(dice, "cheat", 4));
  const pirate = rollPirate("largest", { level: 20, hp: 100 });
  const setup = { pirate, captain: "blackbeard", crew, mate, ship: "galleon", trinkets: TRINKET_NAMES };
  const recorder = new Recorder(RULES, "largest", setup);
  const pilot = seatBot(recorder.sim, playing("skilled"), "largest");
  while (recorder.ticks < 600) {
    pilot();
    recorder.step();
  }
  expect(readRecording(recorder.file()).checksums.size).toBe(600);
});
