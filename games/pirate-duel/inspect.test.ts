import { Inspector, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test, vi } from "vitest";
import { PIRATEDUEL } from "../../tools/testing/programs.ts";
import { inTerminal } from "../../tools/testing/terminal.ts";
import { RULES } from "./duel/rules.ts";
import { pirateDuel } from "./game.ts";
import { until } from "./testing/saves.ts";
import { PLAIN } from "./testing/scenario.ts";

const DOOMED = { seed: "1", setup: { captain: "blackbeard", pirate: { ...PLAIN, hp: 3 }, ship: "galleon" } };
const inspected = (opening) => playHeadless(pirateDuel(opening, { inspector: new Inspector("0") }));

function opens(game) {
  game.press("0");
  const open = game.screen.includes("checksum");
  if (open) game.press("escape");
  return open;
}

test("a duel shows its captain's tactics and its systems by name, rewinds, and still verifies", async () => {
  const game = await inspected(DOOMED);
  game.press(".");
  game.advance(6000);
  game.press("0", "tab", "space", "<", ",");
  expect(game.screen).toMatch(/Tick 299, 61 back[\s\S]*Entity #2 at tick[\s\S]*> \w+ +[\d.]+ x \d+ = /);
  game.press("space", "space");
  expect(game.screen).toMatch(/gear[\s\S]*orders[\s\S]*timer thought[\s\S]*timer fuse[\s\S]*judging/);
  game.press("escape");
  until(game, "YOU DIED", "f");
  expect(verifyRecording(game.recordings[0], RULES).result).toBe("verified");

  game.advance(2000);
  game.press("t");
  expect(opens(game)).toBe(true);
  until(game, "YOU DIED", "f");
  game.press("enter");
  expect(opens(game)).toBe(true);
});

test("there is no inspector without the flag, nor in a voyage, nor in practice from a voyage's recording", async () => {
  expect(opens(await playHeadless(pirateDuel(DOOMED)))).toBe(false);

  const duel = pirateDuel({ voyage: { seed: "1" } }, { inspector: new Inspector("0") });
  const started = vi.spyOn(duel, "start");
  const voyage = await playHeadless(duel);
  until(voyage, "Press any key to begin", "delete", "enter");
  expect(opens(voyage)).toBe(false);
  voyage.advance(1000);
  const [[app]] = started.mock.calls;
  app.takeOver(app.currentRecording(), 30);
  expect([voyage.screen.includes("Practice"), opens(voyage)]).toEqual([true, false]);
});

test("duel --inspect has it in a terminal", async () => {
  const game = inTerminal([PIRATEDUEL, "duel", "--inspect"]);
  await game.shows("0 opens the inspector");
  game.type("0>,");
  await game.shows("Tick 59, 1 back");
});
