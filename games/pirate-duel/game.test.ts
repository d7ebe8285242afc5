import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { lessonStep } from "./duel/lesson.ts";
import { RULES } from "./duel/rules.ts";
import { pirateDuel } from "./game.ts";
import { hazardsPlugin } from "./rules/hazards/hazards.ts";
import { atSea, HERO, launch, until, withVoyage } from "./testing/saves.ts";
import { PLAIN } from "./testing/scenario.ts";
import { SETTINGS } from "./voyage/saving/formats.ts";

const duel = (pirate = {}, files = undefined, captain = "calico-jack") =>
  playHeadless(pirateDuel({ seed: "1", setup: { captain, pirate: { ...PLAIN, hp: 12, ...pirate } } }), files);

describe("a duel", () => {
  test("is three Enters from the title, and each choice of kit shows what it does", async () => {
    const game = await playHeadless(pirateDuel({ seed: "5" }));
    game.press("right", "enter", ..."鄭一嫂 %c{red}xyz", "backspace", "enter");
    expect(game.screen).toMatch(
      /AC 4, which leaves dexterity \d[\s\S]*Weapon change: 2 rounds[\s\S]*45% cutlass/,
    );
    game.press("down", "down", "down", "left", "left", "down", "right");
    expect(game.screen).toMatch(/AC 9, [\s\S]*full speed/);
    game.click("Board the ship");
    expect(game.screen).toMatch(/^ 鄭一嫂 %c\{red\}x {2}\[########\] 8\/8 HP {6}Anne Bonny/);
  });

  test("ends in death, on a screen that mashing cannot skip, with a one-key rematch", async () => {
    const game = await duel({ hp: 3, weapons: ["whip"] }, undefined, "blackbeard");
    until(game, "YOU DIED", "f");
    for (let i = 0; i < 20; i++) {
      game.press("space", "f", "left", "r", "x", "tab");
      game.advance(100);
    }
    expect(game.screen).toMatch(/YOU DIED[\s\S]*Seed: 1 [\s\S]*\[Enter\] Rematch/);
    game.press("enter");
    expect(game.screen).toMatch(/3\/3 HP[\s\S]*Press any key to begin/);
  });

  test("ends in surrender, but only after asking", async () => {
    const game = await duel();
    game.press("x", "escape", "d");
    game.advance(2600);
    expect(game.screen).not.toMatch(/quarter|Surrender/);
    game.press("x", "enter");
    until(game, /YOU SURRENDERED[\s\S]*Seed: 1 /);
  });

  test("ends in escape by the boat", async () => {
    const game = await duel({ hp: 99, dexterity: 18 }, undefined, "black-bart");
    for (const key of "bbaaaaaaabbaaybaass") {
      game.press(key);
      game.advance(250);
    }
    expect(game.screen).toContain("Press R to row away");
    until(game, /YOU ESCAPED[\s\S]*Seed: 1 /, "r");
  });

  test("shows a wind-up, a line of aim and low health without colour", async () => {
    const jack = await duel({ hp: 24 });
    until(jack, /J!/, ".");
    expect(jack.screen).toMatch(/::::|xxxx/);
    until(jack, "LOW!", ".");
    const bart = await duel({}, undefined, "black-bart");
    until(bart, /B!/, ".");
    expect(bart.screen).toMatch(/aiming/);
  });
});

test("settings take effect: a new key in the key bar and help, the slow speed, and dice in the log", async () => {
  const files = new Map();
  const first = await playHeadless(pirateDuel(), files);
  first.click("Settings");
  first.press("left", "down", "enter");
  first.click("Attack");
  first.press("z");
  await first.settle();
  const game = await duel({}, files);
  expect(game.screen).toContain("Z attack");
  game.press("?");
  expect(game.screen).toMatch(/Attack +Z /);
  game.press("escape", "z");
  game.advance(800);
  expect(game.screen).toContain("swinging");
  until(game, /\[rolled \d+, needs \d+ or less\]/, "z");
});

test("a voyage is won through spoils and ports to a finale and the hall of fame", async () => {
  const files = withVoyage({
    beaten: 0,
    chest: ["cutlass", "pistol", "chain", "shield"],
    pirate: { level: 20, hp: 132, strength: 18, weapons: ["cutlass", "pistol"] },
  });
  const game = await launch(files);
  game.click("Continue voyage");
  const seen = new Set();
  for (let step = 0; step < 200 && !game.screen.includes("ALL HAIL"); step++) {
    const { sim } = game.app.scene;
    seen.add(/Spoils|In port|Do it|Sail there|Fight the crew/.exec(game.screen)?.[0]);
    if (sim) {
      for (const foe of sim.roster.everyone().filter((other) => sim.roster.foes(1, other)))
        sim.combat.damage(foe, sim.combat.stats.hp[foe]);
      until(game, "VICTORY", "space");
    }
    // The last row of a port or an event is always free.
    if (/In port|Do it/.test(game.screen)) game.press("end");
    game.press("enter");
  }
  expect([...seen].filter(Boolean).sort()).toEqual([
    "Do it",
    "Fight the crew",
    "In port",
    "Sail there",
    "Spoils",
  ]);
  expect(game.screen).toMatch(/ALL HAIL 鄭 Morgan[\s\S]*J ([$^+?]{3}[A-Z] ){5}- ruled the seas/);
  game.click("Hall of fame");
  await game.settle();
  expect(game.screen).toMatch(/> \d\*~ +鄭 Morgan +20 +\d+ +6\/6 ruled the seas +1 +77/);
  expect(files.json("hall-of-fame.json").legends).toHaveLength(4);
});

describe("in a duel", () => {
  const open = (pirate = {}, files = new Map()) =>
    launch(files, { seed: "1", setup: { captain: "calico-jack", pirate: { ...PLAIN, hp: 12, ...pirate } } });
  const tick = (game) => game.advance(1000 / 60);

  test("the key that ends a pause does not parry, nor does one straight after it", async () => {
    const game = await open();
    const { sim } = game.app.scene;
    game.press(".");
    while (sim.cue(2) !== "now") tick(game);
    game.press("p", "f");
    tick(game);
    game.press("f");
    game.advance(200);
    expect([sim.stance(1), game.screen.includes("Paused")]).toEqual(["ready", false]);
  });

  test("the quit dialog does not say Fight on during a surrender", async () => {
    const game = await open();
    game.press("x", "enter");
    game.advance(300);
    game.press("x");
    expect(game.screen).toContain("cannot take it back");
    game.press("q");
    expect(game.screen).toMatch(/Quit the duel[\s\S]*\[Esc\] Stay/);
  });

  test("the ending rewinds five seconds into a practice run, which verifies and can be rewound in turn", async () => {
    const game = await open();
    until(game, "YOU DIED", ".");
    for (const round of [1, 2]) {
      const { tick } = game.app.showing[0].sim.world;
      game.advance(1000);
      game.press("t");
      expect([game.app.scene.sim.world.tick, game.screen.includes("PRACTICE")]).toEqual([tick - 300, true]);
      expect(game.screen).toContain("preens: straight ");
      until(game, /YOU DIED \(PRACTICE\)/, ".");
      expect(verifyRecording(game.recordings[round], RULES).result).toBe("verified");
    }
    game.press("enter");
    expect(game.screen).not.toContain("PRACTICE");
  });

  test("a warning is shown differently from a joke, and the tell stands by the captain", async () => {
    const game = await launch(new Map(), {
      seed: "1",
      setup: { captain: "anne-bonny", pirate: { ...PLAIN, level: 20, hp: 100 } },
    });
    until(game, /^ Anne: "/m, ".");
    until(game, /^!! Anne: [^"]/m, ".");
    expect(game.screen).toMatch(/^.!! Anne (circles|has noticed)/m);
    expect(game.screen).toMatch(/fumes(?!:)|grins(?!:)/);
  });

  test("the taunts heard are remembered by the next run of the game", async () => {
    const files = new Map();
    const greetings = new Set();
    for (let run = 0; run < 5; run++) {
      const game = await open({}, files);
      game.press(".");
      game.advance(100);
      greetings.add(game.screen.match(/Jack: ".*/)[0]);
      game.press("q", "enter");
      await game.settle();
    }
    expect(greetings.size).toBe(5);
  });
});

test("taking over a voyage's recording is practice, and leaves the voyage as it was", async () => {
  const files = withVoyage(HERO);
  const game = await atSea(files);
  game.press("enter");
  until(game, "VICTORY", "space");
  expect(game.screen).not.toContain("Try that again");
  await game.settle();
  const { holder, ...won } = files.json();
  game.advance(1000);
  game.press("v");
  game.advance(500);
  game.press("t");
  until(game, /PRACTICE\)[\s\S]*nothing in your voyage/, "space");
  await game.settle();
  expect([files.json(), holder !== undefined]).toEqual([won, true]);
});

describe("the lesson", () => {
  /** The key for each step, given what a pupil sees. */
  const PUPIL = [
    () => "left",
    () => "space",
    (cue) => cue === "now" && "f",
    (cue, foe) => (foe === "staggered" ? "space" : cue === "now" && "f"),
    (_cue, foe, me) => (me === "staggered" ? "f" : foe === "ready" && "space"),
    (_cue, foe) => (foe === "open" ? "space" : foe === "ready" && "c"),
    (_cue, foe) => foe === "open" && "space",
    () => "v",
    (_cue, foe) => foe === "shoving" && "space",
  ];

  test("is offered once, passes a pupil who does as told in about a minute, and verifies", async () => {
    const files = new Map();
    const game = await launch(files);
    game.click("New here?");
    const { sim } = game.app.scene;
    const steps = new Set();
    while (!sim.world.over && sim.world.tick < 6000) {
      const key = PUPIL[lessonStep(sim) - 1]?.(sim.cue(2), sim.stance(2), sim.stance(1));
      if (key) game.press(key);
      game.advance(300, 10);
      steps.add(game.screen.match(/^ *(\d)\/9 .*\.$/m)?.[1]);
    }
    until(game, "LESSON LEARNED");
    expect([[...steps].join(""), sim.world.tick < 75 * 60]).toEqual(["123456789", true]);
    expect(verifyRecording(game.recordings[0], RULES).result).toBe("verified");
    await game.settle();
    expect((await launch(files)).screen).toMatch(/^(?![\s\S]*New here)[\s\S]*Sparring lesson/);
  });

  const PARTS = {
    guns: [
      (sim) => sim.stance(2) === "aiming" && sim.stanceLeft(2) < 33 && "down",
      (sim) => (sim.sees(1, 2) ? "space" : "up"),
      () => "tab",
      (sim) => (sim.stance(2) === "open" ? "v" : sim.reaches(1, 2, 1) && sim.stance(2) === "ready" && "c"),
      (sim) => (sim.weapon(1).kind === "gun" ? "space" : !sim.combat.gear.wanted(1) && "tab"),
    ],
    hazards: [
      (sim, { x, y }) =>
        sim.world.use(hazardsPlugin).dangers().length > 0 ? "right" : y > 4 ? "up" : x > 19 ? "left" : "g",
      (_, { x, y }) => (y < 5 ? "down" : x > 12 ? "left" : "g"),
      (_, { x, y }) => (x > 4 && y === 5 ? "y" : x > 4 ? "left" : y < 5 ? "down" : "v"),
    ],
  };

  test.each(Object.keys(PARTS))("has a part on %s, which takes a pupil under 45 seconds", async (part) => {
    const game = await launch(new Map());
    game.press("t", "q");
    for (const label of ["] Skip", "Sparring lesson", `Learn ${part}`]) game.click(label);
    game.press(".");
    const { sim } = game.app.scene;
    while (!sim.world.over && sim.world.tick < 45 * 60) {
      const key = PARTS[part][lessonStep(sim) - 1]?.(sim, sim.movement.position(1));
      if (key) game.press(key);
      game.advance(200, 10);
    }
    expect(lessonStep(sim)).toBe(PARTS[part].length + 1);
    until(game, "LESSON LEARNED");
    expect(verifyRecording(game.recordings[0], RULES).result).toBe("verified");
    game.click(part === "guns" ? "Learn hazards" : "Learn guns");
    game.press(".");
    game.advance(100);
    expect(game.screen).toContain(part === "guns" ? "1/3 Beside the keg" : "1/5 Let him aim");
  });

  test("cannot be passed by mashing keys, cannot kill the player, and can be skipped", async () => {
    const game = await launch(new Map());
    game.press("t");
    for (let i = 0; i < 400; i++) {
      game.press(i < 10 ? "left" : "space");
      game.advance(300, 4);
    }
    expect(game.screen).toMatch(/24\/24 HP.*24\/24 HP[\s\S]*3\/9/);
    game.press("q");
    game.click("] Skip");
    expect(game.screen).toContain("New voyage");
  });
});

test("keys saved before feint and shove existed still work, and those two get free keys", async () => {
  const { keys } = SETTINGS.parse({ speed: "normal", dice: false, keys: { attack: ["c"], parry: ["z"] } }, 1);
  expect(keys).toMatchObject({ attack: ["c"], parry: ["z"], feint: ["i"], shove: ["v"] });
});
