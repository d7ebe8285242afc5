import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { node, scratch } from "./testing/programs.ts";

/** What the project's linter says of `files`, as "path:line" for each error. */
async function lint(files) {
  const root = scratch();
  for (const path of ["biome.json", "tools/simulation.grit", "tools/folder-order.grit"])
    cpSync(path, join(root, path));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const flags = ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = await node(resolve("node_modules/@biomejs/biome/bin/biome"), flags, { cwd: root });
  const errors = stdout
    .replaceAll("\\", "/")
    .matchAll(/^::error .*?file=.*?((?:engine|games)\/.*?),line=(\d+)/gm);
  return new Set(Array.from(errors, ([, path, line]) => `${path}:${line}`));
}

const BANNED = [
  "Math.random()",
  "Date.now()",
  "new Date()",
  "performance.now()",
  "setTimeout",
  ..."sin cos tan exp log atan2 hypot cbrt".split(" ").map((name) => `Math.${name}`),
  "Math.pow",
  "1.5 ** 0.3",
  "(a0.x **= 0.3)",
];

test("simulation code cannot use chance, clocks or maths that differs between engines, though a view can", async () => {
  const text = [...BANNED, "Math.sqrt(Math.round(2 * 3))"]
    .map((use, i) => `export const a${i} = ${use};`)
    .join("\n");
  const paths = [
    "engine/ecs/a.ts",
    "engine/grid/a.ts",
    "games/pirate-duel/duel/mind/a.ts",
    "games/crypt/crypt.ts",
  ];
  const view = { "games/crypt/view.ts": "export const a = Math.sin(Math.random());" };
  expect(await lint({ ...Object.fromEntries(paths.map((path) => [path, text])), ...view })).toEqual(
    new Set(paths.flatMap((path) => BANNED.map((_, i) => `${path}:${i + 1}`))),
  );
});

test("no files import in a circle, even for types", async () => {
  const file = (name, other) =>
    `import type { ${other} } from "./${other}.ts";\nexport type ${name} = { next: ${other} };`;
  const files = ["engine/ui", "games/crypt"].flatMap((folder) => [
    [`${folder}/A.ts`, file("A", "B")],
    [`${folder}/B.ts`, file("B", "A")],
  ]);
  expect(await lint(Object.fromEntries(files))).toEqual(new Set(files.map(([path]) => `${path}:1`)));
});

test("an engine folder imports only from the folders below it, even for types", async () => {
  const allowed = [
    ["engine/sim/a.ts", "../ecs/b.ts"],
    ["engine/runtime/a.ts", "../devtools/viewer/b.ts"],
    ["engine/hosts/browser/input/a.ts", "../page.ts"],
    ["engine/ui/a.test.ts", "../runtime/b.ts"],
  ];
  const refused = [
    ["engine/util/a.ts", "../snapshot/b.ts"],
    ["engine/snapshot/a.ts", "../ecs/b.ts"],
    ["engine/ecs/a.ts", "../sim/b.ts"],
    ["engine/combat/a.ts", "../grid/b.ts"],
    ["engine/ui/a.ts", "../runtime/b.ts"],
    ["engine/devtools/viewer/a.ts", "../../runtime/b.ts"],
    ["engine/hosts/node/a.ts", "../../index.ts"],
    ["engine/hosts/node/c.ts", "keelson"],
    ["engine/net/a.ts", "../../games/crypt/b.ts"],
    ["games/crypt/a.ts", "../../engine/ui/b.ts"],
  ];
  const files = [...allowed, ...refused].map(([path, from]) => [
    path,
    `import type { B } from "${from}";\nexport type A = B;`,
  ]);
  expect(await lint(Object.fromEntries(files))).toEqual(new Set(refused.map(([path]) => `${path}:1`)));
});

test("every engine folder has a place in the order", () => {
  const order = readFileSync("tools/folder-order.grit", "utf8");
  const folders = readdirSync("engine").filter((name) => !name.includes(".") && name !== "testing");
  expect(folders.filter((name) => !order.includes(` ${name} `))).toEqual([]);
});
