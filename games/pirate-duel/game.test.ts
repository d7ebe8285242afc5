import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { CAPTAINS } from "./content/captains.ts";
import { pirateDuel } from "./game.ts";
import { launch, until, withVoyage } from "./testing/saves.ts";
import { PLAIN } from "./testing/scenario.ts";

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
    until(jack, /J!|!J/, ".");
    expect(jack.screen).toMatch(/::::|xxxx/);
    until(jack, "LOW!", ".");
    const bart = await duel({}, undefined, "black-bart");
    until(bart, /B>|<B/, ".");
    expect(bart.screen).toMatch(/aiming/);
  });

  test.each(CAPTAINS)("with $name is recorded in under 250 KB a minute", async ({ id }) => {
    const game = await duel({ hp: 130 }, undefined, id);
    for (let second = 0; second < 20; second++) {
      game.press("AWDSAB"[second % 6]);
      game.advance(1000);
    }
    game.press("q", "enter");
    expect(game.recordings[0].length * 3).toBeLessThan(250_000);
  });
});

test("settings take effect: a new key in the legend and help, the slow speed, and dice in the log", async () => {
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
  game.press("enter");
  for (let captain = 1; captain <= 6; captain++) {
    until(game, "VICTORY", "space");
    game.press("enter");
    game.advance(500);
    if (game.screen.includes("Spoils")) game.press("1");
    if (captain < 6) game.press("enter");
  }
  expect(game.screen).toContain("ALL HAIL 鄭 Morgan");
  game.press("enter");
  await game.settle();
  expect(game.screen).toMatch(/>\d +鄭 Morgan +20 +\d+ +6 of 6 ruled the seas +77/);
  expect(files.json("hall-of-fame.json").legends).toHaveLength(4);
});
