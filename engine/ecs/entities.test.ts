import { addComponent, getAllEntities, Not, query } from "bitecs";
import fc from "fast-check";
import { component, EntityRef, not, oneOf, plainData, World } from "keelson";
import { describe, expect, test } from "vitest";

const Torch = component("torch", { fuel: Int8Array, heat: Float32Array });
const Wet = component("wet", {});
const KINDS = { rat: { name: "a rat" }, troll: { name: "a troll" } };
const Monster = component("monster", { kind: oneOf(KINDS), prey: EntityRef, data: plainData() });

function populated(count = 3) {
  const world = new World("seed", count);
  for (let i = 0; i < count; i++) world.add(world.spawn(), Torch, { fuel: 10 });
  return world;
}

describe("queries", () => {
  test("ours, live ones and bitecs's agree with a plain model, through despawns, reuse and restores", () => {
    const change = fc.tuple(fc.nat(8), fc.nat(5));
    const property = fc.property(fc.array(change, { maxLength: 80, size: "max" }), (changes) => {
      const world = new World("seed", 6);
      const [dry, unlit] = [world.liveQuery(Torch, not(Wet)), world.liveQuery(not(Torch))];
      let model = new Map();
      let saved = [world.snapshot(), new Map()];
      for (const [what, which] of changes) {
        const entity = [...model.keys()][which % model.size];
        const tag = what % 2 ? Torch : Wet;
        if (what < 2 && model.size < 6) {
          model.set(world.spawn(), []);
        } else if (what === 7) {
          saved = [world.snapshot(), new Map(model)];
        } else if (what === 8) {
          world.restore(saved[0]);
          model = new Map(saved[1]);
        } else if (entity && what === 6) {
          world.despawn(entity);
          world.step();
          model.delete(entity);
        } else if (entity) {
          world[what < 4 ? "add" : "remove"](entity, tag);
          model.set(
            entity,
            [Torch, Wet].filter((had) => (had === tag ? what < 4 : model.get(entity).includes(had))),
          );
        }
        const where = (test) => [...model.keys()].filter((entity) => test(model.get(entity))).sort();
        const expected = where((has) => has.includes(Torch) && !has.includes(Wet));
        expect([dry(), world.query(Torch, not(Wet))]).toEqual([expected, expected]);
        expect([...query(world.ecs, [world.store(Torch), Not(world.store(Wet))])].sort()).toEqual(expected);
        expect(unlit()).toEqual(where((has) => !has.includes(Torch)));
        expect([world.entities(), [...getAllEntities(world.ecs)].sort()]).toEqual([
          where(Boolean),
          where(Boolean),
        ]);
        for (const [entity, has] of model) expect(world.componentsOf(entity)).toEqual(has);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("a component added through bitecs is seen, and saved", () => {
    const [world, fresh] = [populated(), populated()];
    const wet = world.liveQuery(Wet);
    expect(wet()).toEqual([]);
    addComponent(world.ecs, 2, world.store(Wet));
    fresh.restore(world.snapshot());
    expect([wet(), fresh.query(Wet)]).toEqual([[2], [2]]);
  });
});

describe("hooks", () => {
  test("hear of each change once, with the fields in place, and of no restore", () => {
    const world = populated(2);
    const start = world.snapshot();
    const { fuel } = world.store(Torch);
    const heard = [];
    world.onAdd(Torch, (entity) => heard.push(`add ${entity} ${fuel[entity]}`));
    world.onRemove(Torch, (entity) => heard.push(`remove ${entity} ${fuel[entity]}`));
    world.onDespawn((entity) => heard.push(`despawn ${entity} ${world.has(entity, Torch)}`));
    world.add(1, Wet);
    world.add(1, Torch, { fuel: 3 });
    for (const _ of [1, 2]) world.remove(1, Torch);
    world.add(1, Torch, { fuel: 7 });
    for (const _ of [1, 2]) world.despawn(2);
    world.step();
    world.restore(start);
    expect(heard).toEqual(["remove 1 3", "add 1 7", "despawn 2 true", "remove 2 10"]);
  });

  test("hear once of a loss that one of them hastens", () => {
    const world = populated(1);
    const heard = [];
    world.onRemove(Torch, (entity) => heard.push(entity) && world.remove(entity, Torch));
    world.despawn(1);
    world.step();
    expect(heard).toEqual([1]);
  });

  test("may despawn others, who go in the same tick and are heard of too", () => {
    const world = populated();
    const heard = [];
    world.onDespawn((entity) => heard.push(entity) < 3 && world.despawn(entity + 1));
    world.despawn(1);
    world.step();
    expect([heard, world.entities()]).toEqual([[1, 2, 3], []]);
  });
});

describe("fields", () => {
  test("a reference never points at the heir of its entity", () => {
    const world = populated();
    world.add(1, Monster, { prey: 2 });
    world.add(3, Monster, { prey: 1 });
    world.despawn(2);
    world.step();
    expect([world.spawn(), ...world.store(Monster).prey]).toEqual([2, 0, 0, 0, 1]);
  });

  test("a despawn also clears a reference that was written out of range", () => {
    const world = populated();
    world.store(Monster).prey.set([0, -1, 0, 99]);
    world.despawn(2);
    world.step();
    expect([...world.store(Monster).prey]).toEqual([0, 0, 0, 0]);
  });

  test("a choice gives the table's own entry, and a reused id starts clean", () => {
    const world = populated(1);
    const { kind, data } = world.store(Monster);
    world.add(1, Monster, { kind: "troll", data: "Grug" });
    expect([kind.get(1) === KINDS.troll, kind.key(1), data[1]]).toEqual([true, "troll", "Grug"]);
    world.despawn(1);
    world.step();
    world.add(world.spawn(), Monster);
    expect([kind.key(1), data[1]]).toEqual(["rat", undefined]);
  });

  test.each([
    [Torch, { heat: 1, fuel: 200 }, /torch.fuel cannot hold 200: declare it with a wider array/],
    [Torch, { heat: 1, fuel: 1.5 }, /torch.fuel cannot hold 1.5/],
    [Torch, { fuel: 1, heat: 1e39 }, /torch.heat cannot hold 1e\+39/],
    [Torch, { fuel: 1, oil: 1 }, /torch has no field "oil". Its fields are: fuel, heat/],
    [Monster, { prey: 2, kind: "yeti" }, /monster.kind cannot be "yeti": choose from rat, troll/],
    [Monster, { kind: "troll", prey: 9 }, /monster.prey cannot hold 9: give a living entity/],
    [Monster, { kind: "troll", data: { path: [1, Number.NaN] } }, /monster.data.path\[1\] is NaN/],
    [component("odd", { list: Array }), {}, /odd.list must be a typed array/],
  ])("an add that does not fit says why, and changes nothing (%#)", (kind, values, complaint) => {
    const world = populated();
    const before = world.checksum();
    expect(() => world.add(1, kind, values)).toThrow(complaint);
    expect(world.checksum()).toBe(before);
  });
});
