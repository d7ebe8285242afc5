import { syncTest, TileMap, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { upgradeTest } from "keelson/node";
import { expect, test } from "vitest";
import { CarriedBy, ITEMS, Item, KINDS, TILES } from "./content.ts";
import { Crypt } from "./crypt.ts";
import { crypt } from "./game.ts";
import { Fire } from "./items.ts";
import { RULES, withSystems } from "./rules.ts";

/** A floor drawn as a picture, in which each creature and item is its own glyph. */
function scenario(picture: string) {
  const things = Object.entries({ ...TILES, ...KINDS, ...ITEMS });
  const legend = things.map(([name, { glyph }]) => [glyph, { name }]);
  const plan = TileMap.parse(picture, Object.fromEntries(legend));
  const sim = withSystems(new Crypt("test", () => {}, new TileMap(plan.width, plan.height, TILES.floor)));
  const [{ map, movement }, monsters] = [sim.floors.open("1"), []];
  for (const cell of plan.find(() => true)) {
    const { name } = plan.at(cell);
    if (name in TILES) map.set(cell, TILES[name]);
    else if (name in ITEMS) movement.put(sim.world.spawn(Item.with({ kind: name })), cell);
    else if (name === "hero") movement.place(sim.hero, cell);
    else movement.place(monsters[monsters.push(sim.addCreature(name, 0)) - 1], cell);
  }
  sim.lookAround();
  const advance = (ticks: number, ...commands) => {
    for (const command of commands) sim.world.command(command);
    for (let i = 0; i < ticks; i++) sim.world.step();
  };
  return Object.assign(sim, { monsters, advance, hp: sim.combat.stats.hp });
}

test("a ghoul hunts the hero round a wall, and dies by the mace", () => {
  const { world, at, monsters, advance } = scenario(`
    #######
    #@.#.g#
    #..#..#
    #.....#
    #######`);
  advance(120);
  expect(at(monsters[0])).toEqual({ x: 2, y: 2 });
  for (let blow = 0; blow < 4; blow++) advance(40, "attack");
  expect(world.alive(monsters[0])).toBe(false);
});

test("walking into a ghoul attacks it", () => {
  const { combat, hero, advance } = scenario("@g");
  advance(2, "step e");
  expect(combat.windingUp(hero)).toBe(true);
});

test("an archer shoots from afar, and a wall spoils its aim", () => {
  const picture = `
    @.....a
    .######`;
  const [open, hidden] = [scenario(picture), scenario(picture)];
  open.advance(60);
  hidden.advance(20);
  hidden.advance(40, "step s");
  expect(open.at(open.monsters[0])).toEqual({ x: 6, y: 0 });
  expect([open.hp[open.hero] < 30, hidden.hp[hidden.hero]]).toEqual([true, 30]);
});

test("an archer backs away while it reloads", () => {
  const { at, monsters, advance } = scenario("@a....");
  advance(120);
  expect(at(monsters[0])).toEqual({ x: 3, y: 0 });
});

test("an archer with a wall behind it steps aside", () => {
  const { at, monsters, advance } = scenario(`
    ...#
    ...#
    .@a#
    ...#
    ...#`);
  advance(100);
  expect(at(monsters[0]).y).not.toBe(2);
});

test("a ghoul goes round another that blocks the way", () => {
  const { at, monsters, advance, hp, hero } = scenario(`
    @ggg.
    .##.#
    ....#`);
  hp[hero] = 999;
  advance(200);
  expect(at(monsters[2])).toEqual({ x: 0, y: 1 });
});

test("a badly hurt ghoul flees, and fights when it is cornered", () => {
  const [free, cornered] = [scenario("@g...."), scenario("@g")];
  for (const { hp, monsters, advance } of [free, cornered]) {
    hp[monsters[0]] = 1;
    advance(200);
  }
  expect([free.at(free.monsters[0]).x, cornered.hp[cornered.hero] < 30]).toEqual([5, true]);
});

test("a ghoul opens a door but not a locked one, and a wraith comes through the wall", () => {
  const sims = ["@.+g", "@.=g", "@.#w"].map(scenario);
  for (const { advance } of sims) advance(120);
  expect(sims.map(({ at, monsters }) => at(monsters[0]).x)).toEqual([1, 3, 1]);
});

test("an open door lets the hero see, and nobody strikes between two walls", () => {
  const [door, corner] = [scenario("@+."), scenario("@#\n#g")];
  door.advance(2, "step e");
  corner.advance(2, "step se");
  expect([door.sight.sees({ x: 2, y: 0 }), corner.combat.windingUp(corner.hero)]).toEqual([true, false]);
});

test("a key opens one locked door", () => {
  const sim = scenario("@(+==.");
  sim.advance(90, "hold e");
  expect([sim.here.x, sim.carried("key"), sim.floor.map.at({ x: 4, y: 0 })]).toEqual([3, [], TILES.locked]);
});

test("a potion is picked up, is kept at full health, and heals once", () => {
  const sim = scenario("@!");
  const drink = { type: "use", item: "potion", at: { x: 1, y: 0 } };
  sim.advance(5, "step e");
  sim.advance(1, drink);
  expect(sim.carried("potion")).toHaveLength(1);
  sim.hp[sim.hero] = 1;
  sim.advance(1, drink, drink);
  expect([sim.hp[sim.hero], sim.carried("potion")]).toEqual([16, []]);
});

test("a flask burns whoever stands in its fire, and then goes out", () => {
  const sim = scenario("@*...g#g");
  sim.advance(2, "step e");
  sim.advance(25, { type: "use", item: "flask", at: { x: 4, y: 0 } });
  expect(sim.monsters.map((who) => sim.world.alive(who))).toEqual([false, true]);
  expect(sim.world.query(Fire)).toHaveLength(3);
  sim.advance(240);
  expect(sim.world.query(Fire)).toEqual([]);
});

test.each([
  ["too far", "@........", 8],
  ["behind a wall", "@.#.", 3],
  ["off the map", "@.", -1],
])("a flask is kept if it is aimed %s", (_, picture, x) => {
  const sim = scenario(picture);
  sim.world.link(sim.world.spawn(Item.with({ kind: "flask" })), CarriedBy, sim.hero);
  sim.advance(1, { type: "use", item: "flask", at: { x, y: 0 } });
  expect(sim.carried("flask")).toHaveLength(1);
});

test("the hero's death ends the run", () => {
  const { world, hero, hp, advance } = scenario("g@g");
  advance(3000);
  expect([world.over, hp[hero]]).toEqual([true, 0]);
});

test("all of a run's state is in its world", () => {
  const { result, message } = syncTest(RULES, {
    seed: "sync",
    setup: null,
    ticks: 900,
    pilot({ world, here }, dice) {
      if (dice.chance(10)) world.command(dice.pick(RULES.commands));
      if (world.tick === 600) world.command({ type: "use", item: "flask", at: here });
    },
  });
  expect(result, message).toBe("in-sync");
});

test("the saves that were kept from earlier versions open and play on", () => {
  const { result, message } = upgradeTest(RULES, `${import.meta.dirname}/saves`);
  expect(result, message).toBe("opens");
});

test("a run is saved on leaving, carries on where it stopped, and its recording verifies", async () => {
  const files = new Map();
  const first = await playHeadless(crypt("1"), files);
  first.press("f", "right", "right", "enter", "A");
  first.advance(1000);
  const dungeon = first.screen.split("\n").slice(5, 20);
  first.press("q", "enter");
  await first.settle();
  expect(verifyRecording(first.recordings[0], RULES).result).toBe("verified");

  const second = await playHeadless(crypt("2"), files);
  expect(second.screen.split("\n").slice(5, 20)).toEqual(dungeon);
  expect(second.screen).toContain("*0");
});
