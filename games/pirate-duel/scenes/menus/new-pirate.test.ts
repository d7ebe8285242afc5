import { expect, test } from "vitest";
import { Disk, launch, until } from "../../testing/saves.ts";

/** Presses keys, with time between them as a player leaves. */
function press(game, ...keys) {
  for (const key of keys) {
    game.press(key);
    game.advance(500, 2);
  }
}

function click(game, label) {
  game.click(label);
  game.advance(500, 2);
}

const kitOf = ({ screen }) => ["Armour", "In hand"].map((row) => screen.match(`${row} +< +(\\w+)`)[1]);

test("Roll again keeps a chosen kit, until the player goes back to the recommended one", async () => {
  const game = await launch(new Disk(), { seed: "1" });
  press(game, "enter");
  for (const row of ["Armour", "In hand", "In hand"]) click(game, row);
  const chosen = kitOf(game);
  expect(chosen[0]).toBe("plate");
  for (let roll = 0; roll < 10; roll++) {
    click(game, "Roll again");
    expect(kitOf(game)).toEqual(chosen);
  }
  click(game, "Recommended kit");
  click(game, "Roll again");
  expect(kitOf(game)[0]).toBe("chain");
});

test("the name, the roll and the kit outlast a visit to the title screen, and the name and kit a duel", async () => {
  const game = await launch(new Disk(), { seed: "1" });
  press(game, "enter", ..."Mary");
  for (const row of ["Roll again", "Armour"]) click(game, row);
  const [traits] = game.screen.match(/STR \d+ +DEX \d+ +HP \d+/);
  press(game, "escape", "right", "enter");
  expect(game.screen).toContain(traits);
  press(game, "enter", "enter", "x", "enter");
  until(game, "YOU SURRENDERED");
  press(game, ".", "m", "enter");
  expect([game.screen.includes("Mary_"), kitOf(game)[0]]).toEqual([true, "plate"]);
});

test("a recruit's name outlasts a visit to the title screen", async () => {
  const game = await launch(new Disk());
  press(game, "down", "enter", ..."Mary", "escape", "enter");
  expect(game.screen).toMatch(/Mary_[\s\S]*Rank/);
});
