import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { bundle, node, scratch } from "./testing/programs.ts";

const page = readFileSync("docs/recipes.md", "utf8");
const recipes = [...page.matchAll(/^```ts (\S+)\n([\s\S]*?)^```/gm)];

function writeRecipes() {
  const folder = scratch();
  for (const [, file, code] of recipes) writeFileSync(join(folder, file), code);
  return folder;
}

test("every recipe is a whole file, and compiles against the built types", async () => {
  const folder = writeRecipes();
  const { compilerOptions } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
  const paths = {
    keelson: [resolve("dist/types/index.d.ts")],
    "keelson/maps": [resolve("dist/types/maps/index.d.ts")],
    "keelson/*": [resolve("dist/types/hosts/*/index.d.ts")],
    vitest: [resolve("node_modules/vitest/dist/index.d.ts")],
  };
  const options = { ...compilerOptions, noUnusedLocals: true, types: [], paths };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: options }));
  expect(recipes.length * 2).toBe(page.match(/^```/gm).length);
  expect(await node(resolve("node_modules/typescript/bin/tsc"), ["-p", folder])).toMatchObject({
    stdout: "",
    code: 0,
  });
});

test("the recipes' game plays to its end, and stays in sync with a rival in it", async () => {
  const from = (file) => JSON.stringify(join(folder, file));
  const folder = writeRecipes();
  const program = bundle(`
    import { syncTest } from "keelson";
    import { playHeadless } from "keelson/headless";
    import { RULES } from ${from("coins.ts")};
    import { game } from ${from("coins-game.ts")};
    import { addRival } from ${from("rival.ts")};
    const host = await playHeadless(game);
    for (let second = 0; second < 32; second++) host.press("DSAW"[second % 4]), host.advance(1000, 10);
    const start = (seed) => [RULES.start(seed)].find((sim) => !addRival(sim));
    console.log(host.screen, syncTest({ ...RULES, start }, { seed: "1", setup: null, ticks: 600 }).result);`);
  expect((await node(program, [])).stdout).toMatch(/Time![\s\S]* [1-9]\d* gold[\s\S]*in-sync/);
});

test("the mine keeps its levels and the hero's load, and its update opens a save from before", async () => {
  const folder = writeRecipes();
  const from = (file) => JSON.stringify(join(folder, file));
  const mine = readFileSync(join(folder, "mine.ts"), "utf8");
  writeFileSync(join(folder, "old.ts"), mine.replaceAll('"mole"', '"rat"').replaceAll("hp:", "health:"));
  const keep = bundle(`
    import { keepSave } from "keelson/node";
    import { MINE } from ${from("old.ts")};
    keepSave(MINE, "mine-saves", { seed: "1", setup: null });`);
  const program = bundle(`
    import { DIRECTIONS, FlowField } from "keelson";
    import { upgradeTest } from "keelson/node";
    import { MINE, TILES } from ${from("mine.ts")};
    import { dropAll, Item, load, pickUp } from ${from("inventory.ts")};
    import ${from("mine-update-check.ts")};
    const { world, levels } = MINE.start("1", null);
    const hero = world.named("hero");
    const walkTo = (goal) => {
      const { name, map, movement } = levels.of(hero);
      const way = new FlowField(map).flood(map.find((tile) => tile === goal)[0]);
      while (levels.of(hero).name === name && world.tick < 9000) {
        world.command("step " + (way.downhill(movement.position(hero)) ?? DIRECTIONS[world.tick % 8]));
        world.step();
      }
      return levels.of(hero).name;
    };
    const first = levels.of(hero).movement;
    first.put(world.spawn(Item.with({ weight: 4 })), first.position(hero));
    pickUp(world, first, hero);
    const seen = [walkTo(TILES.down), load(world, hero)];
    dropAll(world, levels.of(hero).movement, hero);
    console.log(...seen, walkTo(TILES.up), load(world, hero), world.query(Item).length, upgradeTest(MINE, "mine-saves").result);`);
  await node(keep, [], { cwd: folder });
  expect(await node(program, [], { cwd: folder })).toMatchObject({ stderr: "", stdout: "2 4 1 0 0 fails\n" });
});

test("each save slot keeps its own run", async () => {
  const folder = writeRecipes();
  const program = bundle(`
    import { playHeadless } from "keelson/headless";
    import { chooseSlot } from ${JSON.stringify(join(folder, "slots.ts"))};
    import { game } from ${JSON.stringify(join(folder, "coins-game.ts"))};
    const files = new Map();
    const first = await playHeadless({ ...game, start: chooseSlot }, files);
    first.press("down", "enter", "D");
    first.advance(2500);
    await first.settle();
    console.log((await playHeadless({ ...game, start: chooseSlot }, new Map(files))).screen);`);
  expect((await node(program, [])).stdout).toMatch(/Slot 1 +new game\s+Slot 2 +continue\s+Slot 3 +new game/);
});

test("the campaign recipe counts a round once, though it is killed as the round ends", async () => {
  const folder = writeRecipes();
  const program = bundle(`
    import { playHeadless } from "keelson/headless";
    import { campaign } from ${JSON.stringify(join(folder, "campaign.ts"))};
    import { game } from ${JSON.stringify(join(folder, "coins-game.ts"))};
    const open = (files) => playHeadless({ ...game, start: (app) => campaign(app, "mine") }, files);
    const files = new Map();
    const first = await open(files);
    for (let second = 0; second < 30; second++) first.press("DSAW"[second % 4]), first.advance(1000, 10);
    first.advance(200);
    await first.settle();
    const afterKill = new Map(files);
    const second = await open(afterKill);
    second.advance(2000);
    await second.settle();
    const total = (files) => JSON.parse(files.get("mine.json")).total;
    console.log(JSON.stringify([total(files), total(afterKill), Number(/Gold (\\d+)/.exec(first.screen)[1])]));`);
  const [before, after, gold] = JSON.parse((await node(program, [])).stdout);
  expect([before, after, gold > 0]).toEqual([0, gold, true]);
});

test("the recipes for doors, projectiles, status effects and talking do what they say", async () => {
  const folder = writeRecipes();
  const from = (file) => JSON.stringify(join(folder, file));
  const program = bundle(`
    import { Combat, TileMap, World } from "keelson";
    import { playHeadless } from "keelson/headless";
    import { addBolts, Bolt } from ${from("bolts.ts")};
    import { TILES, withDoors } from ${from("doors.ts")};
    import { statusEffects } from ${from("effects.ts")};
    import { MARKET, visitMarket } from ${from("talk.ts")};
    const world = new World("1", 20);
    const map = TileMap.parse("..+...", { ".": TILES.floor, "+": TILES.door });
    const [{ movement, close, stepTowards }, combat] = [withDoors(world, map), new Combat(world)];
    const [shoot, effects] = [addBolts(world, map, movement, combat), world.use(statusEffects)];
    const [archer, orc] = [world.spawn(), world.spawn()];
    const at = (x) => ({ x, y: 0 });
    movement.place(archer, at(0));
    movement.place(orc, at(1));
    combat.enlist(orc, { strength: 9, dexterity: 9, hp: 10, level: 1, armor: "none", shield: false, weapons: [] });
    const run = (ticks, each) => { for (let i = 0; i < ticks; i++) each?.(), world.step(); };
    const seen = [];
    run(60, () => stepTowards(orc, at(5)));
    for (let shot = 0; shot < 2; shot++) {
      shoot(archer, at(1));
      run(30);
      close(at(2));
      seen.push(combat.stats.hp[orc]);
    }
    seen.push(movement.position(orc).x, world.query(Bolt).length);
    effects.apply("hasted", orc, 20);
    effects.apply("stunned", orc, 10);
    effects.apply("hasted", orc, 1);
    for (let i = 0; i < 3; i++) seen.push(effects.pace(orc), effects.namesOn(orc).length), run(12);

    const host = await playHeadless({ title: "Market", rules: MARKET, start: visitMarket });
    host.press("right");
    host.advance(600);
    host.press("enter");
    host.advance(100);
    console.log(...seen, host.screen.trim());`);
  expect(await node(program, [])).toMatchObject({
    stderr: "",
    stdout: "7 7 5 0 0 2 4 1 8 0 Gold 2, ropes 1\n",
  });
});
