import { addMinds, Combat, component, Movement, TileMap, World } from "keelson";
import { describe, expect, test } from "vitest";
import { advance, FIGHTER, FLOOR, PISTOL } from "../testing/worlds.ts";

describe("a plugin", () => {
  test("runs once in each world, and every call returns its result", () => {
    const runs = [];
    const counter = (world) => ({ run: runs.push(world) });
    const silent = (world) => void runs.push(world);
    const both = (world) => [world.use(counter), world.use(silent)];
    const [a, b] = [new World("s", 1), new World("s", 1)];
    const [first] = a.use(both);
    expect(a.use(counter)).toBe(first);
    expect([a.use(silent), b.use(counter), runs.length]).toEqual([undefined, { run: 3 }, 3]);
  });

  test("cannot add systems, timers or listeners during a tick, because a restored world would lack them", () => {
    const useInTick = (plugin) => () => {
      const world = new World("s", 1);
      world.schedule(() => world.use(plugin));
      world.step();
    };
    for (const add of [(w) => w.schedule(() => {}), (w) => w.timer("late"), (w) => w.listen(() => {})])
      expect(useInTick(add)).toThrow("during a tick: use it while building the world");
    expect(useInTick(() => new Map())).not.toThrow();
  });

  test("that uses itself, or that threw, is named", () => {
    const hen = (world) => world.use(egg);
    const egg = (world) => world.use(hen);
    const world = new World("s", 1);
    expect(() => world.use(hen)).toThrow("The plugin hen has not finished");
    expect(() => world.use(egg)).toThrow("The plugin egg has not finished");
    expect(() => world.use(undefined)).toThrow("A plugin must be a function");
  });
});

describe("systems", () => {
  test("run by phase, and then in the order added", () => {
    const world = new World("s", 1);
    const ran = [];
    const note = (name) => () => ran.push(name);
    world.schedule("end", note("end"));
    world.timer("fuse", "resolve", note("timer")).start(world.spawn(), 0);
    world.schedule("resolve", note("resolve"));
    world.schedule(note("plain 1"), note("plain 2"));
    for (const phase of ["attack", "move", "update", "start"]) world.schedule(phase, note(phase));
    world.step();
    expect(ran).toEqual([
      "start",
      "plain 1",
      "plain 2",
      "update",
      "move",
      "attack",
      "timer",
      "resolve",
      "end",
    ]);
  });

  test("that are added during a tick begin in the next, and no other runs twice", () => {
    const world = new World("s", 1);
    const ran = [];
    world.schedule(() => {
      ran.push(`old ${world.tick}`);
      if (world.tick === 0) world.schedule("start", () => ran.push(`new ${world.tick}`));
    });
    advance(world, 2);
    expect(ran).toEqual(["old 0", "new 1", "old 1"]);
  });

  test("need a real phase and a function", () => {
    const world = new World("s", 1);
    expect(() => world.schedule("late", () => {})).toThrow(
      'no phase "late": choose from start, update, move',
    );
    expect(() => world.schedule(undefined)).toThrow("A system must be a function");
    expect(() => world.timer("fuse", () => {})).toThrow("A phase is needed");
    expect(() => world.timer("fuse", "end")).toThrow("needs a handler");
  });
});

describe("movement, combat, gear and minds", () => {
  const Bold = component("bold", {});

  /** A reload, a thought, a step and a shot all fall due at tick 4. Returns the order in which they happen. */
  function orderOf(parts, arrange = () => {}) {
    const world = new World("s", 9);
    const order = [];
    const note = (what) => world.tick === 4 && order.push(what);
    const sim = { world };
    const add = {
      movement: () =>
        new Movement(world, new TileMap(3, 1, FLOOR), { pace: () => 9, stepped: () => note("step") }),
      combat: () => new Combat(world, {}, { reloadTicks: () => 3 }),
      minds: () => addMinds(world, Bold, { every: 4, delay: () => 4, think: () => note("thought") }),
    };
    const [a, b] = [world.spawn(), world.spawn()];
    world.add(a, Bold);
    for (const part of parts) sim[part] = add[part]();
    arrange(sim);
    world.listen(({ type }) => note(type));
    for (const fighter of [a, b]) sim.combat.enlist(fighter, { ...FIGHTER, weapons: [PISTOL] });
    sim.combat.attack(a, b, 1);
    sim.combat.attack(b, a, 4);
    sim.movement.place(a, { x: 0, y: 0 });
    advance(world, 3);
    sim.movement.order(a, "step e");
    advance(world, 2);
    return order;
  }
  const ALL = ["movement", "combat", "minds"];

  test("run in the same order however they were added", () => {
    for (const parts of [ALL, ALL.toReversed()])
      expect(orderOf(parts)).toEqual(["reloaded", "thought", "step", "attack"]);
  });

  test("can be put in another order by hand", () => {
    const byHand = ({ world, combat, movement }) =>
      world.schedule(combat.system, movement.system, combat.gear.system);
    expect(orderOf(ALL, byHand)).toEqual(["thought", "attack", "step", "reloaded"]);
  });

  test("run once if a game's own system calls them", () => {
    const wrapped = ({ world, combat, movement }) =>
      world.schedule(() => {
        combat.system();
        movement.system();
      });
    expect(orderOf(ALL, wrapped)).toEqual(["reloaded", "thought", "attack", "step"]);
  });
});
