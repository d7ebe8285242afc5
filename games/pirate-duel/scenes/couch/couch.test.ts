import { verifyRecording } from "keelson";
import { describe, expect, test } from "vitest";
import { couchKeys, KEYBOARD_NAMES, keyboardOf } from "../../content/couch-keys.ts";
import { ACTIONS, DEFAULT_SETTINGS, KEYBOARDS, usualKeys } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import { launch, until } from "../../testing/saves.ts";

const couch = (request = {}, files = undefined) => launch(files, { couch: { seed: "3", ...request } });

/** The column of each player's number on the deck. */
function columns({ screen }) {
  const deck = screen.split("\n").slice(4, 17);
  return [/1[/=!|*_]/, /2[/=!|*_]/].map((sign) => Math.max(...deck.map((row) => row.search(sign))));
}

function surrender(game, key) {
  game.press(key, "enter");
  until(game, /Rematch/);
  game.advance(1700);
}

test("two players fight it out, and go on to a rematch from the other ends with the score kept", async () => {
  const game = await couch({
    preferences: { name: "Mary", hp: 3, armor: "none", shield: false, weapons: ["cutlass"] },
  });
  const [left, right] = columns(game);
  expect([left, right]).toEqual([8, 66]);
  const duel = game.app.scene.sim;
  const [first, second] = [0, 1].map((seat) => duel.roster.inSeat(seat));
  const KEYS = { n: "w", s: "s", w: "a", e: "d", nw: "q", ne: "e", sw: "z", se: "c" };
  for (let i = 0; i < 300 && !duel.world.over; i++) {
    const [from, to] = [first, second].map((fighter) => duel.movement.position(fighter));
    game.press(duel.reaches(first, second, 1) ? "f" : (KEYS[duel.deck.way(from, to, () => false)] ?? "x"));
    game.advance(100, 10);
  }
  until(game, /Mary WINS[\s\S]*Starboard goes to the bottom[\s\S]*Mary: 1, Starboard: 0/, "f", "c", "v");
  expect(verifyRecording(game.recordings[0], RULES).result).toBe("verified");
  game.press("enter");
  expect([game.screen.includes(" 1-0 "), columns(game)]).toEqual([true, [right, left]]);
  surrender(game, "y");
  expect(game.screen).toMatch(/Starboard WINS[\s\S]*Mary surrenders[\s\S]*Mary: 1, Starboard: 1/);
});

test.each(["classic", "galleon", "cave", "wreck"])(
  "both are seen anywhere on the %s, and a feint looks like a blow",
  async (ship) => {
    const game = await couch({ ship });
    const duel = game.app.scene.sim;
    expect(Math.min(...columns(game))).toBeGreaterThan(0);
    expect(game.screen).not.toMatch(/out of sight|@|\? \./);
    game.press("r", "i");
    game.advance(100);
    expect(duel.roster.seated().map((fighter) => duel.moves.feinting(fighter))).toEqual([true, true]);
    expect([game.screen.match(/swinging/g).length, /feint(ing|\n)/i.test(game.screen)]).toEqual([2, false]);
  },
);

test("advice names the player, and their own key", async () => {
  const game = await couch({ preferences: { weapons: ["pistol", "cutlass"] } });
  game.press("g", "l");
  game.advance(100);
  expect(game.screen).toMatch(/Port: A gun cannot parry. Press V to change/);
  expect(game.screen).toMatch(/Starboard: A gun cannot parry. Press M to change/);
});

test("between duels each player changes their own name and kit, and leaving asks first", async () => {
  const game = await couch();
  surrender(game, "p");
  game.press("escape");
  game.click("Pirate 2");
  game.press(..."Bo", "enter", "down", "down", "left", "left", "escape");
  expect(game.screen).toMatch(/Port: 1, Bo: 0[\s\S]*chain, shield.* shield/);
  game.press("escape");
  expect(game.screen).toContain("Leave the match?");
  game.press("escape");
  game.click("Fight");
  expect(game.screen).toMatch(/Port .*Bo .*\n.*\n.*AC4 .*AC8/);
});

test("the title screen has it, and Esc goes straight back before any duel", async () => {
  const game = await launch();
  game.click("Couch match");
  expect(game.screen).toMatch(/Port: 0, Starboard: 0[\s\S]*> Fight[\s\S]*F attack.*K attack/);
  game.press("escape");
  expect(game.screen).toContain("PIRATE DUEL");
});

describe("the keys", () => {
  test.each(KEYBOARD_NAMES)("on %s give each player every action, and share no key", (keyboard) => {
    const settings = { ...DEFAULT_SETTINGS, keys: usualKeys(KEYBOARDS[keyboard]) };
    const { shared, players } = couchKeys(keyboardOf(settings), settings);
    const names = [shared, ...players]
      .flatMap((keys) => Object.values(keys).flat())
      .filter((name) => !name.startsWith("pad-"));
    expect([keyboardOf(settings), new Set(names).size]).toEqual([keyboard, names.length]);
    for (const own of players) expect(Object.keys({ ...own, ...shared }).sort()).toEqual(ACTIONS.toSorted());
  });

  test("have the gamepad buttons that were chosen in Settings", () => {
    const keys = { ...DEFAULT_SETTINGS.keys, attack: ["space", "pad-rt"] };
    const { players } = couchKeys("QWERTY", { ...DEFAULT_SETTINGS, keys });
    expect(players.map(({ attack }) => attack)).toEqual([
      ["f", "pad-rt"],
      ["k", "pad-rt"],
    ]);
  });
});

test("the lobby changes the ship and the traits, each without the other", async () => {
  const game = await couch();
  surrender(game, "y");
  game.press("escape", "down", "down", "down", "right");
  expect(game.screen).toMatch(/Ship +< random +>[\s\S]*Traits +< equal +>/);
  game.press("down", "right");
  expect(game.screen).toMatch(/Ship +< random +>[\s\S]*Traits +< a roll each +>/);
});
