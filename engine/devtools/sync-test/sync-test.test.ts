import { Combat, component, EntityRef, oneOf, plainData, syncTest, TileMap, World } from "keelson";
import { expect, test } from "vitest";

const Monster = component("sync monster", {
  hunger: Float64Array,
  prey: EntityRef,
  kind: oneOf(["rat", "bat", "ogre"]),
  bag: plainData(),
});
const Asleep = component("sync asleep", {});
const [FLOOR, WALL] = [{}, { solid: true }];
const blade = (name) => ({ name, kind: "blade", die: 6, reach: 1, windUp: 10 });
const [SWORD, AXE] = [blade("sword"), blade("axe")];

/** Tests a game that calls `fault` in tick 20, telling it whether its world was ever restored. */
function testWith(fault) {
  const start = (seed) => {
    const world = new World(seed, 9);
    const map = new TileMap(7, 5, FLOOR);
    map.declare({ FLOOR, WALL });
    map.attach(world);
    const { gear } = new Combat(world, {});
    gear.declare({ SWORD, AXE });
    const level = world.state("level", { seen: new Uint8Array(9), log: { lines: ["a", "b"] } });
    const parts = { world, map, gear, level, fuse: world.timer("fuse"), monsters: world.store(Monster) };
    for (const kind of ["ogre", "rat", "rat"]) world.add(world.spawn(), Monster, { kind });
    let restored = false;
    world.onRestore(() => {
      restored = true;
    });
    world.schedule(() => {
      // So that every tick has a different state.
      parts.monsters.hunger[3] = world.tick;
      if (world.tick === 20) fault(parts, restored);
    });
    return { world };
  };
  return syncTest(
    { name: "den", version: 1, commands: [], start },
    { seed: "s", setup: null, ticks: 24, restores: 2 },
  );
}

const section = "component sync monster";
const long = "x".repeat(200);

test.each([
  [
    "a number",
    ({ monsters }, restored) => monsters.hunger.fill(restored ? -0 : 2.5, 2, 3),
    { section, entity: 2, field: "hunger", original: "2.5", restored: "-0" },
  ],
  [
    "a reference, in a field that is empty in the original",
    ({ monsters }, restored) => restored && monsters.prey.fill(1, 2, 3),
    { section, entity: 2, field: "prey", original: "none", restored: "entity 1" },
  ],
  [
    "a choice that has the same number in both",
    ({ monsters }, restored) => monsters.kind.set(1, restored ? "bat" : "ogre"),
    { section, entity: 1, field: "kind", original: '"ogre"', restored: '"bat"' },
  ],
  [
    "an entity's plain data",
    ({ world }, restored) => world.add(3, Monster, { bag: [{ gems: 1 }, { gems: restored ? 2 : 3 }] }),
    { section, entity: 3, field: "bag", at: "[1].gems", original: "3", restored: "2" },
  ],
  [
    "the order of keys",
    ({ world }, restored) => world.add(3, Monster, { bag: restored ? { a: 1, b: 1 } : { b: 1, a: 1 } }),
    {
      section,
      entity: 3,
      field: "bag",
      original: "keys in the order b, a",
      restored: "keys in the order a, b",
    },
  ],
  [
    "the end of a long text",
    ({ world }, restored) => world.add(3, Monster, { bag: long + restored }),
    {
      section,
      entity: 3,
      field: "bag",
      original: `...${"x".repeat(30)}false"`,
      restored: `...${"x".repeat(30)}true"`,
    },
  ],
  [
    "a missing component, and not its fields",
    ({ world }, restored) => restored && world.remove(2, Monster),
    { section, entity: 2, original: "present", restored: "missing" },
  ],
  [
    "an extra entity, and not its components",
    ({ world }, restored) => restored && world.add(world.spawn(), Asleep),
    { section: "entities", entity: 4, original: "missing", restored: "present" },
  ],
  [
    "a missing entity",
    ({ world }, restored) => restored && world.despawn(2),
    { section: "entities", entity: 2, original: "present", restored: "missing" },
  ],
  [
    "a state's array",
    ({ level }, restored) => level.seen.fill(restored ? 0 : 1, 7),
    { section: "state level", field: "seen", at: "[7]", original: "1", restored: "0" },
  ],
  [
    "a state's plain data",
    ({ level }, restored) => restored && level.log.lines.pop(),
    { section: "state level", field: "log", at: ".lines[1]", original: '"b"', restored: "missing" },
  ],
  [
    "a tile",
    ({ map }, restored) => restored && map.set({ x: 3, y: 4 }, WALL),
    { section: "map", field: "tiles", at: "cell 3,4", original: "FLOOR", restored: "WALL" },
  ],
  [
    "a weapon",
    ({ gear }, restored) => gear.forge(restored ? AXE : SWORD),
    { section: "weapon types", entity: 4, field: "type", original: "SWORD", restored: "AXE" },
  ],
  [
    "a deadline, and not the wheel",
    ({ fuse }, restored) => restored || fuse.start(2, 70),
    { section: "timer fuse", entity: 2, field: "deadlines", original: "due at tick 90", restored: "stopped" },
  ],
  [
    "the order in which timers will fire",
    ({ fuse }, restored) => (restored ? [1, 2] : [2, 1]).map((entity) => fuse.start(entity, 5)),
    {
      section: "timer fuse",
      field: "wheel",
      at: "slot 25",
      original: "entity 1 then 2",
      restored: "entity 2 then 1",
    },
  ],
  [
    "a stream of dice",
    ({ world }, restored) => [world.random("ai").roll(2), restored && world.random("loot").roll(2)],
    { section: "dice", field: "draws", at: "stream loot", original: "0 rolls", restored: "1 roll" },
  ],
])("the sync test names %s", (_, fault, difference) => {
  const { message, restoredAt, ...result } = testWith(fault);
  expect(result).toEqual({ result: "differs", tick: 20, ...difference });
  expect(message).toContain(
    `: ${difference.original} in the original, ${difference.restored} once restored.`,
  );
});

test("it reports the game's own component first, and lists the rest briefly", () => {
  const { message, restoredAt } = testWith(({ world, map, level, fuse, monsters }, restored) => {
    if (!restored) return;
    world.random("loot").roll(6);
    fuse.start(1, 5);
    map.set({ x: 0, y: 0 }, WALL);
    level.seen[0] = 1;
    monsters.kind.set(2, "bat");
  });
  expect(message).toBe(
    `A world restored at tick ${restoredAt} first differs at tick 20. ` +
      'The difference is in component sync monster, entity 2, field kind: "rat" in the original, "bat" once restored. ' +
      "Also in state level (seen), map (tiles), timer fuse (deadlines), dice (draws) and 1 more. " +
      "Keep all state in the world, and rebuild what is derived in world.onRestore.",
  );
});

test("for a non-deterministic game, it reports only values that it can confirm", () => {
  let runs = 0;
  const { message, restoredAt, ...result } = testWith(({ monsters }) => {
    monsters.hunger[1] = ++runs;
    // The original and the first restore agree on this. Only later runs do not.
    if (runs > 2) monsters.kind.set(1, "bat");
  });
  expect(result).toEqual({ result: "differs", tick: 20, section, field: "hunger" });
  expect(message).toMatch(
    /is in component sync monster, field hunger\. The run does not play the same twice/,
  );
});

test("it still names the field if playing the run again throws", () => {
  let runs = 0;
  const result = testWith(({ level }, restored) => {
    if (runs++ > 0 && !restored) throw new Error("spent");
    level.seen[1] = Number(restored);
  });
  expect(result).toMatchObject({ tick: 20, section: "state level", field: "seen" });
  expect(result.original).toBeUndefined();
});

test("it says when no command with data was tried", () => {
  const start = (seed) => ({ world: new World(seed, 1, { validate: () => true }) });
  const run = (pilot) =>
    syncTest({ name: "a", version: 1, commands: [], start }, { seed: "", ticks: 2, pilot });
  expect([run().message, run(() => {}).message]).toEqual([
    expect.stringMatching(/future. No command with data was tried/),
    expect.stringMatching(/future.$/),
  ]);
});
