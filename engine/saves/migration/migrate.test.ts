import { readFileSync } from "node:fs";
import {
  Combat,
  component,
  EntityRef,
  Levels,
  Movement,
  migrateRun,
  oneOf,
  Play,
  Random,
  relation,
  SavedRun,
  TileMap,
  World,
} from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { climber, Rat, TOWER } from "../../testing/tower.ts";
import { advance, FIGHTER, FLOOR, future, MACE, menagerie, PISTOL, WALL } from "../../testing/worlds.ts";

const runOf = ({ world }, seed = "s") => ({ seed, setup: null, snapshot: world.snapshot(), rulesVersion: 1 });

/** What `start` builds, restored from `run` through one migration. */
function updated(start, run, step) {
  const rules = { name: "test", version: 2, commands: [], migrations: { 2: step }, start };
  const sim = start(run.seed);
  sim.world.restore(migrateRun(rules, run).snapshot);
  return sim;
}

describe("a migration that changes nothing leaves the very same run", () => {
  test.each([100, 777, 1400])("with every kind of state, at tick %i", (ticks) => {
    const sim = menagerie("s");
    advance(sim.world, ticks);
    sim.world.command({ type: "wave" }, 1);
    const [beast] = sim.world.query(sim.Beast);
    sim.beasts.weight[beast] = Number.NaN;
    sim.beasts.weight[sim.combat.gear.held(beast)] = -0;
    const same = updated(
      (seed) => menagerie(seed),
      runOf(sim),
      () => {},
    );
    expect(same.world.snapshot()).toEqual(sim.world.snapshot());
    expect(future(same, 200)).toEqual(future(sim, 200));
  });

  test("with levels that sleep", () => {
    const [sim, dice] = [TOWER.start("s"), new Random("s", "climber")];
    for (let tick = 0; tick < 400; tick++) advance(sim.world, 1, climber(sim, dice));
    expect(updated(TOWER.start, runOf(sim), () => {}).world.snapshot()).toEqual(sim.world.snapshot());
  });
});

describe("the steps", () => {
  const start = () => ({ world: new World("s", 1) });
  const run = runOf(start());

  test.each([
    [undefined, [2, 5, 10]],
    [1, [2, 5, 10]],
    [2, [5, 10]],
    [10, []],
  ])("after version %s are %j, in that order, and each can change the set-up", (rulesVersion, steps) => {
    const migrations = Object.fromEntries([10, 2, 5].map((to) => [to, (save) => save.setup.push(to)]));
    const rules = {
      name: "test",
      version: 11,
      commands: [],
      migrations,
      start,
      parseSetup: (setup) => [...setup, "ok"],
    };
    const old = { ...run, setup: [], rulesVersion };
    expect([migrateRun(rules, old).setup, old.setup]).toEqual([[...steps, "ok"], []]);
  });

  test("are not run on a newer save, nor beyond the version of the rules", () => {
    const rules = { name: "test", version: 2, commands: [], start };
    expect(() => migrateRun(rules, { ...run, rulesVersion: 3 })).toThrow("from a newer version of the game");
    expect(() => migrateRun({ ...rules, migrations: { 3() {} } }, run)).toThrow(
      "up to rules.version, which is 2",
    );
  });

  test("run once for a saved run, and one that throws leaves it as it was, for a later update to open", async () => {
    const files = new Map();
    const launch = async (version, step) => {
      const start = (seed) => {
        const world = new World(seed, 1);
        return { world, purse: world.state("purse", { gold: 7 }) };
      };
      const rules = { name: "test", version, commands: [], migrations: step && { 2: step }, start };
      const draw = (screen, { purse }) => screen.text(0, 0, `Gold ${purse.gold}.`);
      const open = async (app) => {
        const save = await SavedRun.open(app, rules);
        app.go(
          new Play(app, {
            rules,
            ...(save.run ?? { seed: "s", setup: null }),
            save,
            keys: {},
            draw,
            ended() {},
          }),
        );
      };
      const host = await playHeadless(
        { title: "Test", rules, smallest: { width: 80, height: 24 }, start: open },
        files,
      );
      await host.settle();
      return host;
    };
    const playOn = async (host) => {
      host.press("x");
      host.advance(2100);
      await host.settle();
    };
    await playOn(await launch(1));
    const before = files.get("run.json");
    const failed = await launch(2, (save) => {
      save.states.purse.gold = 0;
      save.states.bank.gold = 7;
    });
    expect([failed.screen.replace(/\s+/g, " "), files.get("run.json")]).toEqual([
      expect.stringContaining("migration to version 2 failed"),
      before,
    ]);

    const double = vi.fn((save) => (save.states.purse.gold *= 2));
    await playOn(await launch(2, double));
    expect([(await launch(2, double)).screen, double.mock.calls.length]).toEqual([
      expect.stringContaining("Gold 14."),
      1,
    ]);

    const newer = files.get("run.json");
    await playOn(await launch(1));
    expect(files.get("run.json")).toBe(newer);
  });
});

test("timers that had no names are refused, and open through a migration in their old order of firing", () => {
  const snapshot = readFileSync(new URL("../../snapshot/fixtures/unnamed-timers.snapshot", import.meta.url));
  const start = (seed) => {
    const [world, fired] = [new World(seed, 4), []];
    for (const name of ["freeze", "explode", "heal"])
      world.timer(name, "update", (it) => fired.push([world.tick, name, it]));
    return { world, fired };
  };
  expect(() => start("fixture").world.restore(snapshot)).toThrow(/it has timer #1.*rename.*migration/);
  const { world, fired } = updated(start, { seed: "fixture", setup: null, snapshot }, (save) => {
    save.rename(save.timers, "#1", "heal");
    save.rename(save.timers, "#2", "explode");
    save.timers.freeze = { 1: 2 };
  });
  advance(world, 30);
  expect(fired).toEqual([
    [5, "freeze", 1],
    [10, "heal", 2],
    [10, "heal", 1],
    [20, "explode", 2],
  ]);
});

describe("a migration can", () => {
  const Held = relation("migrated held", { cascade: true });

  function den({ kinds = ["rat", "bat"], weapons = { MACE, PISTOL }, width = 3, cellar = false } = {}) {
    return (seed) => {
      const world = new World(seed, 20);
      const Monster = component("migrated monster", { kind: oneOf(kinds), foe: EntityRef });
      const map = new TileMap(width, 2, FLOOR).declare({ FLOOR, WALL });
      const movement = new Movement(world, map, { pace: () => 1 });
      const below = cellar && new Movement(world, new TileMap(width, 2, WALL), { pace: () => 1 });
      const combat = new Combat(world);
      combat.gear.declare(weapons);
      const fog = world.state("fog", { seen: new Uint8Array(width * 2), other: new Uint8Array(5) });
      world.onDespawn(() => fog.other[0]++);
      world.name(world.spawn(), "hero");
      return { world, map, movement, below, combat, fog, Monster, monsters: world.store(Monster) };
    };
  }

  function saved() {
    const sim = den()("s");
    const { world, movement, combat, Monster } = sim;
    world.step();
    for (const [x, [kind, weapon]] of [
      ["rat", MACE],
      ["bat", PISTOL],
    ].entries()) {
      const monster = world.spawn(Monster.with({ kind }));
      combat.enlist(monster, { ...FIGHTER, weapons: [weapon] });
      movement.place(monster, { x, y: 1 });
    }
    world.link(world.spawn(), Held, 4);
    sim.monsters.foe[2] = 4;
    sim.fog.seen.set([1, 2, 3, 4, 5, 6]);
    return runOf(sim);
  }

  test("drop a kind of monster with its weapon and all that it holds, and call no hook", () => {
    const { world, movement, monsters, fog } = updated(
      den({ kinds: ["rat"], weapons: { MACE } }),
      saved(),
      (save) => {
        for (const [monster, { kind }] of save.withComponent("migrated monster"))
          if (kind === "bat") save.despawn(monster);
      },
    );
    expect([world.entities(), movement.occupant({ x: 1, y: 1 }), monsters.foe[2], fog.other[0]]).toEqual([
      [1, 2, 3],
      0,
      0,
      0,
    ]);
  });

  test("rename a weapon", () => {
    const start = den({ weapons: { MACE, gun: PISTOL } });
    expect(() => start("s").world.restore(saved().snapshot)).toThrow('declares no "PISTOL"');
    expect(updated(start, saved(), (save) => save.renameWeapon("PISTOL", "gun")).combat.gear.wielded(4)).toBe(
      PISTOL,
    );
  });

  test("resize a map, with the state that has a value for each cell", () => {
    const step = (save) => save.resizeMap(save.maps[0], 4, 2, "WALL", save.states.fog);
    const { map, movement, fog } = updated(den({ width: 4 }), saved(), step);
    expect([[...fog.seen], map.find((tile) => tile === WALL), movement.occupant({ x: 1, y: 1 })]).toEqual([
      [1, 2, 3, 0, 4, 5, 6, 0],
      [
        { x: 3, y: 0 },
        { x: 3, y: 1 },
      ],
      4,
    ]);
  });

  test("place a new entity beside another, and must move those on a part of a map that it cuts off", () => {
    const crop = (save) => save.resizeMap(save.maps[0], 1, 2, "WALL", save.states.fog);
    expect(() => updated(den({ width: 1 }), saved(), crop)).toThrow(
      "Entity 4 is in the part of a map that is cut off",
    );
    const { movement } = updated(den(), saved(), (save) => {
      const { map, ...cell } = save.position(2);
      save.place(1, map, cell);
      save.put(save.spawn(), map, cell);
    });
    expect([movement.position(1), movement.thingsAt({ x: 0, y: 1 })]).toEqual([{ x: 0, y: 0 }, [7]]);
  });

  test("not reorder maps, nor be async", () => {
    expect(() => updated(den(), saved(), (save) => save.maps.pop())).toThrow("cannot be reordered");
    expect(() => updated(den(), saved(), async () => {})).toThrow("cannot be async");
  });

  test("add a map", () => {
    expect(() => den({ cellar: true })("s").world.restore(saved().snapshot)).toThrow("save.addMap");
    const { below, map } = updated(den({ cellar: true }), saved(), (save) => save.addMap());
    expect([below.map, map].map((it) => it.at({ x: 0, y: 0 }))).toEqual([WALL, FLOOR]);
  });

  test("not store what does not fit", () => {
    const step = (save) => save.renameValue("migrated monster", "kind", "rat", "cat");
    expect(() => updated(den(), saved(), step)).toThrow('monster.kind cannot be "cat"');
    expect(() => updated(den(), saved(), (save) => save.add(99, "migrated monster"))).toThrow(
      "99 is no entity",
    );
    expect(() => updated(den(), saved(), (save) => save.rename(save.states.fog, "seen", "other"))).toThrow(
      "which the save has too",
    );
  });

  test("drop a level with a tile, a monster and a carried item that the game no longer has", () => {
    const start = (kinds, tiles) => (seed) => {
      const world = new World(seed, 9);
      const Thing = component("migrated thing", { kind: oneOf(kinds) });
      world.store(Thing);
      const levels = new Levels(world, { tiles, map: () => new TileMap(1, 1, tiles.lava), pace: () => 1 });
      return { world, levels, Thing };
    };
    const old = start(["rat", "imp", "fork"], { FLOOR, lava: {} })("s");
    old.world.step();
    const [imp, fork] = ["imp", "fork"].map((kind) => old.world.spawn(old.Thing.with({ kind })));
    old.world.link(fork, Held, imp);
    old.levels.move(imp, "volcano", { x: 0, y: 0 });
    old.levels.sleep("volcano");
    const { world, levels } = updated(start(["rat"], { FLOOR }), runOf(old), (save) => {
      delete save.levels.volcano;
      save.despawn(save.names.nobody);
    });
    expect([world.entities(), levels.all(), world.sleepers.count]).toEqual([[], [], 0]);
  });

  test("add an entity to a sleeping level, where it thinks once that wakes, and drop a level", () => {
    const sim = TOWER.start("s");
    sim.world.step();
    for (const depth of [2, 3]) advance(sim.world, 1, sim.go(depth));
    const doomed = sim.levels.get("2").movement.entities();
    let rat = 0;
    const { world, levels, rats, go } = updated(TOWER.start, runOf(sim), (save) => {
      rat = save.spawn();
      save.add(rat, "tower rat", { kind: "black" });
      save.place(rat, save.levels[1], { x: 0, y: 3 });
      save.despawn(save.levels[2].entity);
    });
    advance(world, 20);
    expect([levels.all().map(({ name }) => name), doomed.some((it) => world.alive(it))]).toEqual([
      ["1", "3"],
      false,
    ]);
    expect([world.query(Rat).includes(rat), rats.foe[rat]]).toEqual([false, 0]);
    go(1);
    advance(world, 8);
    expect([levels.of(rat).name, rats.foe[rat] > 0]).toEqual(["1", true]);
  });
});
