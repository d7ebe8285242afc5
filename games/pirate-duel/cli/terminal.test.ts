import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { node, PIRATEDUEL, POSIX, sleep } from "../../../tools/testing/programs.ts";
import { ENTER, inTerminal } from "../../../tools/testing/terminal.ts";

const play = (args = [], options = {}) => inTerminal([PIRATEDUEL, ...args], options);

test("from the title to an ending, through a resize, and on to its recording", async () => {
  const game = play(["--seed", "5"]);
  await game.shows("PIRATE DUEL");
  game.type(`\r鄭一嫂\r${ENTER}`);
  await game.shows(/鄭一嫂 {11}\[#+\][\s\S]*Press any key to begin/);
  expect(game.emulator.buffer.active.getLine(0).getCell(41).getChars()).toBe("C");
  game.type("\x1b[A");
  await game.shows('Jack: "');

  game.resize(60, 20);
  await game.shows(/too small[\s\S]*60x20.*40x21/);
  game.resize(100, 30);
  await game.shows(/^ {11}鄭一嫂[\s\S]*Paused: the window was too small/m);

  game.type("x");
  await game.shows("Surrender?");
  game.type("\r");
  await game.shows(/YOU SURRENDERED[\s\S]*Seed: 5/);
  // C feints too, so it is ignored until the player can have seen the ending.
  await sleep(600);
  game.type("c");
  await game.shows("Recording saved as");
  game.type("q");
  expect([(await game.exited).exitCode, game.restored]).toEqual([0, true]);

  const [recent, kept] = ["recent", "kept"]
    .map((name) => join(game.home, "pirate-duel", name))
    .map((folder) => join(folder, readdirSync(folder)[0]));
  expect(readFileSync(recent)).toEqual(readFileSync(kept));
  expect(await node(PIRATEDUEL, ["replay", kept, "--verify"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Verified"),
  });
  const replay = play(["replay", kept]);
  await replay.shows("You call for quarter");
  replay.type("q");
  expect([(await replay.exited).exitCode, replay.restored]).toEqual([0, true]);
});

test.each([
  ["quitting", (game) => game.type("q\r"), { exitCode: 0, signal: 0 }],
  ...(POSIX
    ? [
        ["Ctrl-C", (game) => game.type("\x03"), { signal: 2 }],
        ["SIGTERM", (game) => game.pty.kill("SIGTERM"), { signal: 15 }],
        ["SIGUSR2", (game) => game.pty.kill("SIGUSR2"), { signal: constants.signals.SIGUSR2 }],
        ["SIGHUP", (game) => game.pty.kill("SIGHUP"), { signal: 1 }],
      ]
    : []),
])("%s restores the terminal", async (_, leave, exit) => {
  const game = play(["duel"]);
  await game.shows("to begin");
  expect(game.restored).toBe(false);
  leave(game);
  expect(await game.exited).toMatchObject(exit);
  expect([game.restored, game.screen.trim()]).toEqual([true, ""]);
});

test("a pasted name is text, and one in half-width kana keeps its letters and its width", async () => {
  const game = play([], { env: { COLORTERM: "truecolor" } });
  await game.shows("PIRATE DUEL");
  game.type("\r\x1b[200~ｶﾞﾝﾀﾞﾑ\r\rx\r\x1b[201~");
  await game.shows(/Name +ｶﾞﾝﾀﾞﾑ x _/);
  game.type(`\r${ENTER}`);
  await game.shows(/^ ｶﾞﾝﾀﾞﾑ x {9}\[#+\][\s\S]*to begin/);
  expect(game.emulator.buffer.active.getLine(0).getCell(1).getFgColor()).toBe(0x5fffff);
});

test("REDUCE_MOTION stops the waves on the title screen", async () => {
  const games = [play(), play([], { env: { REDUCE_MOTION: "1" } })];
  for (const game of games) await game.shows("Enter confirms");
  const before = games.map(({ screen }) => screen);
  await sleep(1200);
  expect(games.map(({ screen }, i) => screen === before[i])).toEqual([false, true]);
});

test("NO_COLOR gives the same picture with no colour, and a name stays text", async () => {
  const args = ["duel", "--seed", "1", "--name", "\x1b]0;hi\x07%c{red}"];
  const [colored, plain] = [play(args), play(args, { env: { NO_COLOR: "1" } })];
  for (const game of [colored, plain]) await game.shows(/\?\]0;hi\?%c\{red\}[\s\S]*Q quit/);
  const trimmed = ({ screen }) => screen.replace(/ +$/gm, "");
  expect(trimmed(plain)).toBe(trimmed(colored));
  expect([colored.output.includes(";5;"), plain.output.includes(";5;")]).toEqual([true, false]);
});
