import { execFileSync } from "node:child_process";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { POSIX } from "../../../../tools/testing/programs.ts";
import { DEFAULT_SETTINGS } from "../../content/settings.ts";
import { pirateDuel } from "../../game.ts";
import { finaleScene } from "./finale.ts";

const ENTRY = { name: "Mary", level: 3, score: 9, beaten: 0, fate: "death", rank: 2 };

/** The command as a player selects it: from its first word, through each row that ends in a backslash. */
async function selectCommand(seed, width, height) {
  const start = (app) => app.go(finaleScene(app, DEFAULT_SETTINGS, { ...ENTRY, seed }, [], () => {}));
  const game = await playHeadless({ ...pirateDuel(), start });
  game.resize(width, height);
  const [, framed, bare] = game.screen.match(/\| +(pirateduel[^|]*)\||^(pirateduel(?:.*\\\n)*.*)/m);
  return framed ?? bare;
}

test.runIf(POSIX).each([
  [40, 21],
  [80, 24],
  [200, 55],
])("at %ix%i a shell reads the command that is shown as the same voyage", async (width, height) => {
  for (const seed of [
    "7",
    "x".repeat(40),
    "it's a  $(long) seed, and that's the way of it",
    "海賊".repeat(45),
  ]) {
    const command = await selectCommand(seed, width, height);
    const script = `pirateduel() { printf '%s\\n' "$@"; }\n${command}`;
    expect(String(execFileSync("sh", ["-c", script]))).toBe(`voyage\n--rank\n2\n--seed\n${seed}\n`);
  }
});
