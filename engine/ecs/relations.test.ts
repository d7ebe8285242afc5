import { addComponent, addEntity, createRelation, removeComponent, removeEntity } from "bitecs";
import fc from "fast-check";
import { addMinds, component, not, oneOf, plainData, relation, World } from "keelson";
import { describe, expect, test } from "vitest";
import { advance, arena } from "../testing/worlds.ts";

const Inside = relation("inside", { cascade: true });
const Hates = relation("hates");

function populated(count, capacity = 20) {
  const world = new World("s", capacity);
  for (let i = 0; i < count; i++) world.spawn();
  return world;
}

describe("relations", () => {
  test("agree with a table of links, through relinks, despawns, reused ids and restores", () => {
    const deed = fc.tuple(
      fc.constantFrom("link", "link", "link", "unlink", "despawn", "restore"),
      fc.nat(1),
      fc.nat(7),
      fc.nat(7),
    );
    const property = fc.property(fc.array(deed, { maxLength: 60, size: "max" }), (deeds) => {
      let world = populated(8, 8);
      const [relations, links] = [
        [Inside, Hates],
        [new Map(), new Map()],
      ];
      for (const [what, which, a, b] of deeds.map(([what, which, a, b]) => [what, which, a + 1, b + 1])) {
        if (what === "link") {
          world.link(a, relations[which], b);
          links[which].set(a, b);
        }
        if (what === "unlink") {
          world.unlink(a, relations[which]);
          links[which].delete(a);
        }
        if (what === "restore") {
          const [bytes, checksum] = [world.snapshot(), world.checksum()];
          world = which ? world : new World("s", 8);
          world.restore(bytes);
          expect(world.checksum()).toBe(checksum);
        }
        if (what === "despawn") {
          const gone = new Set([a]);
          for (const holder of gone) for (const [from, to] of links[0]) if (to === holder) gone.add(from);
          for (const table of links)
            for (const [from, to] of table) if (gone.has(from) || gone.has(to)) table.delete(from);
          world.despawn(a);
          world.step();
          expect(world.entities()).toHaveLength(8 - gone.size);
          for (const _ of gone) world.spawn();
        }
      }
      for (const [which, it] of relations.entries()) {
        const all = world.entities();
        expect(all.map((id) => world.targetOf(id, it))).toEqual(all.map((id) => links[which].get(id) ?? 0));
        expect(all.map((id) => world.sourcesOf(id, it))).toEqual(
          all.map((to) => all.filter((id) => links[which].get(id) === to)),
        );
        expect(world.query(not(it))).toEqual(all.filter((id) => !links[which].has(id)));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("cascade down a long chain, and a hook can rescue what an entity carried", () => {
    const world = populated(20_000, 20_000);
    for (let entity = 2; entity <= 20_000; entity++) world.link(entity, Inside, entity - 1);
    world.onDespawn((entity) => entity === 19_998 && world.unlink(19_999, Inside));
    world.despawn(1);
    world.step();
    expect(world.entities()).toEqual([19_999, 20_000]);
  });

  test("cascade in a restored world that has not used them yet, even if the program declares one twice", () => {
    const [Twice] = [1, 2].map(() => relation("twice inside", { cascade: true }));
    const [world, fresh] = [populated(3), populated(3)];
    world.link(2, Twice, 1);
    fresh.restore(world.snapshot());
    fresh.despawn(1);
    fresh.step();
    expect([fresh.entities(), fresh.query(Twice)]).toEqual([[3], []]);
  });

  test("free ids in the same order, whichever of them a world used first", () => {
    const relations = ["a", "b"].map((name) => relation(`cascade ${name}`, { cascade: true }));
    const checksums = [relations, relations.toReversed()].map((order) => {
      const world = populated(3);
      for (const it of order) world.link(2 + relations.indexOf(it), it, 1);
      world.despawn(1);
      world.step();
      return world.checksum();
    });
    expect(checksums[0]).toBe(checksums[1]);
  });

  test("are in the checksum, and misuse says what to do", () => {
    const world = populated(3);
    const checksums = [2, 3].map((target) => world.link(1, Hates, target) ?? world.checksum());
    expect(checksums[0]).not.toBe(checksums[1]);
    expect(() => world.link(1, Hates, 9)).toThrow("Entity 9 is not in this world");
    expect(() => world.add(1, Inside)).toThrow("set it with world.link");
    expect(() => world.link(1, component("no relation", {}), 2)).toThrow("declare one with relation()");
  });

  test("are also how an attacker forgets a target that has gone", () => {
    const { world, combat, enlist } = arena();
    const [a, b, c] = [enlist(), enlist(), enlist()];
    for (const [attacker, target] of [
      [a, c],
      [b, c],
      [c, a],
    ])
      combat.attack(attacker, target);
    world.despawn(c);
    world.step();
    expect([a, b].map((it) => combat.target(it))).toEqual([0, 0]);
  });
});

test("a name is saved and checked, moves to the latest entity to get it, and goes with its entity", () => {
  const [world, fresh] = [populated(2, 2), new World("s", 2)];
  const checksums = [1, 2].map((entity) => world.name(entity, "hero") ?? world.checksum());
  world.name(1, "__proto__");
  fresh.restore(world.snapshot());
  expect([fresh.named("hero"), fresh.named("__proto__"), fresh.named("nobody")]).toEqual([2, 1, 0]);
  expect(checksums[0]).not.toBe(checksums[1]);
  fresh.despawn(2);
  fresh.step();
  expect([fresh.spawn(), fresh.named("hero"), fresh.named("__proto__")]).toEqual([2, 0, 1]);
  expect(() => world.name(1, "")).toThrow("must be some text");
});

describe("a prefab", () => {
  const Body = component(
    "body",
    { hp: Uint8Array, kind: oneOf(["rat", "ogre"]), loot: plainData() },
    { hp: 5, loot: [] },
  );
  const Angry = component("angry", {});
  const OGRE = [Body.with({ kind: "ogre", hp: 9 }), Angry];

  test("gives all its components before any hook, with defaults, and later values win", () => {
    const world = new World("s", 9);
    const [{ hp, kind, loot }, seen] = [world.store(Body), []];
    world.onAdd(Body, (entity) =>
      seen.push([hp[entity], kind.key(entity), loot[entity], world.has(entity, Angry)]),
    );
    world.spawn(...OGRE, Body.with({ hp: 0 }));
    world.add(world.spawn(), Body);
    world.add(1, Body, { kind: "rat" });
    expect([seen, hp[1]]).toEqual([
      [
        [0, "ogre", [], true],
        [5, "rat", [], false],
      ],
      0,
    ]);
  });

  test("makes nothing if a value or a default does not fit", () => {
    const world = new World("s", 9);
    expect(() => world.spawn(Angry, Body.with({ hp: 300 }))).toThrow("body.hp cannot hold 300");
    expect(() => world.spawn(component("odd", { n: Uint8Array }, { n: -1 }))).toThrow("odd.n cannot hold -1");
    expect(() => world.spawn(OGRE)).toThrow("That is not a component");
    expect(world.entities()).toEqual([]);
  });

  test("has defaults that an old save gets for its new fields, but not for old ones that were 0", () => {
    const old = new World("s", 9);
    old.spawn(component("pack", { size: Uint8Array, note: plainData() }));
    old.spawn();
    const fields = { size: Uint8Array, note: plainData(), items: plainData(), weight: Uint8Array };
    const Pack = component("pack", fields, { size: 8, note: "new", items: ["rope"], weight: 3 });
    const world = new World("s", 9);
    const { size, note, items, weight } = world.store(Pack);
    world.restore(old.snapshot());
    expect([size[1], note[1], items[1], weight[1], items[2], weight[2]]).toEqual([
      0,
      undefined,
      ["rope"],
      3,
      undefined,
      0,
    ]);
  });
});

describe("data is copied as it enters a world", () => {
  const table = () => ({ items: ["club", "cap"] });
  const ways = {
    add(world, Pack, values) {
      const entity = world.spawn();
      world.add(entity, Pack, values);
      return world.store(Pack).items[entity];
    },
    spawn: (world, Pack, values) => world.store(Pack).items[world.spawn(Pack.with(values))],
    "a default": (world, Pack) => world.store(Pack).items[world.spawn(Pack)],
    state: (world, _, values, name) => world.state(name, values).items,
  };
  test.each(Object.keys(ways))("by %s", (way) => {
    const [world, GOBLIN] = [new World("s", 2), table()];
    const Pack = component(`pack by ${way}`, { items: plainData() }, GOBLIN);
    const [a, b] = ["a", "b"].map((name) => ways[way](world, Pack, GOBLIN, name));
    a.pop();
    expect([a, b, GOBLIN]).toEqual([["club"], ["club", "cap"], table()]);
  });

  test("and a game that writes to a state's first values, or shares its array, is told", () => {
    const [world, first] = [new World("s", 1), { gold: 0, seen: new Uint8Array(1) }];
    expect(world.state("run", first).seen).toBe(first.seen);
    expect(() => new World("s", 1).state("run", first)).toThrow(
      "run.seen is an array that another state has",
    );
    first.gold++;
    expect(() => world.snapshot()).toThrow("use the object that world.state returned");
  });
});

describe("through world.ecs", () => {
  const misuses = {
    "a relation": (ecs) => addComponent(ecs, 1, createRelation()(2)),
    "a component": (ecs) => addComponent(ecs, 1, {}),
    "an entity": (ecs) => addEntity(ecs),
    "a removal": (ecs) => removeEntity(ecs, 1),
    "an entity in the place of another": (ecs) => [
      addEntity(ecs),
      addEntity(ecs),
      removeEntity(ecs, 1),
      removeEntity(ecs, 2),
    ],
  };
  test.each(Object.keys(misuses))("%s of bitecs's own is refused by every checksum", (name) => {
    const world = populated(2);
    world.checksum();
    misuses[name](world.ecs);
    for (const read of ["checksum", "checksum", "snapshot"]) expect(() => world[read]()).toThrow(/bitecs/);
  });

  test("a mind that is added or removed thinks the same whether or not the game is reloaded", () => {
    const Thinker = component("ecs thinker", {});
    const build = () => {
      const world = populated(2);
      addMinds(world, Thinker, { every: 2, think: () => world.random("thoughts").roll(6) });
      world.add(1, Thinker);
      return world;
    };
    const [world, fresh] = [build(), build()];
    world.step();
    removeComponent(world.ecs, 1, world.store(Thinker));
    addComponent(world.ecs, 2, world.store(Thinker));
    fresh.restore(world.snapshot());
    for (const each of [world, fresh]) advance(each, 9);
    expect(fresh.checksum()).toBe(world.checksum());
  });
});

test("in a world of generous capacity, ids stay low, and so a snapshot stays small", () => {
  const Spark = component("short spark", { heat: Uint8Array });
  const world = new World("s", 1_000_000);
  world.step();
  // A snapshot also lists the program's components, which here include those of other tests.
  const empty = world.snapshot().length;
  let highest = 0;
  for (let tick = 0; tick < 5000; tick++) {
    const spark = world.spawn(Spark.with({ heat: 1 }));
    highest = Math.max(highest, spark);
    world.despawn(spark);
    world.step();
  }
  expect([highest, world.snapshot().length - empty < 4200]).toEqual([1025, true]);
});
