import { describe, expect, test } from "vitest";
import { launch, until } from "../../testing/saves.ts";
import { PLAIN } from "../../testing/scenario.ts";

async function duel(width) {
  const pirate = { ...PLAIN, hp: 99, dexterity: 18 };
  const game = await launch(undefined, { seed: "1", setup: { captain: "calico-jack", pirate } });
  game.resize(width, 32);
  game.click({ x: 1, y: 9 });
  const { sim } = game.app.scene;
  const [player, foe] = sim.roster.everyone();
  const place = (fighter, cell) => sim.movement.place(fighter, cell);
  const clickOn = (fighter) => {
    game.advance(0.01);
    game.click(game.app.display.screen.viewport.areaOf(sim.movement.position(fighter)));
  };
  return { game, sim, player, foe, place, clickOn };
}

describe.each([40, 64, 80, 116])("with only a mouse, in %i columns", (width) => {
  test("the key bar rows away from the boat, and a double click on it does not", async () => {
    const { game, sim, player, place, clickOn } = await duel(width);
    place(player, sim.deck.map.find(({ role }) => role === "exit")[0]);
    clickOn(player);
    game.advance(200);
    expect(sim.stance(player)).toBe("ready");
    expect(game.screen).toMatch(/C feint {2}V shove/);
    game.click("R flee");
    until(game, "YOU ESCAPED");
  });

  test("every other action is in reach", async () => {
    const { game } = await duel(width);
    game.click(">> more");
    expect(game.screen).not.toContain("Parry");
    game.click("Take or light");
    game.advance(500);
    expect(game.screen.replace(/\s+/g, " ")).toContain("nothing here to take");
    for (const text of [">> more", "Surrender", "] Surrender"]) game.click(text);
    until(game, "YOU SURRENDERED");
  });
});

test("a click on a distant foe walks up to them, with no swing", async () => {
  const { game, sim, player, foe, place, clickOn } = await duel(80);
  const swings = [];
  sim.world.listen((event) => event.type === "windup" && swings.push(event.attacker));
  place(player, { x: 24, y: 6 });
  place(foe, { x: 19, y: 6 });
  clickOn(foe);
  game.advance(1200);
  expect([sim.reaches(player, foe, 1), swings]).toEqual([true, []]);
  clickOn(foe);
  game.advance(50);
  expect(swings).toEqual([player]);
});
