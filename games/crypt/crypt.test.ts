import { syncTest, TileMap, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { FLOOR, Hunter, openCrypt, RULES, STAIRS, WALL } from "./crypt.ts";
import { crypt } from "./game.ts";

function scenario(picture: string) {
  const [start, lair] = [{ ...FLOOR }, { ...FLOOR }];
  const map = TileMap.parse(picture, { "#": WALL, ".": FLOOR, ">": STAIRS, "@": start, g: lair });
  const sim = openCrypt("test", map);
  sim.enter(map.find((tile) => tile === start)[0]);
  const ghouls = map.find((tile) => tile === lair).map(sim.addGhoul);
  const advance = (ticks: number) => {
    for (let i = 0; i < ticks; i++) sim.world.step();
  };
  return { ...sim, ghouls, advance };
}

test("a ghoul hunts the hero round a wall, and dies by the mace", () => {
  const { world, movement, ghouls, advance } = scenario(`
    #######
    #@.#.g#
    #..#..#
    #.....#
    #######`);
  advance(120);
  expect(movement.position(ghouls[0])).toEqual({ x: 2, y: 2 });
  for (let blow = 0; blow < 4; blow++) {
    world.command("attack");
    advance(90);
  }
  expect(world.query(Hunter)).toEqual([]);
});

test("the stairs lead to a new level with more ghouls", () => {
  const { world, map, movement, hero, depth } = openCrypt("stairs");
  expect(world.query(Hunter)).toHaveLength(24);
  movement.place(hero, map.find((tile) => tile === STAIRS)[0]);
  world.step();
  expect([depth(), world.query(Hunter).length]).toEqual([2, 28]);
});

test("walking into a ghoul attacks it", () => {
  const { world, combat, hero, advance } = scenario("@g");
  world.command("step e");
  advance(2);
  expect(combat.windingUp(hero)).toBe(true);
});

test("the hero's death ends the run", () => {
  const { world, combat, hero, advance } = scenario("g@g");
  combat.stats.hp[hero] = 1;
  advance(2000);
  expect([world.over, world.alive(hero), combat.stats.hp[hero]]).toEqual([true, true, 0]);
});

test("a restore takes the torchlight back with the hero", () => {
  const { world, sight, enter } = scenario("@.#..");
  const snapshot = world.snapshot();
  enter({ x: 4, y: 0 });
  world.restore(snapshot);
  expect([1, 3].map((x) => sight.sees({ x, y: 0 }))).toEqual([true, false]);
});

test("a saved run carries on just as it would have", () => {
  const { result, message } = syncTest(RULES, { seed: "sync", setup: null, ticks: 900, restores: 20 });
  expect(result, message).toBe("in-sync");
});

test("the menu can make a key keep walking", async () => {
  const after = async (...choice: string[]) => {
    const game = await playHeadless(crypt("1"));
    game.press("q");
    game.advance(500);
    game.press(...choice);
    game.advance(1000);
    return game.screen;
  };
  expect(await after("g", "s")).toBe(await after("escape", "S"));
  expect(await after("g", "s")).not.toBe(await after("escape", "s"));
});

test("a run is recorded, and the recording verifies", async () => {
  const game = await playHeadless(crypt("1"));
  for (const key of ["D", "S", "space", "A", "W"]) {
    game.press(key);
    game.advance(1000);
  }
  expect(game.screen).toContain("Depth 1");
  game.press("q", "enter");
  expect(verifyRecording(game.recordings[0], RULES).result).toBe("verified");
});
