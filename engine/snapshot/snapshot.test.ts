import { readFileSync } from "node:fs";
import { addComponent, addEntity, observe, onAdd, onRemove, removeComponent } from "bitecs";
import fc from "fast-check";
import { component, EntityRef, oneOf, plainData, Random, TileMap, World } from "keelson";
import { describe, expect, test } from "vitest";
import {
  advance,
  arena,
  BEAST_FIELDS,
  BEASTS,
  FLOOR,
  future,
  MACE,
  menagerie,
  STAIRS,
} from "../testing/worlds.ts";
import { hashBytes } from "../util/hash.ts";
import { writeBlock } from "./block.ts";
import { readSnapshot } from "./snapshot.ts";

const writeSnapshot = ({ capacity, state }) => writeBlock(state, { capacity }).bytes;

function played(ticks = 400, options) {
  const sim = menagerie("played", options);
  advance(sim.world, ticks);
  return sim;
}

/** `world` after a trip through a snapshot into a second one from `build`. */
function twin(build, change) {
  const [first, second] = [build(), build()];
  change(first);
  second.world.restore(first.world.snapshot());
  expect(second.world.checksum()).toBe(first.world.checksum());
  return second;
}

describe("a restored world", () => {
  test("has the same future, in place and in a fresh world of another seed and past", () => {
    const property = fc.property(fc.string(), fc.nat(1500), fc.nat(300), (seed, at, past) => {
      const sim = menagerie(seed);
      advance(sim.world, at);
      const snapshot = sim.world.snapshot();
      const expected = future(sim, 300);
      const fresh = menagerie("other");
      advance(fresh.world, past);
      for (const restored of [sim, fresh]) {
        restored.world.restore(snapshot);
        expect(restored.world.snapshot()).toEqual(snapshot);
        expect(future(restored, 300)).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("keeps waiting commands, despawns, the end of the run and the order of free ids", () => {
    const { world } = twin(
      () => ({ world: new World("s", 4) }),
      ({ world }) => {
        for (let i = 0; i < 4; i++) world.spawn();
        for (const entity of [3, 1]) world.despawn(entity);
        world.step();
        world.despawn(2);
        world.command({ type: "wave" }, 1);
      },
    );
    expect(world.commandsFrom(1)).toEqual([{ type: "wave" }]);
    const running = world.snapshot();
    world.step();
    expect([world.spawn(), world.spawn(), world.spawn()]).toEqual([3, 1, 2]);
    world.finish();
    const ended = world.snapshot();
    world.restore(running);
    expect(world.over).toBe(false);
    world.restore(ended);
    expect([world.over, world.commandsFrom(1)]).toEqual([true, []]);
  });

  test("fires timers in the same order, through restarts and laps of the wheel", () => {
    const start = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(0, 3, 1027, 2051));
    const build = () => {
      const world = new World("s", 40);
      const [timer, log] = [world.timer("clock"), []];
      for (let i = 0; i < 40; i++) world.spawn();
      world.schedule(timer.system((entity) => log.push([world.tick, entity])));
      const give = (starts) => {
        for (const [entity, ticks] of starts) ticks ? timer.start(entity, ticks) : timer.cancel(entity);
      };
      return { world, log, give };
    };
    const starts = fc.array(start, { maxLength: 80, size: "max" });
    const property = fc.property(starts, starts, (before, after) => {
      const [first, second] = [build(), build()];
      first.give(before);
      second.world.restore(first.world.snapshot());
      for (const { world, give } of [first, second]) {
        give(after);
        advance(world, 2100);
      }
      expect(second.log).toEqual(first.log);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("has components that it had never met, through despawns and further snapshots", () => {
    const Curse = component("curse", { by: EntityRef, kind: oneOf(["pox", "gout"]), words: plainData() });
    const build = () => ({ world: new World("s", 3) });
    const unaware = twin(build, ({ world }) => {
      const [witch, victim, other] = [world.spawn(), world.spawn(), world.spawn()];
      for (const entity of [victim, other])
        world.add(entity, Curse, { by: witch, kind: "gout", words: ["boo"] });
    }).world;
    unaware.restore(unaware.snapshot());
    expect(unaware.componentsOf(2).map(({ name }) => name)).toEqual(["curse"]);
    for (const entity of [1, 3]) unaware.despawn(entity);
    unaware.step();
    const before = unaware.checksum();
    const { by, kind, words } = unaware.store(Curse);
    expect([unaware.query(Curse), by[2], kind.get(2), words[2]]).toEqual([[2], 0, "gout", ["boo"]]);
    expect([unaware.checksum(), unaware.componentsOf(2)]).toEqual([before, [Curse]]);
  });

  test("has no component that a bitecs observer adds meanwhile, and refuses if one will not let go", () => {
    const [Lit, Torch] = ["lit", "torch"].map((name) => component(name, {}));
    const build = () => {
      const world = new World("s", 1);
      const lit = world.store(Lit);
      observe(world.ecs, onAdd(world.store(Torch)), (entity) => addComponent(world.ecs, entity, lit));
      return { world };
    };
    const { world } = twin(build, ({ world }) => {
      world.add(world.spawn(), Torch);
      world.remove(1, Lit);
    });
    expect(world.componentsOf(1)).toEqual([Torch]);

    const unlit = world.snapshot();
    world.add(1, Lit);
    observe(world.ecs, onRemove(world.store(Lit)), (entity) =>
      addComponent(world.ecs, entity, world.store(Lit)),
    );
    expect(() => world.restore(unlit)).toThrow(/an observer keeps changing its components/);
    expect(world.componentsOf(1)).toEqual([Lit, Torch]);
  });

  test("has its saved fields, whatever a bitecs observer writes or is first to use", () => {
    const [Lamp, Glow] = ["lamp", "glow"].map((name) => component(name, { oil: Uint8Array }));
    const build = () => {
      const world = new World("s", 1);
      const lamps = world.store(Lamp);
      observe(world.ecs, onAdd(lamps), (entity) => {
        lamps.oil[entity] = 10;
        world.add(entity, Glow);
      });
      return { world };
    };
    const { world } = twin(build, ({ world }) => {
      world.add(world.spawn(), Lamp);
      world.store(Lamp).oil[1] = 3;
    });
    world.restore(world.snapshot());
    expect([world.store(Lamp).oil[1], world.componentsOf(1)]).toEqual([3, [Glow, Lamp]]);
  });

  test("may have held a NaN before", () => {
    const world = new World("s", 1);
    const run = world.state("run", { gold: 1 });
    const sound = world.snapshot();
    run.gold = Number.NaN;
    world.restore(sound);
    expect(run.gold).toBe(1);
  });

  test("keeps the choice of a former member, in a component that it can only make up", () => {
    const [Twice] = [1, 2].map(() => component("twice", { kind: oneOf(["rat", "bat"]) }));
    const { world } = twin(
      () => ({ world: new World("s", 1) }),
      ({ world }) => {
        world.add(world.spawn(), Twice, { kind: "bat" });
        removeComponent(world.ecs, 1, world.store(Twice));
      },
    );
    expect(world.store(Twice).kind.key(1)).toBe("bat");
  });

  test("stays in step when bitecs removes a component whose choice was left to the default", () => {
    const Pest = component("pest", { kind: oneOf(["rat", "bat"]) });
    const [first, second] = [new World("s", 1), new World("s", 1)];
    first.add(first.spawn(), Pest);
    second.restore(first.snapshot());
    for (const world of [first, second]) removeComponent(world.ecs, 1, world.store(Pest));
    expect(second.snapshot()).toEqual(first.snapshot());
  });

  test("has every kind of number exactly, even where written straight to a store", () => {
    const types = [
      Int8Array,
      Uint8ClampedArray,
      Uint16Array,
      Uint32Array,
      Float32Array,
      Float64Array,
      BigUint64Array,
    ];
    const values = [-128, 255, 65535, 2 ** 32 - 1, -Infinity, -0, 2n ** 64n - 1n];
    const All = component("all", Object.fromEntries(types.map((type, i) => [`f${i}`, type])));
    const { world } = twin(
      () => ({ world: new World("s", 2) }),
      ({ world }) => {
        world.add(world.spawn(), All, Object.fromEntries(values.map((value, i) => [`f${i}`, value])));
        world.store(All).f5[world.spawn()] = Number.NaN;
      },
    );
    expect(Object.values(world.store(All)).map((column) => column[1])).toEqual(values);
    expect([world.store(All).f5[2], world.query(All)]).toEqual([Number.NaN, [1]]);
  });

  test("has the game's own tiles and weapons, whether declared or used in the set-up", () => {
    const [SECRET, TWIN] = [{ glyph: "+", open() {} }, { ...FLOOR }];
    const [AXE, CLUB] = ["axe", "club"].map((name) => ({ ...MACE, name }));
    const build = () => {
      const sim = arena();
      sim.gear.declare({ AXE });
      sim.gear.forge(CLUB);
      const map = TileMap.parse("...", { ".": FLOOR, ",": TWIN }).declare({ SECRET }).attach(sim.world);
      return { ...sim, map };
    };
    const { map, gear } = twin(build, ({ world, map, gear }) => {
      world.step();
      for (const [x, tile] of [SECRET, TWIN].entries()) map.set({ x, y: 0 }, tile);
      for (const weapon of [AXE, CLUB]) gear.forge(weapon);
    });
    const found = [...[0, 1, 2].map((x) => map.at({ x, y: 0 })), gear.weapon(2), gear.weapon(3)];
    expect(found.map((it) => [SECRET, TWIN, FLOOR, AXE, CLUB].indexOf(it))).toEqual([0, 1, 2, 3, 4]);
  });

  test("never has floor for a hidden trap that looks like it, because an undeclared one is refused in play", () => {
    const world = new World("s", 1);
    const map = new TileMap(1, 1, FLOOR).attach(world);
    world.step();
    expect(() => map.set({ x: 0, y: 0 }, { ...FLOOR })).toThrow(/not used in the set-up.*map.declare/);
    expect(map.at({ x: 0, y: 0 })).toBe(FLOOR);
  });

  test("gives a component that it has never met by its own declaration, and checks the data against that", () => {
    const Hex = component("hex", { turns: Uint8Array });
    const [first, fresh] = [new World("s", 1), new World("s", 1)];
    first.add(first.spawn(), Hex, { turns: 3 });
    const { capacity, state } = readSnapshot(first.snapshot());
    state.get("component hex").set("turns", { kind: "numbers", array: Int16Array.of(0, 300) });
    expect(() => fresh.restore(writeSnapshot({ capacity, state }))).toThrow(
      /in component hex, "turns" cannot hold 300/,
    );
    fresh.restore(first.snapshot());
    expect(fresh.componentsOf(1)[0]).toBe(Hex);
  });

  test("knows a stand-in for a component that is declared twice, even once it has met the real one", () => {
    const [Jinx] = [1, 2].map(() => component("jinx", { turns: Uint8Array }));
    const { world } = twin(
      () => ({ world: new World("s", 1) }),
      ({ world }) => world.add(world.spawn(), Jinx, { turns: 3 }),
    );
    const [standIn] = world.componentsOf(1);
    expect([world.has(1, standIn), world.store(Jinx).turns[1], world.has(1, standIn)]).toEqual([
      true,
      3,
      true,
    ]);
    world.restore(world.snapshot());
  });

  test("shares no memory with the snapshot, which can be anywhere in a buffer", () => {
    const sim = played();
    const padded = Buffer.concat([Buffer.alloc(3), sim.world.snapshot()]).subarray(3);
    const fresh = menagerie();
    fresh.world.restore(padded);
    padded.fill(0);
    expect(future(fresh, 50)).toEqual(future(sim, 50));
  });
});

describe("an old snapshot", () => {
  // Never make this file again: it stands for every snapshot that games have stored.
  test("of format 1 opens whole", () => {
    const { world, beasts, Beast, combat, movement, map, tally, whim } = menagerie();
    world.restore(readFileSync(new URL("fixtures/format-1.snapshot", import.meta.url)));
    const describe = (beast) =>
      [
        beasts.name[beast],
        beasts.kind.key(beast),
        beasts.prey[beast],
        beasts.weight[beast],
        beasts.gold[beast] >> 40n,
        combat.stats.hp[beast],
        combat.gear
          .carried(beast)
          .map((item) => `${combat.gear.weapon(item).name} ${combat.gear.reloadLeft(beast, item)}`),
        Object.values(movement.position(beast)),
        whim.remaining(beast),
      ].join(" ");
    expect({
      tick: world.tick,
      born: tally.born,
      beasts: world.query(Beast).map(describe),
      row: [0, 1, 2, 3, 4, 5].map((x) => map.at({ x, y: 1 }).glyph).join(""),
      commands: world.commandsFrom(1),
      roll: world.random("whims").roll(1000),
    }).toMatchInlineSnapshot(`
      {
        "beasts": [
          "No. 7 bat 10 1.75 7 5 pistol 800,mace 0 2,2 7",
          "No. 9 rat 7 2.25 9 5 mace 0,pistol 0 5,1 944",
          "No. 3 bat 7 0.75 3 1 pistol 439,mace 0 0,1 4",
          "No. 8 rat 1 2 8 5 mace 0,pistol 0 0,2 714",
        ],
        "born": 9,
        "commands": [
          {
            "to": 3,
            "type": "wave",
          },
        ],
        "roll": 483,
        "row": ">#.#..",
        "tick": 500,
      }
    `);
  });

  test("opens in a game that has gained a component, fields, entries, state, a timer and room", () => {
    const old = played();
    const fields = { ...BEAST_FIELDS, kind: oneOf({ cat: {}, bat: BEASTS.bat, rat: BEASTS.rat }) };
    const Beast = component("beast", { age: Uint8Array, ...fields, weight: Float64Array });
    const Wet = component("wet", {});
    const { world, beasts } = played(100, { Beast, capacity: 30 });
    const [extra, timer] = [world.state("extra", { moon: "new" }), world.timer("clock")];
    extra.moon = "full";
    for (const beast of world.query(Beast)) {
      world.add(beast, Wet);
      world.add(beast, Beast, { age: 9 });
      timer.start(beast, 5);
    }
    world.restore(old.world.snapshot());
    const all = old.world.query(old.Beast);
    expect([world.query(Beast), world.query(Wet), extra.moon, timer.running(all[0])]).toEqual([
      all,
      [],
      "new",
      false,
    ]);
    expect(all.map((beast) => [beasts.kind.key(beast), beasts.weight[beast], beasts.age[beast]])).toEqual(
      all.map((beast) => [old.beasts.kind.key(beast), old.beasts.weight[beast], 0]),
    );
  });

  test("keeps a choice that was left to the default, though another entry now comes first", () => {
    const [Old, New] = [["rat"], ["ant", "rat"]].map((names) => component("vermin", { kind: oneOf(names) }));
    const [old, now] = [new World("s", 1), new World("s", 1)];
    old.add(old.spawn(), Old);
    now.restore(old.snapshot());
    expect(now.store(New).kind.get(1)).toBe("rat");
  });

  test("is refused if one of two undeclared tiles that looked alike has been redrawn", () => {
    const build = (trap) => {
      const world = new World("s", 1);
      TileMap.parse(".^", { ".": FLOOR, "^": trap }).attach(world);
      return world;
    };
    expect(() => build({ glyph: "^" }).restore(build({ ...FLOOR }).snapshot())).toThrow(
      'has nothing like {"glyph":"."}#2',
    );
  });

  test("gets a declared tile as it is drawn now, and a tile that has since been declared", () => {
    const build = (tiles, declare) => {
      const world = new World("s", 1);
      return { world, map: new TileMap(1, 1, FLOOR).declare(declare ? tiles : {}).attach(world) };
    };
    for (const [declared, stairs] of [
      [true, { glyph: "<" }],
      [false, STAIRS],
    ]) {
      const [old, now] = [build({ stairs: STAIRS }, declared), build({ stairs }, true)];
      old.map.set({ x: 0, y: 0 }, STAIRS);
      now.world.restore(old.world.snapshot());
      expect(now.map.at({ x: 0, y: 0 })).toBe(stairs);
    }
  });
});

describe("a bad snapshot", () => {
  const good = played().world.snapshot();
  const edited = (section, field, saved) => {
    const { capacity, state } = readSnapshot(good);
    const contents = state.get(section) ?? new Map();
    return writeSnapshot({ capacity, state: state.set(section, contents.set(field, saved)) });
  };
  const numbers = (...values) => ({ kind: "numbers", array: new Int32Array(values) });
  const data = (value) => ({ kind: "data", value });
  const choices = (...names) => ({
    kind: "choices",
    names,
    array: new Uint8Array(names.length > 1 ? 0 : 18).fill(1),
  });
  const sealed = (bytes) => {
    new DataView(bytes.buffer).setUint32(bytes.length - 4, hashBytes(0, bytes.subarray(0, -4)), true);
    return bytes;
  };

  /** Turns the text `run`, in a snapshot's index, into as many opening brackets. */
  const bracketed = (bytes, run) => {
    const from = Buffer.from(bytes).indexOf(run);
    return sealed(bytes.fill("[".charCodeAt(0), from, from + run.length));
  };
  const filler = "~".repeat(2000);

  const cases = {
    "with an index nested too deep": [
      bracketed(edited("state a", "b", data(filler)), `"${filler}"`),
      /damaged: its index is too large: it is nested over 1,000 deep/,
    ],
    empty: [new Uint8Array(0), /not a snapshot/],
    text: ["KEELSNAP", /not a snapshot/],
    "cut short": [good.subarray(0, -1), /damaged: it is cut short/],
    lengthened: [Buffer.concat([good, Buffer.from("x")]), /damaged: it has been altered/],
    altered: [good.with(900, good[900] ^ 1), /damaged: it has been altered/],
    newer: [good.with(8, 3), /newer format \(3\)/],
    "of a larger world": [played(9, { capacity: 13 }).world.snapshot(), /capacity of 13, not 12/],
    "of a world with no map": [new World("s", 12).snapshot(), /in map, there is no such map/],
    "with another map": [edited("map", "size", data("9x9")), /in map, the size is 9x9 there, and 6x3 here/],
    "with an unknown tile": [
      edited("map", "tiles", choices("=lava")),
      /in map, this game declares no "lava"/,
    ],
    "with a tile that cannot be made": [edited("map", "tiles", choices("?{}")), /has nothing like {}/],
    "with another timer": [
      edited("timer #2", "wheel", numbers(1, 1, 1)),
      /it has timer #2, which this world/,
    ],
    "with a broken timer": [edited("timer whim", "wheel", numbers(1024, 1, 1)), /in timer whim, the wheel/],
    "with a timer cut short": [edited("timer whim", "wheel", numbers(1, 2, 1)), /in timer whim, the wheel/],
    "with a timer that goes back": [
      edited("timer whim", "wheel", numbers(1, -2)),
      /in timer whim, the wheel/,
    ],
    "with a timer for nobody": [edited("timer whim", "wheel", numbers(1, 1, 13)), /in timer whim, the wheel/],
    "with weapons past the last id": [
      edited("weapon types", "type", { kind: "choices", names: [], array: new Uint8Array(14) }),
      /"type" has 14 values/,
    ],
    "with other state": [edited("state \x1b[2J", "a", data(1)), /it has state \?\[2J, which/],
    "with a longer array": [edited("state tally", "trodden", numbers(1)), /tally, "trodden" has 1 values/],
    "with a lost field": [
      edited("component beast", "horns", numbers(0, 1)),
      /beast, there is a field "horns"/,
    ],
    "with a wider field": [
      edited("component keelson.stats", "level", numbers(0, 300)),
      /"level" cannot hold 300/,
    ],
    "with another kind of field": [
      edited("component beast", "prey", numbers(0, 1)),
      /"prey" holds numbers there/,
    ],
    "with a lost entry": [
      edited("component beast", "kind", choices("rat", "yeti")),
      /beast.kind cannot be "yeti"/,
    ],
    "with a dead member": [edited("component beast", "(members)", numbers(1)), /entity 0 is a member/],
    "with a bad command": [
      edited("commands", "waiting", data([[0, 7]])),
      /in commands, A command is a string/,
    ],
    "with a walker off the map": [
      edited("component keelson.walker", "x", numbers(...Array(13).fill(6))),
      /off the map/,
    ],
  };
  test.each(Object.keys(cases))("%s is refused by name, and the world plays on untouched", (name) => {
    const [sim, control] = [played(150), played(150)];
    expect(() => sim.world.restore(cases[name][0])).toThrow(cases[name][1]);
    expect(future(sim, 100)).toEqual(future(control, 100));
  });

  test("for the game's own bitecs observer changes nothing, not even a Buffer in a state", () => {
    const Tag = component("tag", {});
    const world = new World("s", 1);
    const { bytes } = world.state("raw", { bytes: Buffer.from([1]) });
    world.add(world.spawn(), Tag);
    const tagged = world.snapshot();
    world.remove(1, Tag);
    world.step();
    bytes[0] = 2;
    observe(world.ecs, onAdd(world.store(Tag)), () => {
      throw new Error("no tags");
    });
    expect(() => world.restore(tagged)).toThrow(/does not fit this world: no tags/);
    expect([world.tick, world.has(1, Tag), bytes[0]]).toEqual([1, false, 2]);
  });

  test("is refused clearly or taken whole, however it is mutated", () => {
    const dice = new Random("mutations", "test");
    const { world } = played(150);
    const before = world.snapshot();
    let refused = 0;
    for (let i = 0; i < 500; i++) {
      const mutant = good.slice();
      mutant[dice.roll(good.length) - 1] = dice.chance(50) ? 47 + dice.roll(10) : dice.roll(256) - 1;
      try {
        world.restore(sealed(mutant));
      } catch (error) {
        expect(error.message).toMatch(/^(The snapshot|This is not)/);
        expect(Buffer.compare(world.snapshot(), before)).toBe(0);
        refused++;
      }
      world.restore(before);
    }
    expect(refused).toBeGreaterThan(250);
  });
});

describe("a world refuses to make a snapshot", () => {
  const cases = {
    "with two components of one name": [
      (world) => ["a", "a"].map((name) => world.store(component(name, {}))),
      /Two components are named "a"/,
    ],
    "with a component of bitecs's own": [
      (world) => addComponent(world.ecs, world.spawn(), {}),
      /with component\(\) or relation\(\)/,
    ],
    "with an entity of bitecs's own": [(world) => addEntity(world.ecs), /use world.spawn/],
    "with state that JSON would change": [
      (world) => world.state("run", { seen: [] }).seen.push(new Set()),
      /run.seen\[0\] is a Set/,
    ],
    "with more plain data than could be read back": [
      (world) => Object.assign(world.state("run", { seen: [] }), { seen: Array(3_000_000).fill([]) }),
      /plain data has over 3 million arrays and objects, too large to save. Use typed arrays/,
    ],
    "with state that has grown a field": [
      (world) => Object.assign(world.state("run", {}), { late: 1 }),
      /run.late is new/,
    ],
  };
  test.each(Object.keys(cases))("%s", (name) => {
    const world = new World("s", 2);
    cases[name][0](world);
    expect(() => world.snapshot()).toThrow(cases[name][1]);
  });

  test("in mid-tick, but not after a tick that threw", () => {
    const world = new World("s", 1);
    world.step();
    const start = world.snapshot();
    world.schedule(() => world.snapshot());
    expect(() => world.step()).toThrow(/between ticks/);
    expect(world.snapshot()).toEqual(start);
  });
});
