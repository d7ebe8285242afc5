import { playHeadless } from "keelson/headless";
import { expect, test, vi } from "vitest";
import { crypt } from "./crypt/game.ts";

// These reach into the engine, so they are not among the tests that a copy of the starter takes with it.

async function besideAGhoul() {
  const game = crypt("1");
  const start = vi.spyOn(game, "start");
  const host = await playHeadless(game);
  const [[app]] = start.mock.calls;
  const { sim } = app.scene;
  sim.addGhoul(
    sim.map.find((tile) => !tile.solid).find((cell) => sim.sight.sees(cell) && !sim.movement.occupant(cell)),
  );
  return { host, app };
}

test.each([
  ["escape", true],
  ["m", false],
])("after %s in the crypt's menu, a fight is heard: %s", async (key, heard) => {
  const { host } = await besideAGhoul();
  host.press("q");
  host.advance(500);
  host.press(key, ".");
  host.advance(6000);
  expect([/claw/.test(host.screen), host.sounds.length > 0]).toEqual([true, heard]);
});

test.each([false, true])("with reduced motion %s, the crypt's torch flickers or not", async (calm) => {
  const { host, app } = await besideAGhoul();
  app.host.calm = calm;
  host.press(".");
  const grounds = new Set();
  for (let moment = 0; moment < 10; moment++) {
    host.advance(200);
    grounds.add(app.display.screen.bg[app.display.screen.glyphs.indexOf("@")]);
  }
  expect(grounds.size === 1).toBe(calm);
});
