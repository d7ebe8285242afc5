import {
  Camera,
  component,
  EntityRef,
  Inspector,
  MOVE_KEYS,
  MOVES,
  Movement,
  NetSession,
  oneOf,
  Play,
  plainData,
  Random,
  TileMap,
  utility,
  verifyRecording,
  World,
} from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, onTestFinished, test, vi } from "vitest";
import { readRecording } from "../../replay/recording.ts";
import { toy } from "../../testing/toy.ts";

const Pet = component("pet", {
  hunger: Uint8Array,
  owner: EntityRef,
  kind: oneOf(["cat", "dog"]),
  name: plainData(),
});

/** A hero, a dog that paces and thinks on a timer, and a bone. The world counts every command that it is given. */
const RULES = {
  name: "kennel",
  version: 1,
  commands: MOVES,
  start(seed) {
    const world = new World(seed, 10);
    const map = new TileMap(200, 12, { glyph: "." });
    const movement = new Movement(world, map, { pace: () => 10 });
    const [hero, dog, bone, ghost] = [world.spawn(), world.spawn(), world.spawn(), world.spawn()];
    const tally = world.state("tally", { commands: 0 });
    const pets = world.store(Pet);
    const whim = world.timer("whim");
    movement.place(hero, { x: 10, y: 5 });
    movement.place(dog, { x: 12, y: 5 });
    movement.put(bone, { x: 11, y: 5 });
    world.add(dog, Pet, { owner: hero, kind: "dog", name: "Rex\x1b[2J" });
    world.add(ghost, Pet, { kind: "cat" });
    whim.start(dog, 20);
    const decide = utility(
      {
        sleep: { score: () => 0.25, act() {} },
        // A score that rolls dice would show if the inspector asked for one.
        roam: {
          score: () => 0.8 + 0 * world.random("mood").roll(6),
          act: () => movement.order(dog, "step e"),
        },
        beg: { score: () => world.random("mood").roll(6) / 6, act() {} },
      },
      { sleep: 1, roam: 0.5, beg: 0.3 },
    );
    const think = whim.system((pet) => {
      whim.start(pet, 20);
      world.emit({ type: "thought", hunger: ++pets.hunger[pet] });
      decide({});
    });
    function obey() {
      tally.commands += world.commands.length;
      for (const command of world.commands) movement.order(hero, command);
    }
    world.schedule(obey, think, movement.system);
    return { world, map, movement, hero, dog };
  },
};

async function kennel(options = {}) {
  const heard = [];
  const made = {};
  const host = await playHeadless({
    title: "Kennel",
    rules: RULES,
    smallest: { width: 30, height: 10 },
    start(app) {
      const play = new Play(app, {
        rules: RULES,
        seed: "1",
        setup: null,
        keys: { ...MOVE_KEYS, pause: ["p"] },
        inspector: new Inspector("0"),
        draw(screen, { map, movement, hero, dog }) {
          const camera = new Camera(screen, map, movement.position(hero), { cellWidth: 2 });
          camera.draw(movement.position(hero), "@");
          if (movement.has(dog)) camera.draw(movement.position(dog), "&");
        },
        ended() {},
        ...options,
      });
      play.sim.world.listen((event) => heard.push(event));
      app.go(play);
      Object.assign(made, { app, sim: play.sim, world: play.sim.world });
    },
  });
  const run = (ticks, key = "x") => {
    host.press(key);
    host.advance((ticks * 1000) / 60 + 0.01);
  };
  return { ...made, host, heard, run };
}

const words = ({ screen }, from = 42) =>
  screen
    .split("\n")
    .map((row) => row.slice(from))
    .join(" ")
    .replace(/\s+/g, " ");

test("its key pauses the run, and it steps forwards and backwards through the very same states", async () => {
  const { host, world, heard, run } = await kennel();
  const checksums = new Map();
  const dice = new Random("1", "test");
  for (let tick = 0; tick < 150; tick++) {
    run(1, dice.chance(20) ? dice.pick([..."wasd"]) : "x");
    checksums.set(world.tick, world.checksum());
  }
  host.press("0");
  host.advance(1000);
  host.press(".");
  expect([world.tick, host.screen.split("\n")[0]]).toEqual([151, `Tick 151  checksum ${world.checksum()}`]);
  host.press(",");
  const events = heard.length;
  for (let tick = 149; tick > 0; tick--) {
    host.press(",");
    expect([world.tick, world.checksum()]).toEqual([tick, checksums.get(tick)]);
  }
  host.press(",", ",");
  expect(host.screen).toMatch(/Tick 0, 151 back[\s\S]*No earlier tick is kept/);
  host.press(">", ">", ".");
  expect([world.tick, world.checksum(), heard.length]).toEqual([121, checksums.get(121), events]);
});

test("opening the inspector changes no checksum of the run", async () => {
  const after = async (options, ...keys) => {
    const { host, app, world, run } = await kennel(options);
    run(100, "d");
    for (const key of keys) host.screen && host.press(key);
    run(100, "s");
    app.close();
    return [world.checksum(), verifyRecording(host.recordings[0], RULES).result];
  };
  const plain = await after({ inspector: undefined }, "p");
  const looking = ["0", "tab", "tab", "space", "space", "space", "m", "left", ",", "<", "tab", ">", ".", "0"];
  expect([await after({}, ...looking), plain[1]]).toEqual([plain, "verified"]);
});

test("closing it at an earlier tick resumes from there, and the recording still verifies", async () => {
  const saved = [];
  const { host, app, world, sim, run } = await kennel({ checkpoint: (bytes) => saved.push(bytes) });
  run(30);
  run(60, "a");
  host.press("0", "<", "escape");
  const twin = RULES.start("1").world;
  twin.restore(saved.at(-1));
  expect([world.tick, twin.tick, host.screen.includes("Paused")]).toEqual([30, 30, true]);
  run(20, "w");
  expect(sim.movement.position(sim.hero)).toEqual({ x: 10, y: 4 });
  host.press("0", "<", ">");
  expect([world.tick, sim.movement.position(sim.hero)]).toEqual([60, { x: 10, y: 4 }]);
  app.close();
  expect(verifyRecording(host.recordings[0], RULES).result).toBe("verified");
});

test("the history holds twenty seconds, and is cleared when the game restores a snapshot", async () => {
  const { host, world, run } = await kennel();
  const first = world.snapshot();
  run(1800);
  host.press("0", ...Array(40).fill("<"));
  expect(world.tick).toBe(540);
  host.press("escape");
  world.restore(first);
  run(5);
  host.press("0", "<", ".");
  expect(host.screen).toContain("Tick 1, 4 back");
});

test("a cell shows its entities with their components, timers and tactics, as text", async () => {
  const { host, run } = await kennel();
  run(25);
  host.press("0");
  expect(words(host)).toContain('Cell 10,5 glyph="." Entity #1 keelson.walker: map=1 x=10 y=5');
  host.press("right");
  expect(words(host)).toMatch(/Cell 11,5 .* Entity #3/);
  host.click("&");
  expect(words(host)).toContain(
    'Entity #2 pet: hunger=1 owner=#1 kind=dog name="Rex\\u001b[2J" timer whim: due in 15 keelson.walker: map=1 x=13 y=5 passable=0 heading=2 gait=0 owed=0 timer keelson.stride: due in 6',
  );
  host.press("space");
  expect(words(host)).toContain(
    "Entity #2 at tick 20 tactic score x weight > roam 0.80 x 0.5 = 0.40 sleep 0.25 x 1 = 0.25 beg outweighed at 0.3",
  );
  host.press("left");
  expect(words(host)).toContain("No mind here");
  host.press("right");
  host.click("Cell");
  host.press(">");
  expect([words(host).includes("Cell 16,5"), host.screen.includes("[& ]")]).toEqual([true, true]);
  host.press("<", "<");
  expect(words(host)).toMatch(/Cell 12,5 .* hunger=0 .* due in 20 keelson.walker/);
  host.press("tab", "tab");
  expect(words(host)).toContain("On no map Entity #4 pet: hunger=0 owner=0 kind=cat name=undefined");
});

test("the other pages have the latest events, each system's time, and the world's states", async () => {
  const { host, app, run } = await kennel();
  let now = 0;
  app.host.now = () => (now += 0.002);
  run(45, "w");
  host.press("0", "space", "space");
  expect(words(host)).toContain("first 40 thought hunger=2 20 thought hunger=1 0 seat 0: step n");
  host.press(...",,,,,");
  expect(words(host)).toContain("first 20 thought hunger=1");
  host.press("space");
  expect(words(host)).toContain("obey 2.0 2 timer whim 2.0 2 movement 2.0 2 all 6.0 Over 40 ticks");
  host.click("World");
  expect(words(host)).toContain("4 entities, of 10 state tally: commands=1");
});

test("a cell beyond the game's picture is shown on the bare map, as is a game with no camera", async () => {
  const { host } = await kennel();
  host.press("0", ...Array(40).fill("right"));
  expect(host.screen).toMatch(/\.\.\[\.\]\.\./);
  const bare = await playHeadless(toy({ inspector: new Inspector("0") }));
  bare.press("0");
  expect(bare.screen).toMatch(/Cell 10,10[\s\S]*purse: coins=0[\s\S]*\[E\]/);
});

test("on a phone it opens, picks, steps and closes by touch", async () => {
  const { host, world, run } = await kennel();
  host.resize(42, 40, true);
  run(30);
  for (const label of ["Inspect", "-1", "-1", "+1", "&"]) host.click(label);
  expect([world.tick, words(host, 0).includes("Entity #2 pet: hunger=1")]).toEqual([29, true]);
  host.click("Close");
  expect(host.screen).toContain("Paused");
});

test("it takes no checksums of a large world beyond those of the recording, and still steps back", async () => {
  const start = (seed) => {
    const sim = RULES.start(seed);
    sim.world.state("ballast", { bytes: new Uint8Array(160 * 1024) });
    return sim;
  };
  const { host, world, run } = await kennel({ rules: { ...RULES, start } });
  const checksum = vi.spyOn(world, "checksum");
  run(25);
  expect(checksum).toHaveBeenCalledTimes(3);
  host.press("0", ",", ",");
  expect(world.tick).toBe(23);
});

test("it opens in the moment after the end, and can undo it", async () => {
  const game = toy({ inspector: new Inspector("0") });
  const host = await playHeadless(game);
  host.press("r");
  host.advance(200);
  host.press("e");
  host.advance(200);
  host.press("0", ".");
  expect(host.screen).toMatch(/the end[\s\S]*The run ends here/);
  host.press(",", "escape", "r");
  host.advance(3000);
  expect([game.play.sim.world.over, host.screen.includes("The end.")]).toEqual([false, false]);
});

test.each([
  ["keeps state outside its world", () => {}, /plays out differently[\s\S]*syncTest/],
  [
    "cannot make snapshots",
    (world) => ["a", "a"].map((name) => world.store(component(name, {}))),
    /Two components/,
  ],
])("a game that %s can be inspected, and stepping back says why it fails", async (_, spoil, reason) => {
  let hidden = 0;
  const game = toy({ inspector: new Inspector("0"), meddle: (_, coins) => coins.fill(++hidden, 1) });
  const host = await playHeadless(game);
  const { world } = game.play.sim;
  spoil(world);
  host.press("r");
  host.advance(200);
  host.press("0", ".");
  const before = world.checksum();
  host.press(",");
  expect([host.screen, world.checksum()]).toEqual([expect.stringMatching(reason), before]);
});

test("a game's own use of the key comes first, and a session takes no inspector", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { host } = await kennel({ keys: { pause: ["0"] } });
  host.press("0");
  expect([host.screen.includes("checksum"), warn.mock.calls.length]).toEqual([false, 1]);
  expect(host.screen).toContain('A key is wrong: "the inspector" has "0"');
  const session = new NetSession({ rules: RULES, seed: "1", setup: null, seat: 0, send() {} });
  await expect(kennel({ session })).rejects.toThrow("leave out snapshot, checkpoint, save, inspector");
});

test("it opens from the ending's dialog, which closes only if the run was rewound", async () => {
  const game = toy({ inspector: new Inspector("0") });
  const host = await playHeadless(game);
  const end = () => {
    host.press("e");
    host.advance(2000);
  };
  host.press("r");
  host.advance(200);
  end();
  host.press("0", ",", ".", "escape");
  host.advance(2000);
  expect([host.screen.includes("The end."), host.recordings.length]).toEqual([true, 1]);
  host.press("0", ",", "escape");
  expect(host.screen).toMatch(/^(?![\s\S]*The end)[\s\S]*Paused/);
  end();
  expect([host.screen.includes("The end."), host.recordings.length]).toEqual([true, 2]);
  expect(verifyRecording(host.recordings[1], game.rules).result).toBe("verified");
});

test("the oldest tick keeps the commands that were waiting for it", async () => {
  const { host, world } = await kennel();
  world.command("step n");
  const before = world.checksum();
  host.press("0", ".", ",");
  expect([world.tick, world.checksum()]).toEqual([0, before]);
});

test("an entity that reuses an id does not show the previous entity's decision", async () => {
  const { host, world, sim, run } = await kennel();
  while (world.entities().length < 10) world.spawn();
  run(25);
  world.despawn(sim.dog);
  run(1);
  expect(world.spawn()).toBe(sim.dog);
  sim.movement.place(sim.dog, { x: 12, y: 5 });
  host.press("0", "tab", "space");
  expect(words(host)).toContain("No mind here");
});

test("frames of a rewound world are not recorded", async () => {
  const { host, app, run } = await kennel();
  run(75);
  host.press("0", "<");
  host.advance(100);
  const { film } = readRecording(app.currentRecording(), "kennel");
  expect(film.find("&", 75)).toEqual(film.find("&", 74));
  expect(film.find("&", 75)).not.toEqual(film.find("&", 15));
});

test.each([
  [1, "Entity #1 at tick 0"],
  [{}, "Some mind at tick 0"],
])("with no timer, a mind whose situation is %j is shown as %s", async (situation, heading) => {
  const decide = utility({ wait: { score: () => 1, act() {} } }, { wait: 2 });
  const host = await playHeadless(toy({ inspector: new Inspector("0"), meddle: () => decide(situation) }));
  host.press("0", ".", "space");
  expect(host.screen).toContain(heading);
});

test("a rewind from an ending closes its dialog, and stores no second copy of its recording", async () => {
  const game = toy({ inspector: new Inspector("0") });
  const host = await playHeadless(game);
  for (const key of ["r", "e"]) {
    host.press(key);
    host.advance(2000);
  }
  host.press("0", "<", "escape", "0");
  expect(host.screen).toContain("Tick 61  checksum");
  game.app.quit();
  expect(host.recordings).toHaveLength(1);
});
