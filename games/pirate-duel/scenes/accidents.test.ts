import { describe, expect, test } from "vitest";
import { atSea, launch, until } from "../testing/saves.ts";
import { PLAIN } from "../testing/scenario.ts";
import { arriveAt, randomVoyage, savesOf } from "../testing/voyages.ts";
import { headingsOf } from "../voyage/stops/sailing.ts";

/** A rich pirate on the chart, whose first way on is a port. */
function offPort() {
  for (let seed = 0; ; seed++) {
    const near = (voyage) => voyage.phase === "chart" && headingsOf(voyage)[0].arrival.phase === "port";
    const found = randomVoyage(`${seed}`).find(near);
    if (found) return { ...found, gold: 500 };
  }
}

async function after(voyage, times, ms, press, touch) {
  const files = savesOf(voyage);
  const game = await atSea(files);
  if (touch) game.resize(53, 47, true);
  game.advance(600);
  for (let i = 0; i < times; i++) {
    press(game);
    game.advance(ms);
  }
  await game.settle();
  return { ...files.json(), screen: game.screen };
}

/** A finger stays on the third button, which is the main one on the chart and at the spoils. */
const tapMain = (game) => game.click(game.app.scene.buttons[2].label);

describe.each([
  ["Enter twice, 120 ms apart", 2, 120, (game) => game.press("enter")],
  ["A three times", 3, 200, (game) => game.press("pad-a")],
  ["two taps, 380 ms apart", 2, 380, tapMain, true],
  ["five quick taps", 5, 150, tapMain, true],
])("%s", (_, ...how) => {
  test("sails to a port, and buys nothing", async () => {
    expect(await after(offPort(), ...how)).toMatchObject({
      phase: "port",
      gold: 500,
      screen: expect.stringContaining("In port"),
    });
  });

  test("takes the spoils, and sails nowhere", async () => {
    const voyage = arriveAt("spoils", "prize");
    expect(await after(voyage, ...how)).toMatchObject({ phase: "chart", course: voyage.course });
  });
});

test.each(["c", "v", "t", "m", "pad-a"])(
  "%s twice a second does not answer the ending of a duel",
  async (key) => {
    const settings = { version: 2, speed: "normal", dice: false, keys: { attack: ["m"] } };
    const game = await launch(new Map([["settings.json", JSON.stringify(settings)]]), {
      seed: "1",
      setup: { captain: "blackbeard", pirate: { ...PLAIN, hp: 3 } },
    });
    game.press("x", "enter");
    for (let i = 0; i < 14; i++) {
      game.press(key);
      game.advance(500, 10);
    }
    await game.settle();
    expect(game.screen).toContain("Rematch");
    expect(game.screen).not.toContain("Recording kept");
    game.press("l");
    until(game, "sparring lesson");
  },
);

test("Q and then Enter quit at once, even in the middle of fighting", async () => {
  const game = await launch(undefined, { seed: "1", setup: { captain: "calico-jack", pirate: PLAIN } });
  for (const key of ["enter", "space", "space", "q", "enter"]) {
    game.press(key);
    game.advance(30);
  }
  expect(game.closed).toBe(true);
});
