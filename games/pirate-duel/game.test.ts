import { readFileSync } from "node:fs";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { CAPTAINS } from "./content/captains.ts";
import { pirateDuel } from "./game.ts";
import { PLAIN } from "./testing/scenario.ts";

const NAMES = ["voyage.json", "hall-of-fame.json", "settings.json"];
const fixtures = (resave = (text) => text) =>
  new Map(
    NAMES.map((name) => [
      name,
      resave(readFileSync(new URL(`voyage/fixtures/v1/${name}`, import.meta.url), "utf8")),
    ]),
  );
const withVoyage = (change) => {
  const files = fixtures();
  files.delete("settings.json");
  const voyage = JSON.parse(files.get("voyage.json"));
  return files.set(
    "voyage.json",
    JSON.stringify({ ...voyage, ...change, pirate: { ...voyage.pirate, ...change.pirate } }),
  );
};
const duel = (pirate = {}, files = undefined, captain = "calico-jack") =>
  playHeadless(pirateDuel({ seed: "1", setup: { captain, pirate: { ...PLAIN, hp: 12, ...pirate } } }), files);

function until(game, text, ...mashed) {
  for (let i = 0; i < 1500 && !game.screen.match(text); i++) {
    game.press(...mashed);
    game.advance(200, 5);
  }
  expect(game.screen).toMatch(text);
}

describe("a duel", () => {
  test("is three Enters from the title, and each choice of kit shows what it does", async () => {
    const game = await playHeadless(pirateDuel({ seed: "5" }));
    game.press("right", "enter", ..."鄭一嫂 %c{red}xyz", "backspace", "enter");
    expect(game.screen).toMatch(
      /AC 4, which leaves dexterity \d[\s\S]*Weapon change: 2 rounds[\s\S]*45% cutlass/,
    );
    game.press("down", "left", "left", "down", "right");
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

describe("saved data", () => {
  test.each([
    ["as written", (text) => text],
    ["re-saved by an editor", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("of format 1 opens whole, %s", async (_, resave) => {
    const files = fixtures(resave);
    const game = await playHeadless(pirateDuel(), files);
    game.click("Hall of fame");
    expect(game.screen).toMatch(
      /1 +Barnacle +5 +3350 +6 of 6 ruled the seas +yo ho.*\n.*Stowaway.*slain by Anne.*\n.*Limpet.*yielded to Jack/,
    );
    game.press("escape");
    game.click("Settings");
    expect(game.screen).toMatch(/< slow >[\s\S]*< shown >[\s\S]*Parry +Z/);
    game.press("escape");
    game.click("Continue voyage");
    expect(game.screen).toMatch(
      /鄭 Morgan in port: captain 3 of 6[\s\S]*STR 11 {2}DEX 14 {2}HP 17 {2}Level 2[\s\S]*Score 442/,
    );
    await game.settle();
    expect(JSON.parse(files.get("voyage.json"))).toEqual(JSON.parse(fixtures().get("voyage.json")));
  });

  test.each([
    ["", /not JSON/],
    ['{"version": 1, "pirate": 3', /not JSON/],
    ["[]", /no version/],
    ['{"version": 1}', /is damaged \(\w+: /],
    ['{"version": 2}', /newer version/],
  ])("that reads %j is reported, kept, and no bar to playing", async (text, complaint) => {
    const files = new Map(NAMES.map((name) => [name, text]));
    const game = await playHeadless(pirateDuel({ seed: "1" }), files);
    expect(game.screen).toMatch(complaint);
    for (const name of NAMES) expect(game.screen).toContain(name);
    game.press("enter");
    game.click("Settings");
    game.press("right");
    await game.settle();
    expect(game.screen).toContain("The game cannot save, but plays on.");
    game.press("escape");
    game.click("New voyage");
    game.press("enter", "enter", "enter");
    until(game, "YOU DIED", ".");
    await game.settle();
    expect([...files.values()]).toEqual([text, text, text]);
  });

  test("settings take effect: a new key in the legend and help, the slow speed, and dice in the log", async () => {
    const files = new Map();
    const first = await playHeadless(pirateDuel(), files);
    first.click("Settings");
    first.press("left", "down", "enter", "down", "enter", "z");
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
});

describe("a voyage", () => {
  const board = async (files) => {
    const game = await playHeadless(pirateDuel(), files);
    game.click("Continue voyage");
    game.press("enter", "enter");
    game.advance(100);
    await game.settle();
    return game;
  };
  const saved = (files, name = "voyage.json") => JSON.parse(files.get(name));

  test("says that quitting is surrender, and then charges for it", async () => {
    const files = withVoyage({});
    const game = await board(files);
    game.press("q");
    expect(game.screen).toMatch(/counts as surrender. You will forfeit your[\s|]+(\S+[\s|]+)*chain/);
    game.press("enter");
    await game.settle();
    expect(saved(files)).toMatchObject({ phase: "port", attempts: 2, pirate: { armor: "leather" } });
  });

  test("costs nothing to leave before the duel has begun", async () => {
    const files = withVoyage({});
    const before = saved(files);
    const game = await playHeadless(pirateDuel(), files);
    game.click("Continue voyage");
    game.press("enter", "q", "enter");
    await game.settle();
    expect([saved(files), game.screen.includes("in port")]).toEqual([before, true]);
  });

  test("that two copies both finish gives both a place in the hall, and a death is not undone", async () => {
    const files = withVoyage({
      chest: ["cutlass"],
      pirate: { hp: 1, armor: "none", shield: false, weapons: ["cutlass"] },
    });
    const [dying, quitting] = [
      await playHeadless(pirateDuel(), files),
      await playHeadless(pirateDuel(), files),
    ];
    for (const game of [dying, quitting]) game.click("Continue voyage");
    await quitting.settle();
    dying.press("enter");
    until(dying, "YOU DIED", ".");
    await dying.settle();
    quitting.press("enter", "enter");
    quitting.advance(100);
    quitting.press("q", "enter");
    await quitting.settle();
    expect(saved(files).phase).toBe("death");
    expect(saved(files, "hall-of-fame.json").legends.slice(3)).toMatchObject([
      { fate: "death" },
      { fate: "surrender" },
    ]);
  });

  test("is won through spoils and ports to a finale and the hall of fame", async () => {
    const files = withVoyage({
      beaten: 0,
      chest: ["pistol", "chain", "shield"],
      pirate: { level: 20, hp: 132, strength: 18, weapons: ["pistol"] },
    });
    const game = await board(files);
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
    expect(saved(files, "hall-of-fame.json").legends).toHaveLength(4);
  });

  test("that ended just before a kill still reaches the hall, once", async () => {
    const files = withVoyage({ phase: "death" });
    for (let start = 0; start < 2; start++) await (await playHeadless(pirateDuel(), files)).settle();
    expect(saved(files, "hall-of-fame.json").legends.map(({ name }) => name)).toEqual([
      "Stowaway",
      "Barnacle",
      "Limpet",
      "鄭 Morgan",
    ]);
  });

  test("in one copy of the game is not overwritten by another's", async () => {
    const files = new Map();
    const copies = [await playHeadless(pirateDuel(), files), await playHeadless(pirateDuel(), files)];
    for (const [index, game] of copies.entries()) {
      game.click("New voyage");
      game.press(`${index}`, "enter", "enter");
      await game.settle();
    }
    expect(saved(files).pirate.name).toBe("0");
    expect(copies[1].screen).toContain("Another copy of the game");
  });

  test("is untouched by single duels", async () => {
    const files = fixtures();
    const game = await duel({ hp: 3 }, files);
    until(game, "YOU DIED", ".");
    await game.settle();
    expect(files).toEqual(fixtures());
  });
});
