import { expect, test } from "vitest";
import { inFight, withVoyage } from "../../testing/saves.ts";

test("a key that is rebound from a fight's help works in that fight, and is saved", async () => {
  const files = withVoyage();
  const game = await inFight(files);
  game.press("?", "k");
  expect(game.screen).not.toContain("Speed");
  game.click("Quit");
  game.press("z", "escape", "z");
  game.advance(20);
  expect(game.screen).toContain("Quit the duel?");
  await game.settle();
  expect(files.json("settings.json").keys.quit).toEqual(["z"]);
});
