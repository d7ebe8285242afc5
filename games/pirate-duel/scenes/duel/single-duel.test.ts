import { expect, test } from "vitest";
import { rollPirate } from "../../rules/pirate-stats.ts";
import { Disk, launch, until } from "../../testing/saves.ts";

test("Try that again goes five seconds back from a take-over at the last tick, each time", async () => {
  const pirate = { ...rollPirate("1"), hp: 3, armor: "none" };
  const game = await launch(new Disk(), { seed: "1", setup: { pirate, captain: "calico-jack" } });
  const tick = () => game.app.showing[0].sim.world.tick;
  until(game, "YOU DIED", ".");
  const fatal = tick();
  game.app.takeOver(game.recordings[0], Infinity);
  expect(tick()).toBe(fatal - 1);
  for (let tries = 0; tries < 2; tries++) {
    until(game, "YOU DIED", ".");
    const last = tick();
    game.advance(500, 2);
    game.press("t");
    expect(tick()).toBe(last - 300);
  }
});

test.each(["q", "x"])("the lesson stays on offer after it is left at once with %s", async (key) => {
  const files = new Disk();
  const game = await launch(files);
  for (const name of ["t", key, "enter"]) {
    game.press(name);
    game.advance(500, 2);
  }
  until(game, /LESSON LEFT|New voyage/);
  await game.settle();
  expect((await launch(files)).screen).toContain("New here?");
});
