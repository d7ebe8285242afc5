import { readFileSync } from "node:fs";
import { DIRECTIONS, FlowField, neighbor, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test, vi } from "vitest";
import { Glyph, sliceOf, tintOf } from "../engine/screen/sprite-layer.ts";
import { COMBAT_RULES, Creature, ITEMS, Item, KINDS, TILES, WEAPONS, walkingCost } from "./crypt/content.ts";
import { crypt } from "./crypt/game.ts";
import { Fire } from "./crypt/items.ts";
import { RULES } from "./crypt/rules.ts";
import { SPRITES } from "./crypt/sprites.ts";
import { stepOnto } from "./testing/runs.ts";

// These reach into the engine, so they are not among the tests that a copy of the starter takes with it.

async function open(files = new Map()) {
  const game = crypt("1");
  const start = vi.spyOn(game, "start");
  const host = await playHeadless(game, files);
  const [[app]] = start.mock.calls;
  return { host, app, sim: app.scene.sim };
}

/** With a ghoul three cells to the east, across open floor. */
async function besideAGhoul() {
  const { host, app, sim } = await open();
  const { x, y } = sim.here;
  for (let dx = 1; dx <= 5; dx++) sim.floor.map.set({ x: x + dx, y }, TILES.floor);
  sim.lookAround();
  const ghoul = sim.addCreature("ghoul", 1);
  sim.floor.movement.place(ghoul, { x: x + 3, y });
  return { host, app, sim, ghoul, lair: { x: x + 3, y } };
}

function takeStairs(sim, tile) {
  const { name } = sim.floor;
  for (let tick = 0; tick < 100 && sim.floor.name === name; tick++) {
    const { map, movement } = sim.floor;
    const guard = movement.occupant(map.find((other) => other === tile)[0]);
    if (guard && guard !== sim.hero) sim.world.despawn(guard);
    stepOnto(sim, tile);
    sim.world.step();
  }
}

const heroOn = (host) => {
  const rows = host.screen.split("\n");
  const y = rows.findIndex((row) => row.includes("@"));
  return { x: rows[y].indexOf("@"), y };
};

test.each([
  ["escape", true],
  ["m", false],
])("after %s in the crypt's menu, a fight is heard: %s", async (key, heard) => {
  const { host } = await besideAGhoul();
  host.press("q");
  host.advance(500);
  host.press(key, ".");
  host.advance(3000);
  expect([/claw/.test(host.screen), host.sounds.length > 0]).toEqual([true, heard]);
});

test.each([false, true])("with reduced motion %s, the crypt's torch flickers or not", async (calm) => {
  const { host, app } = await open();
  app.host.calm = calm;
  host.press(".");
  const grounds = new Set();
  for (let moment = 0; moment < 10; moment++) {
    host.advance(200);
    grounds.add(app.display.screen.bg[app.display.screen.glyphs.indexOf("@")]);
  }
  expect(grounds.size === 1).toBe(calm);
});

test("the menu can make a key keep walking", async () => {
  const walked = async (choice) => {
    const { host, sim, ghoul } = await besideAGhoul();
    const { x } = sim.here;
    sim.world.despawn(ghoul);
    host.press("q");
    host.advance(500);
    host.press(choice, "d");
    host.advance(300);
    return sim.here.x - x;
  };
  expect([await walked("escape"), await walked("g")]).toEqual([1, 3]);
});

test("a click takes a step towards it", async () => {
  const { host, sim } = await besideAGhoul();
  const [before, { x, y }] = [sim.here, heroOn(host)];
  host.press(".");
  host.click({ x: x + 5, y });
  host.advance(100);
  expect(sim.here).toEqual(neighbor(before, "e"));
});

test("looking tells what the hero knows, and no more", async () => {
  const { host, sim, lair } = await besideAGhoul();
  sim.floor.movement.put(sim.world.spawn(Item.with({ kind: "potion" })), neighbor(lair, "e"));
  host.press("x");
  expect(host.screen).toContain("You see the ghoul (4 HP), flagstones.");
  host.press("right");
  expect(host.screen).toContain("You see one potion, flagstones.");
  host.press(...Array(12).fill("right"));
  expect(host.screen).toContain("You have not seen there.");
  host.press("escape");
  expect([host.screen.includes("Press any key"), sim.world.tick]).toEqual([true, 0]);
});

test.each([
  ["keys", (host) => host.press("f", "right", "enter")],
  [
    "the pack and the mouse",
    (host, at) => {
      host.press("i");
      host.click("flask x1");
      host.click(at);
    },
  ],
])("a flask is aimed by %s, and thrown once", async (_, aim) => {
  const { host, sim, ghoul, lair } = await besideAGhoul();
  const { x, y } = heroOn(host);
  aim(host, { x: x + 4, y });
  host.advance(500);
  expect(sim.floor.movement.thingsAt({ x: lair.x + 2, y: lair.y }, Fire)).toHaveLength(1);
  expect(sim.combat.stats.hp[ghoul]).toBeLessThan(4);
  expect(host.screen).toContain("^^^");
  host.press("f");
  expect(host.screen).toContain("You have no flask.");
});

test("a flask is not thrown out of reach or at one's feet, and a near throw gets a warning", async () => {
  const { host, sim } = await besideAGhoul();
  host.press("f", "left", "left");
  expect(host.screen).toContain("That will burn you too.");
  host.press("left", "enter", ...Array(9).fill("right"), "enter");
  host.advance(100);
  expect([host.screen.includes("Aim at a floor"), sim.carried("flask").length]).toEqual([true, 1]);
});

test("an archer's aim is drawn, and a rewind clears the log", async () => {
  const { host, sim, lair } = await besideAGhoul();
  sim.world.despawn(sim.floor.movement.occupant(lair));
  sim.floor.movement.place(sim.addCreature("archer", 1), { x: lair.x + 2, y: lair.y });
  sim.combat.damage(sim.hero, 1);
  host.press("e");
  host.advance(400);
  expect(host.screen).toMatch(/@::::A[\s\S]*You use the potion/);
  host.press("0", ",", "escape");
  expect(host.screen).not.toContain("You use");
});

test("an archer's aim is not drawn through a wall", async () => {
  const { host, sim, ghoul } = await besideAGhoul();
  const { x, y } = sim.here;
  sim.world.despawn(ghoul);
  sim.floor.map.set({ x: x + 1, y: y + 1 }, TILES.wall);
  sim.floor.movement.place(sim.addCreature("archer", 1), { x: x + 2, y: y + 1 });
  sim.lookAround();
  host.press(".");
  host.advance(400);
  expect(host.screen).toMatch(/@:.*\n.*#A/);
});

/** Shows sprites as a browser would, and returns a function that describes a cell of the map. */
function withSprites(app, without = "") {
  const names = Object.keys(SPRITES).filter((name) => name !== without);
  app.display.sprites = { width: 2, slices: new Map(names.map((name, index) => [name, 2 * index])) };
  app.resize({ width: 80, height: 24 });
  return (cell) => {
    const { viewport, sprites, glyphs } = app.display.screen;
    const { x, y } = viewport.areaOf(cell);
    const stack = sprites.stack(80 * y + x);
    const glyph = sprites.glyph[80 * y + x] === Glyph.hidden ? "" : glyphs[80 * y + x];
    return {
      above: stack
        .slice(1)
        .map((tile) => names[sliceOf(tile) / 2])
        .filter((name) => name !== "shadow"),
      light: tintOf(stack[0]),
      glyph,
    };
  };
}

test("every tile, creature and item has a sprite", () => {
  expect(Object.keys({ ...TILES, ...KINDS, ...ITEMS }).filter((key) => !(key in SPRITES))).toEqual([]);
});

test("in tiles, creatures stand on a lit floor, and a wind-up is marked", async () => {
  const { host, app, sim, ghoul, lair } = await besideAGhoul();
  const shown = withSprites(app);
  const far = { x: lair.x + 2, y: lair.y };
  sim.world.despawn(ghoul);
  sim.floor.movement.place(sim.addCreature("archer", 1), far);
  host.press(".");
  host.advance(400);
  expect([sim.here, lair, far].map(shown)).toMatchObject([
    { above: ["aim", "hero"], glyph: "" },
    { above: ["aim"], glyph: "" },
    { above: ["danger", "archer", "alert"], glyph: "" },
  ]);
  expect(shown(sim.here).light).toBeGreaterThan(shown(far).light);
});

test("a monster with no sprite shows its glyph on the floor", async () => {
  const { host, app, lair } = await besideAGhoul();
  const shown = withSprites(app, "ghoul");
  host.advance(20);
  expect(shown(lair)).toMatchObject({ above: [], glyph: "g" });
});

test("a run that is played in tiles is recorded in ASCII", async () => {
  const { host, app } = await besideAGhoul();
  withSprites(app);
  host.press(".");
  host.advance(100);
  app.watch(app.currentRecording());
  host.advance(50);
  expect(host.screen).toMatch(/HP \[#{10}\][\s\S]*@\.\.g/);
  expect(app.display.screen.sprites.depth.some(Boolean)).toBe(false);
});

test("a restart asks first", async () => {
  const { host, app, sim } = await open();
  for (const answer of ["escape", "enter"]) {
    expect(app.scene.sim).toBe(sim);
    host.press("q");
    host.advance(500);
    host.press("r", answer);
  }
  expect(app.scene.sim).not.toBe(sim);
});

test("a run that ends in death verifies, and leaves no run to carry on", async () => {
  const files = new Map();
  const { host, sim } = await open(files);
  host.press(".");
  host.advance(3000);
  await host.settle();
  expect((await open(new Map(files))).sim.world.tick).toBeGreaterThan(100);
  const doomed = await besideAGhoul();
  doomed.sim.combat.stats.hp[doomed.sim.hero] = 1;
  sim.world.restore(doomed.sim.world.snapshot());
  host.advance(10_000, 5);
  expect(host.screen).toContain("You died");
  await host.settle();
  expect(verifyRecording(host.recordings[0], RULES).result).toBe("verified");
  expect((await open(files)).sim.world.tick).toBe(0);
});

test.each([
  { type: "use" },
  { type: "use", item: "sword", at: { x: 1, y: 1 } },
  { type: "use", item: "flask", at: {} },
])("the world refuses %j", (command) =>
  expect(() => RULES.start("1", null).world.command(command)).toThrow("There is no command"),
);

test("every floor of many seeds has its monsters and things, and a way to the stairs and the vault's key", () => {
  for (let seed = 0; seed < 30; seed++) {
    const sim = RULES.start(String(seed), null);
    for (let depth = 1; depth <= 3; depth++) {
      const stairs = sim.floor.map.find((tile) => tile === TILES.stairs);
      const lying = sim.world.query(Item).filter((item) => sim.floor.movement.has(item));
      expect([stairs.length, sim.world.query(Creature).length, lying.length]).toEqual([1, 11 + 3 * depth, 9]);
      expect(sim.floor.map.find((tile) => tile === TILES.door).length).toBeGreaterThan(1);
      // A walk over stairs would leave the floor.
      const cost = (tile) => (tile.name.startsWith("stairs") ? Infinity : walkingCost(tile));
      const walk = new FlowField(sim.floor.map, { cost }).flood(sim.here);
      const reached = lying.filter((item) => walk.distance(sim.at(item)) < Infinity);
      const [lock] = sim.floor.map.find((tile) => tile === TILES.locked);
      expect([reached.length, reached.filter((item) => sim.items.kind.key(item) === "key").length]).toEqual([
        5, 1,
      ]);
      expect(
        Math.min(...DIRECTIONS.map((way) => walk.distance(neighbor(stairs[0], way)))) +
          walk.distance(neighbor(lock, "s")),
      ).toBeLessThan(Infinity);
      expect(sim.floor.map.find((tile) => tile === TILES.stairsUp)).toHaveLength(depth === 1 ? 0 : 1);
      takeStairs(sim, TILES.stairs);
    }
  }
});

test("a floor is as the hero left it, and the pack goes up and down", () => {
  const sim = RULES.start("stairs", null);
  const { world, floors } = sim;
  const picture = () =>
    [...world.query(Creature), ...world.query(Item)].filter((it) => sim.floor.movement.has(it));
  const first = picture();
  takeStairs(sim, TILES.stairs);
  const left = first.filter((it) => it !== sim.hero).map((it) => floors.get("1").movement.position(it));
  expect([sim.floor.name, sim.floor.map.at(sim.here), sim.carried("potion").length]).toEqual([
    "2",
    TILES.stairsUp,
    1,
  ]);
  for (let tick = 0; tick < 100; tick++) world.step();
  takeStairs(sim, TILES.stairsUp);
  expect([sim.floor.name, sim.floor.map.at(sim.here), picture()]).toEqual(["1", TILES.stairs, first]);
  expect(first.filter((it) => it !== sim.hero).map(sim.at)).toEqual(left);
  expect([floors.all().map(({ asleep }) => asleep), sim.carried("flask").length]).toEqual([[false, true], 1]);
});

test("a change of floor is saved, recorded, and can be inspected and rewound", async () => {
  const files = new Map();
  const { host, app, sim } = await open(files);
  // Nothing but commands and restores is recorded.
  const beside = RULES.start("1", null);
  stepOnto(beside, TILES.stairs);
  sim.world.restore(beside.world.snapshot());
  host.press(".");
  host.advance(300);
  expect(host.screen).toMatch(/Depth 2[\s\S]*You go deeper/);
  host.press("0");
  expect(host.screen).toMatch(/of level "2"[\s\S]*Entity #1 "hero"/);
  host.press("<");
  expect([sim.floors.get("2"), host.screen]).toEqual([undefined, expect.stringContaining('of level "1"')]);
  host.press(">", "space", "space", "space", "space");
  expect(host.screen).toMatch(/level "1", asleep[\s\S]*level "2":/);
  host.press("escape", ".");
  host.advance(300);
  host.press("p");
  await host.settle();
  expect(verifyRecording(app.currentRecording(), RULES).result).toBe("verified");
  expect((await open(new Map(files))).sim.world.checksum()).toBe(sim.world.checksum());
});

test.each([1, 2])("a run that was saved in version %i of the format carries on", async (version) => {
  const text = readFileSync(`games/fixtures/crypt-run-${version}.json`, "utf8");
  const { host, sim } = await open(new Map([["run.json", text]]));
  expect([sim.world.tick, sim.world.query(Fire).length > 0]).toEqual([60, true]);
  expect(host.screen).toContain("!1 *0");
  // The hero's hide still takes a point off a roll of 4.
  expect(COMBAT_RULES.damage(0, sim.hero, WEAPONS.claw, () => 4, sim.combat)).toBe(3);
  const { here } = sim;
  takeStairs(sim, TILES.stairs);
  takeStairs(sim, TILES.stairsUp);
  expect([sim.floors.all().length, sim.floor.state.explored[sim.floor.map.index(here)]]).toEqual([2, 1]);
});

test("sound that is turned off stays off after a restart", async () => {
  const files = new Map();
  const { host } = await open(files);
  host.press("q");
  host.advance(500);
  host.press("m");
  await host.settle();
  for (const text of [
    files.get("settings.json"),
    readFileSync("games/fixtures/crypt-settings-1.json", "utf8"),
  ]) {
    const second = await open(new Map([["settings.json", text]]));
    second.host.press("q");
    expect(second.host.screen).toContain("Turn sound on");
  }
});

test("a key that is rebound from the menu works in the same run, and its hint changes", async () => {
  const { host, sim } = await open();
  host.press("q");
  host.advance(500);
  host.press("k", "down", "down", "enter", "z", "escape", "z");
  expect(host.screen).toMatch(/You are not hurt, so you keep the potion[\s\S]*Z potion/);
  expect(sim.carried("potion")).toHaveLength(1);
});

test("damaged settings are set aside, and the player is told", async () => {
  const files = new Map([["settings.json", "{"]]);
  const { host } = await open(files);
  await host.settle();
  expect([files.get("settings.json.damaged"), host.screen]).toEqual([
    "{",
    expect.stringContaining("settings are damaged"),
  ]);
});

test("a wound is saved at once", async () => {
  const files = new Map();
  const { host, sim } = await open(files);
  host.press(".");
  host.advance(500);
  sim.combat.damage(sim.hero, 7);
  host.advance(20);
  await host.settle();
  expect((await open(new Map(files))).sim.combat.stats.hp[sim.hero]).toBe(23);
});
