import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { node, PIRATEDUEL, POSIX, scratch, sleep } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";

const play = (args = [], options = {}) => inTerminal([PIRATEDUEL, ...args], options);
const saved = (home, name) => JSON.parse(readFileSync(join(home, "pirate-duel", name), "utf8"));

test("from the title to an ending, through a resize, and on to its recording", async () => {
  const game = play(["--seed", "5"]);
  await game.shows("PIRATE DUEL");
  game.type("\r鄭一嫂\r\r");
  await game.shows(/鄭一嫂 {11}\[#+\][\s\S]*Press any key to begin/);
  expect(game.emulator.buffer.active.getLine(0).getCell(41).getChars()).toBe("C");
  game.type("\x1b[A");
  await game.shows('Jack: "');

  game.resize(60, 20);
  await game.shows(/too small[\s\S]*60x20.*80x24/);
  game.resize(100, 30);
  await game.shows(/^ {11}鄭一嫂[\s\S]*Paused: the window was too small/m);

  game.type("x");
  await game.shows("Surrender?");
  game.type("\r");
  await game.shows(/YOU SURRENDERED[\s\S]*Seed: 5/);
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

test("NO_COLOR gives the same picture with no colour, and a name stays text", async () => {
  const args = ["duel", "--seed", "1", "--name", "\x1b]0;hi\x07%c{red}"];
  const [colored, plain] = [play(args), play(args, { env: { NO_COLOR: "1" } })];
  for (const game of [colored, plain]) await game.shows(/\?\]0;hi\?%c\{red\}[\s\S]*Q quit/);
  const trimmed = ({ screen }) => screen.replace(/ +$/gm, "");
  expect(trimmed(plain)).toBe(trimmed(colored));
  expect([colored.output.includes(";5;"), plain.output.includes(";5;")]).toEqual([true, false]);
});

describe("a voyage", () => {
  async function embark(home, name, options = {}) {
    const game = inTerminal(options.args ?? [PIRATEDUEL, "--seed", "5"], { env: { KEELSON_HOME: home } });
    await game.shows("PIRATE DUEL");
    game.type(`s\r${name}\r\r`);
    return game;
  }

  test("continues in a new process, where a kill in mid-duel has counted as surrender", async () => {
    const home = scratch();
    const first = await embark(home, "Morgan");
    await first.shows("counts as surrender");
    first.type("\x1b");
    await first.shows("Continue voyage");
    first.type("q");
    await first.exited;

    const second = play([], { env: { KEELSON_HOME: home } });
    await second.shows("Continue voyage");
    second.type("s\r\r\r");
    await vi.waitFor(() => expect(saved(home, "voyage.json").phase).toBe("duel"), 20_000);
    second.pty.kill("SIGKILL");

    const third = play([], { env: { KEELSON_HOME: home } });
    await third.shows("Continue voyage");
    third.type("s\r");
    await third.shows(/Morgan in port[\s\S]*You left in mid-duel[\s\S]*chain/);
  });

  test("survives a kill half-way through a save", async () => {
    const home = scratch();
    mkdirSync(join(home, "pirate-duel"));
    copyFileSync(
      new URL("../voyage/fixtures/v1/voyage.json", import.meta.url),
      join(home, "pirate-duel/voyage.json"),
    );
    writeFileSync(
      join(home, "assassin.cjs"),
      `const fs = require("fs");
      fs.writeFileSync = (file, data) => (fs.writeSync(file, data.slice(0, 40)), process.kill(process.pid, "SIGKILL"));
      require("module").syncBuiltinESMExports();`,
    );
    const victim = inTerminal(["-r", join(home, "assassin.cjs"), PIRATEDUEL], {
      env: { KEELSON_HOME: home },
    });
    await victim.shows("Continue voyage");
    victim.type("s\rs\x1b[C");
    await victim.exited;
    expect(existsSync(join(home, "pirate-duel/.keelson-lock"))).toBe(true);

    const next = play([], { env: { KEELSON_HOME: home } });
    await next.shows("Continue voyage");
    next.type("s\rs\x1b[D");
    await vi.waitFor(
      () => expect(saved(home, "voyage.json")).toMatchObject({ score: 442, pirate: { armor: "leather" } }),
      20_000,
    );
    expect(readdirSync(join(home, "pirate-duel")).filter((name) => name !== ".keelson-lock")).toEqual([
      "voyage.json",
    ]);
  });

  test("in each of two running copies reaches the hall of fame", async () => {
    const home = scratch();
    const copies = [
      play(["--seed", "5"], { env: { KEELSON_HOME: home } }),
      play(["--seed", "5"], { env: { KEELSON_HOME: home } }),
    ];
    for (const game of copies) await game.shows("PIRATE DUEL");
    // Two surrenders cost the chain and the pistol, and the third ends the voyage.
    for (const [index, game] of copies.entries()) game.type(`s\rcopy${index}\r\r`);
    const surrender = async (game) => {
      game.type("\r ");
      await game.shows(/swinging|next blow/);
      game.type("q\r\r");
      await game.shows(/in port|HERE ENDS/);
    };
    for (let round = 0; round < 3; round++) await Promise.all(copies.map(surrender));
    const names = () => saved(home, "hall-of-fame.json").legends.map(({ name }) => name);
    await vi.waitFor(() => expect(names().sort()).toEqual(["copy0", "copy1"]), 20_000);
  });

  test.runIf(POSIX)("on a read-only disk says that it cannot save, and plays on", async () => {
    const home = scratch();
    copyFileSync(PIRATEDUEL, join(home, "game.mjs"));
    chmodSync(home, 0o555);
    const demote = `if (process.getuid() === 0) process.setuid(65534); import(${JSON.stringify(join(home, "game.mjs"))})`;
    const game = await embark(home, "Morgan", { args: ["-e", demote] });
    await game.shows(/cannot save, but plays on[\s\S]*permission/);
    game.type("\r");
    await game.shows("Space attack");
    chmodSync(home, 0o755);
  });
});
