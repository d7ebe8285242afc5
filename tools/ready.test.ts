import { chmodSync, cpSync, existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { preload } from "./testing/disks.ts";
import { POSIX, scratch, start } from "./testing/programs.ts";

const lockOf = (version) => JSON.stringify({ packages: { "node_modules/vite": { version } } });
const INSTALL = "mkdir -p node_modules/vite; cp package-lock.json node_modules/.package-lock.json";

/** A clone with one dependency, whose npm and build do little but note their calls. */
function clone() {
  const root = scratch();
  const write = (file, text) => writeFileSync(join(root, file), text);
  const calls = (file) => (existsSync(join(root, file)) ? readFileSync(join(root, file)).length : 0);
  for (const path of ["tools/ready.mjs", "tools/prepare.mjs"]) cpSync(path, join(root, path));
  write("package.json", JSON.stringify({ devDependencies: { vite: "*" } }));
  write("package-lock.json", lockOf("1"));
  write(
    "esbuild.config.mjs",
    `import fs from "node:fs";
    export const build = () => [fs.mkdirSync("dist", { recursive: true }), fs.appendFileSync("builds", "x")];`,
  );
  write("npm", `#!/bin/sh\nrm -rf node_modules; ${INSTALL}; echo >> installs\n`);
  chmodSync(join(root, "npm"), 0o755);
  return {
    root,
    write,
    installs: () => calls("installs"),
    builds: () => calls("builds"),
    ready(version) {
      const pretend = preload(`Object.defineProperty(process.versions, "node", { value: "${version}" });`);
      const env = { PATH: root + delimiter + process.env.PATH, npm_lifecycle_event: "start" };
      return start(process.execPath, [...pretend, join(root, "tools/ready.mjs")], { env }).done;
    },
  };
}

test.each(["18.20.4", "20.9.0", "20.12.2", "20.18.3", "21.7.3", "22.11.0"])(
  "Node %s is refused with a one-line message",
  async (version) => {
    const { ready, installs } = clone();
    expect(await ready(version)).toMatchObject({
      code: 1,
      stderr: `Keelson needs Node 20.19 or a later 20, or 22.12 or later. This is ${version}: please upgrade.\n`,
    });
    expect(installs()).toBe(0);
  },
);

test.runIf(POSIX)("each new Node installs again, once", async () => {
  const { ready, installs } = clone();
  const counts = [];
  for (const version of ["20.19.0", "20.19.0", "22.12.0", "24.0.0", "24.0.1"]) {
    expect((await ready(version)).code).toBe(0);
    counts.push(installs());
  }
  expect(counts).toEqual([1, 1, 2, 3, 3]);
});

test.runIf(POSIX).each([
  ["", 0],
  ["throw new Error('Cannot find native binding')", 1],
])("what was installed by hand is kept only if it loads (%#)", async (vite, expected) => {
  const { root, ready, installs } = clone();
  await start("sh", ["-c", INSTALL], { cwd: root }).done;
  writeFileSync(join(root, "node_modules/vite/index.js"), vite);
  await ready("22.12.0");
  expect(installs()).toBe(expected);
});

test.runIf(POSIX).each([1990, 2090])(
  "files dated %i install and build once for each change",
  async (year) => {
    const { root, write, ready, installs, builds } = clone();
    const counts = [];
    for (const [file, text] of [
      ["package-lock.json", lockOf("1")],
      ["package-lock.json", lockOf("1")],
      ["tools/game.mjs", "1"],
      ["tools/game.mjs", "2"],
      ["package-lock.json", lockOf("2")],
    ]) {
      write(file, text);
      utimesSync(join(root, file), new Date(year, 0), new Date(year, 0));
      await ready("22.12.0");
      counts.push(`${installs()} ${builds()}`);
    }
    expect(counts).toEqual(["1 1", "1 1", "1 2", "1 3", "2 4"]);
  },
);

test("the stated minimum is that of vite, the most demanding dependency, and the README and the check agree", () => {
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(engines.node).toBe(packages["node_modules/vite"].engines.node);
  for (const version of engines.node.match(/\d+\.\d+/g))
    for (const file of ["README.md", "tools/ready.mjs"])
      expect(readFileSync(file, "utf8")).toContain(version);
});
