import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  Combat,
  component,
  EntityRef,
  Levels,
  Movement,
  NetSession,
  not,
  Random,
  relation,
  syncTest,
  TileMap,
  World,
} from "keelson";
import { describe, expect, test, vi } from "vitest";
import { packRun, unpackRun } from "../saves/stored-run.ts";
import { splitBlocks, writeBlock } from "../snapshot/block.ts";
import { joinBlocks } from "../snapshot/snapshot.ts";
import { climber, Inside, Rat, TOWER } from "../testing/tower.ts";
import { advance, FIGHTER, FLOOR, MACE, WALL } from "../testing/worlds.ts";

const Mark = component("level mark", { n: Int32Array, seen: EntityRef });
const CORNER = { x: 0, y: 0 };

function build(options = {}) {
  const world = new World("s", 100);
  const fired = [];
  const fuse = world.timer("fuse", "resolve", (entity) => fired.push([world.tick, entity]));
  const combat = new Combat(world);
  combat.gear.declare({ MACE });
  const levels = new Levels(world, {
    tiles: { FLOOR, WALL },
    map: () => new TileMap(9, 2, FLOOR),
    pace: () => 3,
    ...options,
  });
  const spawnOn = (name, x = 0) => {
    const entity = world.spawn(Mark);
    levels.move(entity, name, { x, y: 0 });
    return entity;
  };
  return { world, levels, combat, fuse, fired, spawnOn, marks: world.store(Mark) };
}

function climbed(seed, ticks) {
  const [sim, dice] = [TOWER.start(seed), new Random(seed, "climber")];
  for (let tick = 0; tick < ticks; tick++) {
    climber(sim, dice);
    sim.world.step();
  }
  return sim;
}

describe("a level", () => {
  test("is made once, when it is first entered, and is the same whichever was entered first", () => {
    const made = (order) => {
      const populate = vi.fn();
      const { levels, spawnOn } = build({ map: (_, dice) => new TileMap(dice.roll(90), 1, FLOOR), populate });
      expect(levels.get("a")).toBeUndefined();
      for (const name of order) spawnOn(name);
      expect(populate).toHaveBeenCalledTimes(2);
      return levels.all().map(({ name, map }) => [name, map.width]);
    };
    expect(made("ab")).toEqual(made("ba"));
  });

  test("has its own copy of a map that the game keeps, and only declared tiles", () => {
    const template = new TileMap(2, 1, FLOOR);
    const { levels } = build({
      map: (name) => (name === "odd" ? new TileMap(1, 1, { ...FLOOR }) : template),
    });
    levels.open("a").map.set(CORNER, WALL);
    expect([levels.open("b").map.at(CORNER), template.at(CORNER)]).toEqual([FLOOR, FLOOR]);
    expect(() => levels.open("odd")).toThrow("the tiles option of Levels");
    expect(() => levels.get("a").map.set(CORNER, {})).toThrow("the tiles option of Levels");
    expect(levels.all()).toHaveLength(2);
  });

  test("is made again if filling it threw", () => {
    const populate = vi.fn().mockImplementationOnce(() => JSON.parse("{"));
    const { levels } = build({ populate });
    expect(() => levels.open("a")).toThrow(SyntaxError);
    levels.open("a");
    expect(populate).toHaveBeenCalledTimes(2);
  });

  test("is dropped with all that is on it or carried there, and its name is free at once", () => {
    const { world, levels, combat, spawnOn } = build();
    const [hero, ogre, bag] = [spawnOn("a"), spawnOn("a", 1), world.spawn()];
    combat.enlist(ogre, FIGHTER);
    world.link(bag, Inside, ogre);
    levels.sleep("a");
    const old = levels.get("a");
    levels.drop("a");
    levels.drop("a");
    const fresh = levels.move(hero, "a", CORNER);
    const twin = build();
    twin.world.restore(world.snapshot());
    for (const sim of [{ world, levels }, twin]) {
      sim.world.step();
      expect([sim.world.entities(), sim.world.query(Mark), sim.levels.all().length]).toEqual([
        [hero, fresh.entity],
        [hero],
        1,
      ]);
    }
    expect(twin.world.checksum()).toBe(world.checksum());
    expect(() => old.movement.place(hero, CORNER)).toThrow("has been dropped");
    expect(() => levels.sleep("b")).toThrow('There is no level "b"');
  });
});

describe("an entity that moves to another level", () => {
  test("keeps walking if a key is held, at its usual pace, and stops if it was running", () => {
    const walked = (gait) => {
      const stepped = (who, to) =>
        to.x === 1 && sim.levels.of(who).name === "a" && sim.levels.move(who, "b", to);
      const sim = build({ stepped });
      const hero = sim.spawnOn("a");
      sim.levels.get("a").movement.order(hero, `${gait} e`);
      advance(sim.world, 12);
      return sim.levels.get("b").movement.position(hero).x;
    };
    expect([walked("hold"), walked("run")]).toEqual([4, 1]);
  });

  test("takes no extra step when the key is released", () => {
    const sim = build({ stepped: (who, to) => sim.levels.move(who, "b", to) });
    const hero = sim.spawnOn("a");
    sim.levels.get("a").movement.order(hero, "hold e");
    advance(sim.world, 3);
    sim.levels.get("b").movement.order(hero, "halt");
    advance(sim.world, 9);
    expect(sim.levels.get("b").movement.position(hero).x).toBe(1);
  });

  test("arrives on the nearest floor if its cell is solid", () => {
    const { levels, spawnOn } = build({ map: () => TileMap.parse(".####.", { ".": FLOOR, "#": WALL }) });
    expect(levels.open("a").movement.position(spawnOn("a", 3)).x).toBe(5);
  });

  test("arrives beside whoever is in the way, and beyond a wall only if it must", () => {
    const { levels, spawnOn } = build({ map: () => TileMap.parse(".#...", { ".": FLOOR, "#": WALL }) });
    const xs = [2, 2, 2].map((x) => levels.open("a").movement.position(spawnOn("a", x)).x);
    expect(xs).toEqual([2, 3, 4]);
    expect(levels.open("a").movement.position(spawnOn("a", 2)).x).toBe(0);
    expect(() => spawnOn("a", 2)).toThrow("no free cell");
  });

  test("can come from a map that is not a level, and go back", () => {
    const { world, levels } = build();
    const town = new Movement(world, new TileMap(1, 1, FLOOR), { pace: () => 1 });
    const hero = world.spawn();
    town.place(hero, CORNER);
    levels.move(hero, "a", CORNER);
    levels.sleep("a");
    expect([town.occupant(CORNER), world.query(not(Mark))]).toEqual([0, []]);
    town.place(hero, CORNER);
    expect([levels.of(hero), world.query(not(Mark))]).toEqual([undefined, [hero]]);
  });

  test("takes what it carries, which sleeps and wakes with it", () => {
    const { world, levels, combat, spawnOn } = build();
    const [hero, pet, bag, coin] = [spawnOn("a"), spawnOn("a", 1), world.spawn(Mark), world.spawn(Mark)];
    combat.enlist(hero, FIGHTER);
    const mace = combat.gear.held(hero);
    world.add(mace, Mark);
    for (const [thing, holder] of [
      [pet, hero],
      [bag, hero],
      [coin, bag],
    ])
      world.link(thing, Inside, holder);
    levels.open("b");
    levels.sleep("b");
    levels.move(hero, "b", CORNER);
    expect([world.query(Mark), [bag, coin, mace, pet].map((it) => levels.of(it).name)]).toEqual([
      [pet],
      ["b", "b", "b", "a"],
    ]);
    world.unlink(bag, Inside);
    combat.gear.drop(mace);
    expect(world.query(Mark)).toEqual([pet, bag, coin, mace]);
    world.link(coin, Inside, hero);
    combat.gear.take(hero, mace);
    expect(world.query(Mark)).toEqual([pet, bag]);
    levels.wake("b");
    expect(world.query(Mark)).toEqual([hero, pet, bag, coin, mace]);
  });
});

describe("while a level sleeps", () => {
  test("its timers stand still, even those that are started meanwhile or are laps away", () => {
    const { world, levels, fuse, fired, spawnOn } = build();
    const [near, far, late, awake] = [spawnOn("a"), spawnOn("a"), spawnOn("a"), spawnOn("b")];
    for (const [entity, ticks] of [
      [near, 10],
      [far, 1500],
      [awake, 10],
      [levels.get("a").entity, 4],
    ])
      fuse.start(entity, ticks);
    advance(world, 4);
    levels.sleep("a");
    advance(world, 2000);
    fuse.start(late, 3);
    expect([near, far, late].map((it) => [fuse.running(it), fuse.remaining(it)])).toEqual([
      [true, 6],
      [true, 1496],
      [true, 3],
    ]);
    advance(world, 996);
    levels.wake("a");
    advance(world, 2000);
    expect(fired).toEqual([
      [10, awake],
      [3000, levels.get("a").entity],
      [3003, late],
      [3006, near],
      [4496, far],
    ]);
  });

  test("nobody on it takes a step that was due in the same tick", () => {
    const steps = [];
    const sim = build({ stepped: (who) => steps.push(who) && sim.levels.sleep("a") });
    for (const x of [0, 3, 6]) sim.levels.open("a").movement.order(sim.spawnOn("a", x), "step e");
    advance(sim.world, 9);
    expect(steps).toHaveLength(1);
  });

  test("a timer of 0 ticks is the same in a restored world", () => {
    const [sim, twin] = [build(), build()];
    const rat = sim.spawnOn("a");
    sim.world.schedule("end", () => sim.levels.sleep("a"));
    sim.world.step();
    twin.world.restore(sim.world.snapshot());
    for (const { fuse } of [sim, twin]) fuse.start(rat, 0);
    expect(twin.fuse.remaining(rat)).toBe(sim.fuse.remaining(rat));
  });

  test("a save still opens after a component that it could only make up has been used", () => {
    const [Twice] = [1, 2].map(() => component("level twice", { n: Int32Array }));
    const Narrow = component("level twice", { n: Int16Array });
    const [old, sim] = [build(), build()];
    for (const name of ["a", "b"]) old.world.add(old.spawnOn(name), Narrow);
    old.levels.sleep("a");
    sim.world.restore(old.world.snapshot());
    sim.world.snapshot();
    sim.world.store(Twice);
    const { world } = build();
    world.restore(sim.world.snapshot());
    expect(world.query(Twice)).toHaveLength(1);
  });

  test("so does the round of an attack", () => {
    const { world, levels, combat, spawnOn } = build();
    const [a, b] = [spawnOn("a"), spawnOn("a")];
    for (const fighter of [a, b]) combat.enlist(fighter, FIGHTER);
    combat.attack(a, b);
    advance(world, 4);
    const before = [combat.windUpLeft(a), combat.roundLeft(a)];
    levels.sleep("a");
    advance(world, 500);
    expect([combat.windUpLeft(a), combat.roundLeft(a), combat.canAttack(a)]).toEqual([...before, false]);
    combat.attack(b, a);
    levels.wake("a");
    expect([combat.windUpLeft(a), combat.roundLeft(a), combat.roundLeft(b)]).toEqual([
      ...before,
      before[1] + 4,
    ]);
  });

  test("its entities are in no query, but keep their names, links and fields", () => {
    const Fears = relation("level fears");
    const { world, levels, spawnOn, marks } = build();
    const [boss, hero] = [spawnOn("a"), spawnOn("b")];
    const live = world.liveQuery(Mark);
    world.name(boss, "boss");
    world.link(hero, Fears, boss);
    marks.n[boss] = 7;
    expect(live()).toEqual([boss, hero]);
    levels.sleep("a");
    expect([live(), marks.n[world.named("boss")], world.sourcesOf(boss, Fears)]).toEqual([[hero], 7, [hero]]);
    levels.wake("a");
    expect(live()).toEqual([boss, hero]);
  });

  test("a reference is cleared if its entity goes, whichever of the two sleeps", () => {
    const { world, levels, spawnOn, marks } = build();
    const [watcher, victim, hero, ...prey] = ["a", "a", "b", "b", "b", "b"].map((name) => spawnOn(name));
    [marks.seen[watcher], marks.seen[hero]] = [prey[0], victim];
    levels.sleep("a");
    for (const gone of [prey[2], prey[0], victim]) {
      world.despawn(gone);
      world.step();
    }
    expect([marks.seen[watcher], marks.seen[hero]]).toEqual([0, 0]);
    marks.seen[watcher] = prey[1];
    world.despawn(prey[1]);
    world.step();
    expect(marks.seen[watcher]).toBe(0);
  });

  test("the checksum has it as it fell asleep, reads none of it, and sees a change once it wakes", () => {
    const checksums = (before, during) => {
      const { world, levels, spawnOn, marks } = build();
      const rat = spawnOn("a");
      marks.n[rat] = before;
      levels.sleep("a");
      marks.n[rat] = during;
      const asleep = world.checksum();
      levels.wake("a");
      return [asleep, world.checksum()];
    };
    const same = (other) => checksums(1, 1).map((checksum, i) => checksum === other[i]);
    expect([same(checksums(2, 1)), same(checksums(1, 2))]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test("the checksum still follows every entity that is awake", () => {
    const { world, levels, spawnOn, marks } = build();
    const [hero] = [spawnOn("b"), spawnOn("a")];
    levels.sleep("a");
    const seen = new Set([world.checksum()]);
    const newcomer = world.spawn();
    const changes = [
      () => {},
      () => marks.n[hero]++,
      () => world.add(newcomer, Mark),
      () => marks.n[newcomer]++,
      () => levels.get("b").map.set({ x: 5, y: 1 }, WALL),
    ];
    for (const change of changes) {
      change();
      seen.add(world.checksum());
    }
    expect(seen.size).toBe(6);
  });

  test("a save encodes it again only if it has changed, in whatever way", () => {
    const sim = TOWER.start("blocks");
    const { world, levels, rats, birth } = sim;
    const [rat] = world.query(Rat);
    world.step();
    for (const depth of [2, 3]) sim.go(depth);
    let before = world.snapshots.blocks();
    const encodedAgain = (change) => {
      change();
      const blocks = world.snapshots.blocks();
      const count = blocks.filter((block) => !before.includes(block)).length;
      before = blocks;
      const twin = TOWER.start("blocks").world;
      twin.restore(unpackRun(packRun({ seed: "", setup: null, blocks }, 1)).snapshot);
      expect(twin.sections.save()).toEqual(world.sections.save());
      return count;
    };
    // The first block, the awake entities and the awake level.
    expect([before.length, encodedAgain(() => advance(world, 50))]).toEqual([7, 3]);
    const changes = [
      () => rats.weight[rat]++,
      () => rats.notes[rat].push(1),
      () => rats.notes[rat].splice(1, 1, "1"),
      () => rats.notes[rat].splice(1, 1, { a: 0.5 }),
      () => rats.notes[rat].splice(1, 1, { b: 0.5 }),
      () => rats.kind.set(rat, rats.kind.key(rat) === "grey" ? "black" : "grey"),
      () => birth.start(rat, 9),
      () => levels.get("1").state.trodden[3]++,
      () => levels.get("1").state.visits++,
      () => levels.get("1").map.set({ x: 0, y: 3 }, WALL),
    ];
    expect(changes.map(encodedAgain)).toEqual(changes.map(() => 4));
  });
});

describe("a run that goes from level to level", () => {
  test("passes the sync test", () => {
    const property = fc.property(fc.string(), (seed) => {
      const { result, message } = syncTest(TOWER, {
        seed,
        setup: null,
        ticks: 400,
        restores: 5,
        pilot: climber,
      });
      expect(result, message).toBe("in-sync");
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  test("fails it for outside state that is written to a level which never wakes", () => {
    const start = () => {
      const sim = build();
      const rat = sim.spawnOn("a");
      let count = 0;
      sim.levels.sleep("a");
      sim.world.schedule(() => sim.world.add(rat, Mark, { n: count++ }));
      return sim;
    };
    const rules = { name: "leaky", version: 1, commands: [], start };
    expect(syncTest(rules, { seed: "s", setup: null, ticks: 20 })).toMatchObject({
      section: "component level mark",
      field: "n",
    });
  });

  test("can be restored over any other, which loses its own levels", () => {
    const [sim, other] = [climbed("one", 300), climbed("two", 500)];
    other.world.restore(sim.world.snapshot());
    expect(other.world.snapshot()).toEqual(sim.world.snapshot());
    for (const { world, go } of [sim, other]) for (const depth of [1, 9, 2]) advance(world, 60, go(depth));
    expect(other.world.checksum()).toBe(sim.world.checksum());
  });

  test("rolls back a change of level that was mispredicted", () => {
    const mail = [[], []];
    const sides = [0, 1].map(
      (seat) =>
        new NetSession({
          rules: TOWER,
          seed: "net",
          setup: null,
          seat,
          send: (text) => mail[1 - seat].push([frame + 8, text]),
        }),
    );
    const dice = new Random("net", "pilots");
    for (; frame < 900; frame++) {
      for (const [seat, side] of sides.entries()) {
        while (mail[seat][0]?.[0] <= frame) side.receive(mail[seat].shift()[1]);
        if (frame < 800 && side.state === "running" && dice.chance(3))
          side.sim.world.command(dice.pick(["up", "down", "down"]), seat);
        side.update(1000 / 60);
      }
    }
    const names = (sim) => sim.levels.all().map(({ name, asleep }) => `${name} ${asleep}`);
    expect(sides.map(({ fault, rollbacks }) => [fault, rollbacks > 5])).toEqual([
      [undefined, true],
      [undefined, true],
    ]);
    expect(names(sides[0].sim).length).toBeGreaterThan(2);
    for (const sim of [sides[0].confirmed, sides[1].sim]) expect(names(sim)).toEqual(names(sides[0].sim));
  });
  let frame = 0;

  // Never make this file again: it stands for every snapshot that games have stored.
  test("opens whole from a snapshot of format 2", () => {
    const { world, levels, rats, combat, birth } = TOWER.start("fixture");
    world.restore(readFileSync(new URL("../snapshot/fixtures/format-2.snapshot", import.meta.url)));
    const ratsOn = ({ movement }) =>
      movement
        .entities()
        .filter((it) => world.has(it, Rat))
        .map(
          (it) =>
            `${rats.kind.key(it)} ${rats.notes[it]} ${combat.gear.wielded(it).name} ${Object.values(movement.position(it))}`,
        );
    expect({
      carried: world.sourcesOf(world.named("hero"), Inside),
      levels: levels
        .all()
        .map((it) =>
          [it.name, it.asleep, it.map.width, it.state.visits, birth.remaining(it.entity), ...ratsOn(it)].join(
            "; ",
          ),
        ),
    }).toMatchInlineSnapshot(`
      {
        "carried": [
          2,
        ],
        "levels": [
          "1; true; 6; 2; 21; grey 0 mace 3,0; black 0 pistol 2,3; black 0 mace 0,3; black 180 pistol 1,1",
          "2; false; 7; 2; 29; black 49 mace 5,0; black 49 pistol 6,2; grey 89 mace 5,1",
          "3; true; 8; 1; 30; grey 99 pistol 0,3; grey 99 mace 0,2",
        ],
      }
    `);
  });
});

describe("a snapshot of several blocks", () => {
  const good = climbed("blocks", 200).world.snapshot();
  const blocks = splitBlocks(good).map(({ bytes }) => bytes);
  const withRows = (ids, saved) => {
    const rows = new Map([["ids", { kind: "entities", array: Int32Array.from(ids) }]]);
    return joinBlocks(
      blocks.with(
        -1,
        writeBlock(
          new Map([
            ["(rows)", rows],
            ["component tower rat", new Map([["weight", saved]])],
          ]),
        ).bytes,
      ),
    );
  };
  const floats = (...values) => ({ kind: "numbers", array: Float32Array.from(values) });

  test.each([
    ["it is cut short", joinBlocks(blocks.slice(0, -1))],
    ["it has bytes to spare", joinBlocks([...blocks, blocks[1]])],
    ["it has no capacity", joinBlocks(blocks.slice(1))],
    ["a list of entities is out of order", withRows([2, 1], floats(1))],
    ["has too many values", withRows([1], floats(1, 2))],
    ["is of two kinds", withRows([1], { kind: "data", value: {} })],
    ["is too large", withRows([2e9], floats(1))],
  ])("is refused if %s", (reason, bytes) => {
    expect(() => TOWER.start("blocks").world.restore(bytes)).toThrow(new RegExp(`damaged: .*${reason}`));
  });
});
