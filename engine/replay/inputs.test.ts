import { component, Play, syncTest, TileMap, verifyRecording, World } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { toy } from "../testing/toy.ts";
import { menagerie } from "../testing/worlds.ts";
import { seal, unseal } from "./envelope.ts";

const Purse = component("purse", { coins: Int32Array });

/** Two seats add to a purse each. `build` can add to the world, as a game's own start would. */
function bank({ build = () => {}, options } = {}) {
  return {
    name: "bank",
    version: 1,
    commands: ["roll", "end"],
    start(seed) {
      const world = new World(seed, 2, options);
      const { coins } = world.store(Purse);
      for (const _ of [0, 1]) world.add(world.spawn(), Purse);
      world.schedule(() => {
        for (const seat of [0, 1]) {
          for (const command of world.commandsFrom(seat)) {
            if (command === "end") world.finish();
            else
              coins[seat + 1] += command === "roll" ? world.random("luck").roll(6) : (command.coins ?? 100);
          }
        }
        if (world.tick % 10 === 5) world.emit("payday");
      });
      build(world, coins);
      return { world, coins };
    },
  };
}

async function played(rules, options = {}) {
  let play = null;
  const host = await playHeadless({
    title: "Bank",
    rules,
    start(app) {
      const draw = (screen, { coins }, age) => screen.text(0, 0, `age ${age}: ${coins[1]} and ${coins[2]}`);
      const keys = { roll: ["r"], end: ["e"], pause: ["p"] };
      play = new Play(app, { rules, seed: "s", setup: null, keys, draw, ended() {}, ...options });
      app.go(play);
    },
  });
  const finish = () => {
    host.press("e");
    host.advance(2000);
    return verifyRecording(host.recordings.at(-1), rules);
  };
  return { host, play, ...play.sim, finish };
}

describe("a recording holds", () => {
  const options = { commands: ["roll", "end"], validate: ({ type, coins }) => type === "pay" && coins < 900 };

  test("seats, data and a menu's command, and checks them again when it is read", async () => {
    const rules = bank({ options });
    const { host, play, world, finish } = await played(rules, { seat: 1 });
    world.command({ type: "pay", coins: 7 });
    play.command({ type: "pay", coins: 123 });
    host.advance(500);
    host.press("p");
    play.command({ type: "pay", coins: 123 });
    host.advance(500);
    expect(host.screen).toContain("age 60: 7 and 246");
    expect(finish().result).toBe("verified");
    const forged = (coins) => {
      const body = Buffer.from(unseal(host.recordings[0]).body).toString("latin1");
      return verifyRecording(seal(Buffer.from(body.replace(":123}", `:${coins}}`), "latin1")), rules);
    };
    expect(forged(124)).toMatchObject({ result: "differs", tick: 0 });
    expect(() => forged(999)).toThrow(/cannot run this recording.*no command {"type":"pay","coins":999}/);
  });

  test.each([
    ["a view's listener", undefined, (world) => world.listen(() => world.command("roll"))],
    [
      "a system added from outside",
      undefined,
      (world) => world.schedule(() => world.tick % 10 === 5 && world.command("roll")),
    ],
    ["the simulation's own listener", (world) => world.listen(() => world.command("roll"))],
    [
      "a system that runs after the orders",
      (world) => world.schedule(() => world.tick % 10 === 5 && world.command("roll")),
    ],
    [
      "a listener, though a view looks at them",
      (world) => world.listen(() => world.command("roll")),
      (world) => world.listen(() => [...world.commands]),
    ],
    ["the set-up", (world) => [1, 2, 3].map(() => world.command("roll"))],
  ])("the commands of %s, once each", async (_, build, watch = () => {}) => {
    const { host, world, finish } = await played(bank({ build }));
    watch(world);
    host.press("enter");
    host.advance(500);
    expect([world.random("luck").draws, finish().result]).toEqual([3, "verified"]);
  });

  test("no command that the rules do not list, because that is refused when it is given", async () => {
    const { play, coins, finish } = await played(bank());
    expect(() => play.command("inherit")).toThrow('There is no command "inherit"');
    expect([finish().result, coins[1]]).toEqual(["verified", 0]);
  });

  test.each([
    [1_100_000, /^Verified/],
    [9_000_000, /watched but not verified: its set-up was over 8 MiB/],
  ])("a set-up of %i bytes, or says that it does not", async (size, message) => {
    const { finish } = await played(bank(), { setup: "x".repeat(size) });
    expect(finish().message).toMatch(message);
  });
});

describe("a recording is not reported as differing for", () => {
  test("a tile that has since been redrawn, and verifies if the tile is declared", async () => {
    const result = async (declare) => {
      const drawn = (color) => {
        const floor = { color };
        return bank({
          build: (world) => new TileMap(1, 1, floor).declare(declare ? { floor } : {}).attach(world),
        });
      };
      const { host, finish } = await played(drawn("grey"));
      expect(finish().result).toBe("verified");
      return verifyRecording(host.recordings[0], drawn("brown")).result;
    };
    expect([await result(false), await result(true)]).toEqual(["other-rules", "verified"]);
  });

  test("a map that every run rebuilds from equal literals", async () => {
    const map = new TileMap(2, 1, {});
    const build = (world) => [0, 1].map((x) => map.attach(world).set({ x, y: 0 }, { solid: true }));
    const { finish } = await played(bank({ build }));
    expect(finish().result).toBe("other-rules");
  });
});

test("a menu's command that is refused leaves the run paused", async () => {
  const { host, play } = await played(bank({ options: { commands: ["roll"] } }));
  expect(() => play.command("fly")).toThrow(/no command "fly"/);
  host.advance(500);
  expect(host.screen).toContain("age 0:");
});

describe("a run from a snapshot", () => {
  test("carries on paused at that tick, and is recorded and verified", async () => {
    const first = await played(bank());
    first.host.press("r", "r");
    first.host.advance(1000);
    const second = await played(bank(), { seed: "another", snapshot: first.world.snapshot() });
    second.host.advance(1000);
    expect(second.host.screen).toMatch(/age 60: [1-9].* and 0[\s\S]*Paused/);
    for (const { host } of [first, second]) {
      host.press("r", "r");
      host.advance(500);
    }
    expect(second.world.checksum()).toBe(first.world.checksum());
    expect(second.finish().message).toBe("Verified: all 31 ticks match the recording.");
  });

  test("does not walk on for a key that was held when it was made", async () => {
    const { rules } = toy();
    const { world } = rules.start("s");
    world.command("hold e");
    for (let i = 0; i < 5; i++) world.step();
    const { host, movement, hero, world: running } = await played(rules, { snapshot: world.snapshot() });
    host.press("enter");
    host.advance(2000);
    expect(movement.position(hero).x).toBe(11);
    running.restore(world.snapshot());
    host.advance(2000);
    expect(movement.position(hero).x).toBe(11);
  });

  test("that is already over ends", async () => {
    const { world } = bank().start("s");
    world.finish();
    const endings = [];
    const { host } = await played(bank(), { snapshot: world.snapshot(), ended: () => endings.push(1) });
    host.advance(2000);
    expect(endings).toEqual([1]);
  });

  test("restored in mid-run, even after its end, still verifies", async () => {
    const { host, world, finish } = await played(bank());
    host.press("r");
    host.advance(500);
    const snapshot = world.snapshot();
    for (const ticks of [31, 62]) {
      host.press("r");
      host.advance(ticks === 31 ? 0 : 500);
      expect(finish().message).toContain(`all ${ticks} ticks match`);
      world.restore(snapshot);
      expect(host.screen).toContain("age 30:");
    }
  });
});

describe("a sync test", () => {
  const run = { seed: "s", setup: null, ticks: 300 };
  const quiet = {
    ...run,
    pilot: ({ world }, dice) => world.command({ type: "pay", coins: dice.roll(6) }, 1),
  };

  test("passes a game that keeps its state in the world", () => {
    const rules = { name: "menagerie", version: 1, commands: [], start: (seed) => menagerie(seed) };
    expect(syncTest(rules, run)).toEqual({
      result: "in-sync",
      message: "In sync: 10 restores in 300 ticks all had the same future.",
    });
  });

  test("names the first tick at which hidden state shows, and passes once it is in the world", () => {
    const faulty = (keep) => (world, coins) => {
      const hidden = keep(world, { ticks: 0 });
      world.schedule(() => {
        hidden.ticks++;
        if (world.tick === 250) coins[1] += hidden.ticks;
      });
    };
    const result = syncTest(bank({ build: faulty((_, values) => values) }), quiet);
    expect(result).toMatchObject({ result: "differs", tick: 250 });
    expect(result.message).toContain(`restored at tick ${result.restoredAt} first differs at tick 250`);
    const mended = bank({ build: faulty((world, values) => world.state("hidden", values)) });
    expect(syncTest(mended, quiet).result).toBe("in-sync");
  });

  test("reports a part that a fresh world is built without", () => {
    const build = (world) => world.schedule(() => world.tick === 1 && world.state("late", { a: 1 }));
    expect(syncTest(bank({ build }), quiet).message).toMatch(/It throws.*it has state late/);
  });

  test("gives the rules' own commands unless told otherwise, and refuses to test nothing", () => {
    expect(syncTest(bank(), run).message).toMatch(/in \d\d? ticks/);
    expect(() => syncTest(bank(), { ...run, restores: 0 })).toThrow(/whole numbers from 1/);
    expect(() => syncTest(bank({ build: (world) => world.finish() }), run)).toThrow(/nothing to test/);
  });
});
