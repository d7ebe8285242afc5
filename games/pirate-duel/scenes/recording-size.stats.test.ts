import { expect, test } from "vitest";
import { unseal } from "../../../engine/replay/envelope.ts";
import { ROOM_BYTES } from "../../../engine/replay/recorder.ts";
import { CAPTAINS } from "../content/captains.ts";
import { launch } from "../testing/saves.ts";
import { PLAIN } from "../testing/scenario.ts";

/** Runs about the deck for `seconds`, and returns the recording so far. */
async function record(captain, seconds, width, height) {
  const game = await launch(new Map(), { seed: "1", setup: { captain, pirate: { ...PLAIN, hp: 130 } } });
  game.resize(width, height);
  for (let second = 0; second < seconds; second++) {
    game.press("AWDSAB"[second % 6]);
    game.advance(1000);
  }
  return game.app.currentRecording();
}

test.each(CAPTAINS)("a duel with $name is recorded in under 250 KB a minute", async ({ id }) => {
  expect((await record(id, 20, 80, 24)).length * 3).toBeLessThan(250_000);
});

test("a recording has room for an hour under fire in a large window", async () => {
  expect(unseal(await record("black-bart", 18, 200, 55)).body.length * 200).toBeLessThan(ROOM_BYTES);
});
