import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { component, oneOf, World } from "keelson";
import { keepSave, upgradeTest } from "keelson/node";
import { expect, test } from "vitest";
import { scratch } from "../../../tools/testing/programs.ts";
import { migrateRun } from "../../saves/migration/migrate.ts";
import { packRun, unpackRun } from "../../saves/stored-run.ts";

function rules({ version = 1, kind = "rat", migrations, system = () => {}, build = () => {} } = {}) {
  const Pest = component("kept pest", { kind: oneOf([kind]) });
  const start = (seed) => {
    const world = new World(seed, 9);
    world.name(world.spawn(Pest), "pest");
    world.store(Pest);
    build(world);
    world.schedule(() => system(world));
    return { world };
  };
  return { name: "kept", version, commands: [], migrations, start };
}

const keep = (game, folder) => keepSave(game, folder, { seed: "s", setup: null });

test("an upgrade test names each save that an update breaks, and the migration that it needs", () => {
  const folder = join(scratch(), "saves");
  expect(upgradeTest(rules(), folder)).toMatchObject({
    result: "fails",
    message: expect.stringContaining("no save"),
  });
  expect([1, 1, 2].map((version) => basename(keep(rules({ version }), folder)))).toEqual([
    "v1.json",
    "v1-2.json",
    "v2.json",
  ]);
  expect(upgradeTest(rules({ version: 2 }), folder).result).toBe("opens");

  const { result, message } = upgradeTest(rules({ version: 2, kind: "mouse" }), folder);
  expect(result).toBe("fails");
  expect(message).toMatch(/v1.json: .*kind cannot be "rat".*\n.*from version 1.*migrations\[2\]/);
  expect(message).toMatch(/v2.json: .*\n.*raise rules.version to 3.*migrations\[3\]/);
  const migrations = { 3: (save) => save.renameValue("kept pest", "kind", "rat", "mouse") };
  expect(upgradeTest(rules({ version: 3, kind: "mouse", migrations }), folder).result).toBe("opens");
});

test("it plays on from each save, and reports a component that the game has lost, and a damaged file", () => {
  const folder = scratch();
  const path = keep(rules(), folder);
  const system = (world) => world.tick === 700 && world.despawn(world.named("boss"));
  expect(upgradeTest(rules({ system }), folder).message).toContain(
    "It opens, but the game throws at tick 700",
  );

  const migrations = { 2: (save) => save.add(1, "kept forgotten", { forgottenAt: 1 }) };
  const { snapshot } = migrateRun(
    rules({ version: 2, migrations }),
    unpackRun(JSON.parse(readFileSync(path, "utf8")).run),
  );
  writeFileSync(path, JSON.stringify({ run: packRun({ seed: "s", setup: null, blocks: [snapshot] }, 1) }));
  writeFileSync(join(folder, "cut.json"), "{");
  expect(upgradeTest(rules(), folder).message).toMatch(
    /cut.json is damaged[\s\S]*component "kept forgotten"/,
  );
});

test("it reports a lost timer that the kept save does not use, until there is a migration", () => {
  const folder = scratch();
  keep(rules({ build: (world) => world.timer("burning") }), folder);
  const build = (world) => world.timer("blaze");
  expect(upgradeTest(rules({ build, version: 2 }), folder).message).toContain("may hold: timer burning.");
  const migrations = { 2: (save) => save.rename(save.timers, "burning", "blaze") };
  expect(upgradeTest(rules({ build, version: 2, migrations }), folder).result).toBe("opens");
});

test("it reports an entity that the set-up now names, until a migration adds it or does without", () => {
  const folder = scratch();
  keep(rules(), folder);
  const build = (world) => world.name(world.spawn(), "clock");
  const add = (save) => Object.assign(save.names, { clock: save.spawn() });
  const messages = [undefined, () => {}, add, (save) => save.acceptSetup()].map(
    (step) => upgradeTest(rules({ build, version: 2, migrations: step && { 2: step } }), folder).message,
  );
  expect(messages.map((text) => text.includes('now makes: an entity named "clock"'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("a kept save is of a run that is not over", () => {
  const folder = scratch();
  const game = rules({ system: (world) => world.tick === 99 && world.finish() });
  const { world } = game.start("s");
  world.restore(unpackRun(JSON.parse(readFileSync(keep(game, folder), "utf8")).run).snapshot);
  expect([world.tick, world.over]).toEqual([50, false]);
});
