import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";

/** The environment without npm's variables, which would point an inner npm back at this checkout. */
const OUTSIDE_NPM = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|VITEST)/i.test(name),
  ),
);
// Also keep this checkout's tools off the PATH.
OUTSIDE_NPM.PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.endsWith(".bin"))
  .join(delimiter);

/** Makes a temporary folder for a whole test file, and a shell whose games keep their data in it. */
export function sandbox() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "keelson-package-")));
  afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }), 60_000);
  const env = { ...OUTSIDE_NPM, KEELSON_HOME: root, NO_COLOR: "1", npm_config_prefer_offline: "true" };
  function sh(cwd, command, settings = {}) {
    try {
      return execSync(command, { cwd, env: { ...env, ...settings }, encoding: "utf8", stdio: "pipe" });
    } catch (error) {
      throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`);
    }
  }
  return { root, sh };
}

/** These only check the code, and would double the time that each install takes. */
const CHECKERS = /biome|arethetypes|publint|knip|playwright|puppeteer|node-pty|xterm|fast-check|vitest/;

/** Copies the checkout as a fresh clone, since installing or building in place would break other tests. */
export function copyCheckout(to) {
  cpSync(".", to, { recursive: true, filter: (path) => !/^(dist|\.git)$|node_modules$/.test(path) });
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of Object.keys(manifest.devDependencies))
    if (CHECKERS.test(name)) delete manifest.devDependencies[name];
  writeFileSync(join(to, "package.json"), JSON.stringify(manifest));
}
