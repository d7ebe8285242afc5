import { addComponent, removeComponent } from "bitecs";
import fc from "fast-check";
import { component, Movement, plainData, syncTest, TileMap, World } from "keelson";
import { describe, expect, test } from "vitest";
import { arena, FLOOR, MACE, menagerie, STAIRS, WALL } from "../testing/worlds.ts";

describe("the checksum tells apart", () => {
  const [Wet, Burning] = ["wet", "burning"].map((name) => component(name, {}));
  const [Hp, Gold] = ["hp", "gold"].map((name) => component(name, { n: Int16Array }));
  const Purse = component("purse", { hp: Int16Array, gold: Int16Array, odds: Float64Array });
  const tiled = (world, fill, tile) => {
    const map = new TileMap(2, 1, fill);
    new Movement(world, map, { pace: () => 1 });
    map.set({ x: 0, y: 0 }, tile);
  };
  const pairs = {
    "two tags": (world, flip) => world.add(1, flip ? Wet : Burning),
    "values swapped between components": (world, flip) => {
      world.add(1, flip ? Hp : Gold, { n: 1 });
      world.add(1, flip ? Gold : Hp, { n: 99 });
    },
    "values swapped between fields": (world, flip) => world.add(1, Purse, flip ? { hp: 1 } : { gold: 1 }),
    "floor and stairs with the same flags": (world, flip) => tiled(world, WALL, flip ? FLOOR : STAIRS),
    "two tiles with the same fields": (world, flip) => tiled(world, FLOOR, flip ? FLOOR : { ...FLOOR }),
    "timers started in opposite order": (world, flip) => {
      const timer = world.timer("clock");
      for (const entity of flip ? [1, 2] : [2, 1]) timer.start(entity, 5);
    },
    "which timer runs": (world, flip) => [world.timer("a"), world.timer("b")][Number(flip)].start(1, 5),
    "deadlines a lap apart": (world, flip) => world.timer("clock").start(1, flip ? 5 : 1029),
    "whose deadline is the far one": (world, flip) => {
      const timer = world.timer("clock");
      for (const entity of [1, 2]) timer.start(entity, flip === (entity === 1) ? 1 : 2 ** 30 + 1);
    },
    "which of two deadlines is cancelled": (world, flip) => {
      const timer = world.timer("clock");
      for (const entity of [1, 2]) timer.start(entity, 5);
      timer.cancel(flip ? 1 : 2);
    },
    "the slot of a stale entry": (world, flip) => {
      const timer = world.timer("clock");
      timer.start(1, flip ? 5 : 6);
      timer.cancel(1);
    },
    "which cell has the wall": (world, flip) => tiled(world, flip ? FLOOR : WALL, flip ? WALL : FLOOR),
    "a wide map and a tall one": (world, flip) =>
      new TileMap(flip ? 2 : 1, flip ? 1 : 2, FLOOR).attach(world),
    "who has a tag": (world, flip) => world.add(flip ? 1 : 2, Wet),
    "a value of one who is no member": (world, flip) => world.store(Hp).n.fill(Number(flip), 2),
    "the order of free ids": (world, flip) => {
      for (const entity of flip ? [1, 2] : [2, 1]) world.despawn(entity);
      world.step();
    },
    "which stream was rolled": (world, flip) => world.random(flip ? "a" : "b").roll(6),
    "single values": (world, flip) => world.state("run", { depth: flip ? 1 : "1" }),
  };
  const checksum = (change, flip) => {
    const world = new World("s", 2);
    world.spawn();
    world.spawn();
    change(world, flip);
    return world.checksum();
  };
  test.each(Object.keys(pairs))("%s", (name) => {
    expect(checksum(pairs[name], true)).not.toBe(checksum(pairs[name], false));
    expect(checksum(pairs[name], true)).toBe(checksum(pairs[name], true));
  });

  test("two weapons that differ only in their die", () => {
    const [a, b] = [arena(), arena()];
    a.gear.forge(MACE);
    b.gear.forge({ ...MACE, die: 7 });
    expect(a.world.checksum()).not.toBe(b.world.checksum());
  });

  test("but not one NaN from another, nor the order in which parts were first used", () => {
    const nan = (world, flip) => {
      const bits = new Uint32Array(world.store(Purse).odds.buffer);
      bits.set([Number(flip), flip ? 0xfff80000 : 0x7ff80000], 2);
    };
    const order = (world, flip) => {
      for (const tag of flip ? [Wet, Burning] : [Burning, Wet]) {
        world.add(1, tag);
        world.random(tag.name).roll(6);
      }
    };
    for (const change of [nan, order]) expect(checksum(change, true)).toBe(checksum(change, false));
  });
});

describe("the checksum of plain data", () => {
  const Note = component("note", { value: plainData() });
  const world = new World("s", 1);
  world.spawn(Note);
  const checksum = (value) => {
    world.store(Note).value[1] = value;
    return world.checksum();
  };

  test("differs for values that are nearly alike", () => {
    const numbers = [0, 1, -1, 0.5, -0.5, 0.1, 0.1 + 1e-12, 2 ** 31, -(2 ** 31), 2 ** 32];
    const others = [undefined, null, false, true, "", "0", "ab", "ba", "\0"];
    const lists = JSON.parse(
      '[[], [[]], [[],[]], [[[]]], [0], [0,0], [1,2], [2,1], [[1],2], [1,[2]], ["a","b"], ["ab",""]]',
    );
    const objects = JSON.parse(
      '[{}, {"a":1}, {"b":1}, {"a":{},"b":1}, {"a":{"b":1}}, {"a":1,"b":1}, {"b":1,"a":1}, {"":""}]',
    );
    const values = [...numbers, ...others, ...lists, ...objects];
    expect(new Set(values.map(checksum)).size).toBe(values.length);
  });

  test("depends on which entity has a value", () => {
    const heldBy = (holder) => {
      const two = new World("s", 2);
      two.spawn(Note);
      two.spawn(Note);
      two.store(Note).value[holder] = "x";
      return two.checksum();
    };
    expect(heldBy(1)).not.toBe(heldBy(2));
  });

  test("is the same after a trip through JSON, and otherwise differs as the JSON does", () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      expect(checksum(JSON.parse(JSON.stringify(a)))).toBe(checksum(a));
      expect(checksum(a) === checksum(b)).toBe(JSON.stringify(a) === JSON.stringify(b));
    });
    fc.assert(property, { seed: 1, numRuns: 300, examples: [[[-0], [0]]] });
  });

  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
  test("can be nested as deep in a sync test as in a world", () => {
    const start = (seed) => {
      const deep = new World(seed, 1);
      deep.spawn(Note.with({ value: nested(64) }));
      return { world: deep };
    };
    const rules = { name: "deep", version: 1, commands: [], start };
    expect(syncTest(rules, { seed: "s", setup: null, ticks: 5 }).result).toBe("in-sync");
  });

  test.each([
    [{ odds: Number.NaN }, ".odds is NaN"],
    [[Infinity], "[0] is Infinity"],
    [{ gone: undefined }, ".gone is undefined"],
    [{ big: 1n }, ".big is a bigint"],
    [[() => 1], "[0] is a function"],
    [{ seen: new Set() }, ".seen is a Set"],
    [nested(65), "is nested too deep"],
  ])("refuses what a snapshot would, and says where it is: %#", (value, message) => {
    expect(() => checksum(value)).toThrow(message);
    expect(() => world.snapshot()).toThrow(message);
    expect(() => checksum(nested(64))).not.toThrow();
  });
});

describe("a checksum that is asked for on every tick", () => {
  /** That of a world which has this state and no past. */
  const afresh = (build, { world }) => {
    const fresh = build();
    fresh.world.restore(world.snapshot());
    return fresh.world.checksum();
  };

  test("is that of the state alone, even in mid-tick and through restores", () => {
    const property = fc.property(fc.string(), (seed) => {
      const sim = menagerie(seed);
      sim.world.listen(() => sim.world.checksum());
      const start = sim.world.snapshot();
      for (let tick = 1; tick <= 1500; tick++) {
        sim.world.step();
        if (tick === 200) sim.world.restore(start);
        const checksum = sim.world.checksum();
        if (tick % 50 === 0) expect(checksum).toBe(afresh(() => menagerie("fresh", { capacity: 20 }), sim));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  });

  test("follows components that come and go through bitecs, however many there are", () => {
    const tags = Array.from({ length: 40 }, (_, i) => component(`tag ${i}`, {}));
    const build = () => ({ world: new World("s", 3) });
    const { world } = build();
    for (let i = 0; i < 3; i++) world.spawn();
    const seen = new Set([world.checksum()]);
    for (const change of [addComponent, removeComponent]) {
      for (const [i, tag] of tags.entries()) {
        change(world.ecs, 1 + (i % 3), world.store(tag));
        seen.add(world.checksum());
      }
    }
    // Only the last state has been seen before.
    expect(seen.size).toBe(80);
    addComponent(world.ecs, 3, world.store(tags[39]));
    const fresh = build().world;
    fresh.restore(world.snapshot());
    expect([fresh.query(tags[39]), fresh.checksum()]).toEqual([[3], world.checksum()]);
  });

  test("and a snapshot both follow a name that is declared late in the set-up", () => {
    const build = () => {
      const world = new World("s", 1);
      return { world, map: new TileMap(2, 1, FLOOR).attach(world) };
    };
    const sim = build();
    const before = [sim.world.checksum(), sim.world.snapshot()];
    sim.map.declare({ floor: FLOOR });
    const declared = build();
    declared.map.declare({ floor: FLOOR });
    const after = [sim.world.checksum(), sim.world.snapshot()];
    expect(after).toEqual([declared.world.checksum(), declared.world.snapshot()]);
    expect(after[0]).not.toBe(before[0]);
  });
});
