// Follows the contributors' guide on a copy of the game: a new trinket, and a new hazard.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { expect, test } from "vitest";
import { bundle, node, scratch } from "../../../tools/testing/programs.ts";

const guide = readFileSync("docs/contributing.md", "utf8");

/** Applies the code blocks under `heading` to a copy of the game. Returns the copy, and the files that they name. */
async function follow(heading) {
  const root = scratch();
  const game = join(root, "games/pirate-duel");
  cpSync("games/pirate-duel", game, { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const section = guide.split(/^## /m).find((text) => text.startsWith(heading));
  const blocks = [...section.matchAll(/^```(ts|diff) (\S+)\n([\s\S]*?)^```/gm)];
  for (const [, kind, file, code] of blocks) {
    const path = join(game, file);
    writeFileSync(path, kind === "ts" ? code : patched(readFileSync(path, "utf8"), code));
  }
  const config = {
    extends: resolve("tsconfig.json"),
    compilerOptions: { rootDir: parse(root).root },
    include: [resolve("engine/**/*.d.ts")],
  };
  writeFileSync(
    join(root, "tsconfig.json"),
    JSON.stringify({ ...config, files: [join(game, "duel/rules.ts")] }),
  );
  expect((await node(resolve("node_modules/typescript/bin/tsc"), ["-p", root])).stdout).toBe("");
  return { game, files: [...new Set(blocks.map(([, , file]) => file))] };
}

function patched(text, diff) {
  const before = diff.replace(/^\+.*\n/gm, "").replace(/^ /gm, "");
  expect(text).toContain(before);
  return text.replace(before, () => diff.replace(/^[ +]/gm, ""));
}

/** Plays a duel against Calico Jack from the copy's own screens. `script` has `host` and `duel`, and prints JSON. */
async function play(game, setup, script) {
  const from = (file) => JSON.stringify(join(game, file));
  const program = bundle(`
    import { syncTest } from "keelson";
    import { playHeadless } from "keelson/headless";
    import { RULES } from ${from("duel/rules.ts")};
    import { pirateDuel } from ${from("game.ts")};
    import { PLAIN } from ${from("testing/scenario.ts")};
    const setup = { pirate: PLAIN, captain: "calico-jack", ...${JSON.stringify(setup)} };
    let duel;
    const start = RULES.start;
    RULES.start = (...args) => (duel = start(...args));
    const host = await playHeadless(pirateDuel({ seed: "1", setup }));
    host.press("enter");
    ${script}`);
  const { stdout, stderr } = await node(program);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("a new trinket is one entry in one file", async () => {
  const { game, files } = await follow("Add a trinket");
  const script = `
    const gaps = [];
    for (const _ of [1, 2, 3]) {
      const { x, y } = duel.movement.position(1);
      duel.movement.place(2, { x: x - 1, y });
      duel.combat.damage(1, 1, 2);
      gaps.push(x - duel.movement.position(2).x);
    }
    host.advance(20);
    console.log(JSON.stringify({ gaps, screen: host.screen }));`;
  const [without, wearing] = await Promise.all(
    [[], ["spiked belt"]].map((trinkets) => play(game, { trinkets }, script)),
  );
  expect([files, without.gaps, wearing.gaps]).toEqual([["trinkets/trinkets.ts"], [1, 1, 1], [2, 2, 1]]);
  expect(wearing.screen).toContain("Your spiked belt drives the foe back.");
});

test("a new hazard is one file and one entry in the list, and is shown, told and saved", async () => {
  const { game, files } = await follow("Add a hazard");
  const script = `
    const screens = [];
    duel.world.remove(2, duel.world.componentsOf(2).find(({ name }) => name === "mind"));
    for (const tick of [610, 700]) {
      while (duel.world.tick < tick) host.advance(50, 20);
      screens.push(host.screen);
    }
    console.log(JSON.stringify({ screens, sync: syncTest(RULES, { seed: "1", setup, ticks: 720 }).result }));`;
  const { screens, sync } = await play(game, {}, script);
  expect([files, sync]).toEqual([["rules/hazards/spars.ts", "duel/plugins.ts"], "in-sync"]);
  expect(screens).toEqual([
    expect.stringContaining("MOVE!"),
    expect.stringMatching(/A falling spar hits you for \d!/),
  ]);
});
