import { component, Movement, Play, SavedRun, TileMap, World } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { FLOOR, STAIRS, WALL } from "../testing/worlds.ts";

const Gold = component("setup gold", { coins: Uint8Array });

/** `extra` entities are spawned before the hero. */
function game({ extra = 0, names = [], seed = "s" } = {}) {
  const world = new World(seed, 9);
  for (let i = 0; i < extra; i++) world.spawn();
  const hero = world.spawn(Gold);
  for (const name of names) world.name(hero, name);
  return { world, hero };
}

function saveOf({ world }) {
  world.step();
  return world.snapshot();
}

describe("a game that keeps an id from its set-up", () => {
  test.each([
    [0, 1],
    [1, 0],
  ])(
    "refuses a save with %i entities before it, now that there are %i, and says how to fix that",
    (before, now) => {
      const { world } = game({ extra: now });
      expect(() => world.restore(saveOf(game({ extra: before })))).toThrow(
        new RegExp(
          `made ${before + 1} entities and this one makes ${now + 1}.*world.name.*save.names.hero = 1`,
        ),
      );
      expect(world.entities()).toHaveLength(now + 1);
    },
  );

  test("opens a save of another seed, and still checks it later against its own", () => {
    const other = game({ extra: 3, seed: "other" });
    other.world.restore(saveOf(game()));
    game().world.restore(saveOf(other));
    expect(() => game({ extra: 1 }).world.restore(saveOf(other))).toThrow("made 1 entities");
  });

  test("needs a migration once it names it", () => {
    const { world } = game({ names: ["hero"] });
    expect(() => world.restore(saveOf(game()))).toThrow(/no entity named "hero".*save.names.hero = 1/);
  });

  test("sets such a save aside, even one from before the first tick, and starts again", async () => {
    const launch = (extra, files) => {
      const rules = { name: "kept", version: 1, commands: [], start: () => game({ extra }) };
      const start = async (app) => {
        const save = await SavedRun.open(app, rules);
        const run = save.run ?? { seed: "s", setup: null };
        app.go(new Play(app, { rules, ...run, save, keys: { pause: ["p"] }, draw() {}, ended() {} }));
      };
      return playHeadless({ title: "Kept", rules, smallest: { width: 80, height: 24 }, start }, files);
    };
    const before = new Map();
    const first = await launch(0, before);
    first.press("x", "p");
    await first.settle();
    const after = new Map(before);
    const second = await launch(1, after);
    await second.settle();
    expect(second.screen.replace(/\s+/g, " ")).toMatch(/The saved run cannot go on.*made 1 entities/);
    expect(after.get("run.json.damaged")).toBe(before.get("run.json"));
  });
});

describe("a game that names what it keeps", () => {
  test("finds the same hero, whatever its set-up now makes", () => {
    const { world } = game({ extra: 2, names: ["hero", "leader"] });
    world.restore(saveOf(game({ names: ["hero"] })));
    expect([world.named("hero"), world.named("leader"), world.entities()]).toEqual([1, 0, [1]]);
  });

  test("refuses a save in which it may have had another name", () => {
    expect(() => game({ names: ["player"] }).world.restore(saveOf(game({ names: ["hero"] })))).toThrow(
      'it has an entity named "hero", and the game now has an entity named "player" instead',
    );
  });
});

describe("maps of one size that have no names", () => {
  const build = (...fills) => {
    const world = new World("s", 1);
    const maps = fills.map((fill) => new TileMap(2, 2, fill).declare({ FLOOR, STAIRS, WALL }));
    for (const map of maps) new Movement(world, map, { pace: () => 1 });
    return { world, maps };
  };

  test("are refused in another order, though play has changed their tiles", () => {
    const old = build(FLOOR, STAIRS);
    old.world.step();
    for (const map of old.maps) map.set({ x: 0, y: 0 }, WALL);
    expect(() => build(STAIRS, FLOOR).world.restore(saveOf(old))).toThrow(/maps of 2x2.*changed places/);
  });

  test("open if only one has been edited", () => {
    const { world, maps } = build(FLOOR, WALL);
    world.restore(saveOf(build(FLOOR, STAIRS)));
    expect(maps.map((map) => map.at({ x: 0, y: 0 }))).toEqual([FLOOR, STAIRS]);
  });
});

test("a lost component is carried along, unless the game has gained one that may be its new name", () => {
  const build = (...names) => {
    const world = new World("s", 1);
    const entity = world.spawn();
    for (const it of names.map((name) => component(name, {}))) world.store(it) && world.add(entity, it);
    return { world };
  };
  const save = saveOf(build("setup kept", "setup lost"));
  const { world } = build("setup kept");
  world.restore(save);
  expect(world.componentsOf(1)).toHaveLength(2);
  expect(() => build("setup kept", "setup new").world.restore(save)).toThrow(
    "it has component setup lost, and the game now has component setup new instead",
  );
});

test("so is one that the set-up never fetches, by what the two programs declare", async () => {
  const program = async (...names) => {
    vi.resetModules();
    const keelson = await import("./world.ts");
    const { component } = await import("../ecs/component.ts");
    const world = new keelson.World("s", 1);
    world.spawn(names.map((name) => component(name, {}))[0]);
    return { world };
  };
  const save = saveOf(await program("flying", "stunned"));
  const [dropped, renamed] = [await program("stunned"), await program("stunned", "winged")];
  vi.resetModules();
  dropped.world.restore(save);
  expect(dropped.world.componentsOf(1).map(({ name }) => name)).toEqual(["flying"]);
  expect(() => renamed.world.restore(save)).toThrow(
    "has component flying, and the game now has component winged",
  );
});

test("a timer needs a name of its own", () => {
  const world = new World("s", 1);
  world.timer("heal");
  expect(() => world.timer()).toThrow("A timer needs a name");
  expect(() => world.timer("heal")).toThrow('already a timer named "heal"');
});
