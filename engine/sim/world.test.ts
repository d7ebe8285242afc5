import fc from "fast-check";
import { component, World } from "keelson";
import { describe, expect, test } from "vitest";
import { advance } from "../testing/worlds.ts";

const Torch = component("torch", { fuel: Uint8Array, heat: Float64Array });
const Wet = component("wet", {});

function populated(count = 3) {
  const world = new World("seed", 4);
  for (let i = 0; i < count; i++) world.add(world.spawn(), Torch, { fuel: 10 });
  return world;
}

describe("entities", () => {
  test("two worlds share no data", () => {
    const [a, b] = [populated(), populated()];
    a.store(Torch).fuel[1] = 99;
    expect(b.store(Torch).fuel[1]).toBe(10);
  });

  test("a query is in id order whatever the history, and nesting skips nothing", () => {
    const world = populated();
    world.query(Torch);
    world.remove(1, Torch);
    world.query(Torch);
    world.add(1, Torch);
    const visited = [];
    for (const entity of world.query(Torch)) {
      world.remove(entity, Torch);
      world.query(Torch);
      visited.push(entity);
    }
    expect(visited).toEqual([1, 2, 3]);
  });

  test("a despawned entity lasts the tick, and its id comes back last and clean", () => {
    const world = populated();
    world.despawn(2);
    expect(world.alive(2)).toBe(true);
    world.step();
    expect(world.query(Torch)).toEqual([1, 3]);
    expect([world.spawn(), world.spawn()]).toEqual([4, 2]);
    expect([world.has(2, Torch), world.store(Torch).fuel[2]]).toEqual([false, 0]);
  });

  test("misuse says what to do", () => {
    const world = populated(4);
    const timer = world.timer("clock");
    expect(() => world.spawn()).toThrow(/full at 4 entities: raise its capacity/);
    expect(() => world.add(1, Torch, { fuel: 256 })).toThrow(/torch.fuel cannot hold 256/);
    for (const ticks of [-3, 1.5, Number.NaN, 2 ** 31])
      expect(() => timer.start(1, ticks)).toThrow(/whole number from 0/);
    world.despawn(1);
    world.step();
    for (const use of [
      () => world.add(1, Wet),
      () => world.despawn(1),
      () => timer.start(1, 5),
      () => world.has(9, Wet),
    ]) {
      expect(use).toThrow(/not in this world: check world.alive/);
    }
  });
});

describe("the checksum", () => {
  const changes = {
    field: (world) => world.store(Torch).fuel[3]++,
    fraction: (world) => world.add(1, Torch, { heat: 0.25 }),
    tag: (world) => world.add(2, Wet),
    spawn: (world) => world.spawn(),
    timer: (_, timer) => timer.start(1, 5),
    dice: (world) => world.random("dice").roll(6),
    tick: (world) => world.step(),
  };
  test.each(Object.keys(changes))("notices a change of %s", (what) => {
    const world = populated();
    const timer = world.timer("clock");
    world.random("dice");
    const before = world.checksum();
    changes[what](world, timer);
    expect(world.checksum()).not.toBe(before);
  });

  test("ignores a view that only looks", () => {
    const world = populated();
    const before = world.checksum();
    world.query(Wet, Torch);
    expect(world.checksum()).toBe(before);
  });
});

describe("timers", () => {
  test("fire exactly as a table of deadlines would, through restarts, cancels and laps of the wheel", () => {
    const change = fc.record({
      at: fc.nat(1500),
      entity: fc.integer({ min: 1, max: 4 }),
      ticks: fc.oneof(fc.nat(20), fc.constantFrom(1024, 2048), fc.nat(2500)),
    });
    const property = fc.property(fc.array(change, { maxLength: 40, size: "max" }), (changes) => {
      const world = populated(4);
      const timer = world.timer("clock");
      const [fired, expected, deadlines] = [[], [], new Map()];
      world.schedule(timer.system((entity) => fired.push(`${world.tick}:${entity}`)));
      while (world.tick <= 4000) {
        for (const { entity, ticks } of changes.filter(({ at }) => at === world.tick)) {
          if (ticks === 0) timer.cancel(entity);
          else timer.start(entity, ticks);
          deadlines.set(entity, ticks === 0 ? -1 : world.tick + ticks);
        }
        for (const [entity, deadline] of deadlines)
          if (deadline === world.tick) expected.push(`${deadline}:${entity}`);
        world.step();
      }
      expect(fired.sort()).toEqual(expected.sort());
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("one that is cancelled by another in the same tick does not fire, nor does a despawned one", () => {
    const world = populated();
    const timer = world.timer("clock");
    const fired = [];
    world.schedule(
      timer.system((entity) => {
        fired.push(entity);
        timer.cancel(3 - entity);
      }),
    );
    for (const entity of [1, 2, 3]) timer.start(entity, 1);
    world.despawn(3);
    world.step();
    world.step();
    expect(fired).toHaveLength(1);
  });

  test("due in one tick fire latest first, and in the reverse order after each lap", () => {
    const world = populated();
    const [timer, fired] = [world.timer("clock"), []];
    world.schedule(timer.system((entity) => fired.push(entity)));
    for (const ticks of [5, 1030]) {
      for (const entity of [1, 2, 3]) timer.start(entity, ticks);
      advance(world, ticks + 1);
    }
    expect(fired).toEqual([3, 2, 1, 1, 2, 3]);
  });

  test("can be paused on the tick that they are due, and 0 ticks is as soon as the system runs", () => {
    const world = populated();
    const [timer, fired] = [world.timer("clock"), []];
    world.schedule(
      () => world.tick === 9 && timer.start(2, 0),
      timer.system((entity) => fired.push(`${entity} at ${world.tick}`)),
      () => world.tick === 9 && timer.start(3, 0),
    );
    timer.start(1, 3);
    timer.start(2, 0);
    advance(world, 3);
    const left = timer.remaining(1);
    timer.cancel(1);
    advance(world, 2);
    timer.start(1, left);
    advance(world, 9);
    expect(fired).toEqual(["2 at 0", "1 at 5", "2 at 9", "3 at 10"]);
  });

  test("run for 2^31 - 1 ticks from any tick, and stay cancelled at tick 0", () => {
    const world = populated();
    const [timer, fired] = [world.timer("clock"), []];
    world.schedule(timer.system((entity) => fired.push(entity)));
    timer.start(2, 1024);
    timer.cancel(2);
    advance(world, 5);
    timer.start(1, 2 ** 31 - 1);
    advance(world, 2000);
    expect([timer.running(1), timer.remaining(1), fired]).toEqual([true, 2 ** 31 - 2001, []]);
  });

  test("that are only read stop by themselves, and one whose system is not scheduled says so", () => {
    const world = populated();
    const [cooldown, fuse] = [world.timer("clock"), world.timer("fuse")];
    fuse.system(() => {});
    cooldown.start(1, 3);
    fuse.start(1, 4);
    advance(world, 3);
    expect([cooldown.running(1), cooldown.remaining(1)]).toEqual([true, 0]);
    world.step();
    expect(cooldown.running(1)).toBe(false);
    expect(() => world.step()).toThrow(/timer fuse is due.*put that in world.schedule/);
  });
});
