// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
// It is plain JavaScript because it runs before anything is installed, and it prints only to stderr.
// It compares contents and never dates, which a wrong clock or an unpacked archive can put in any order.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const NODE_STAMP = "node_modules/.keelson-node";
// No package is choosy about the last number of the version.
const NODE = `${process.versions.node.replace(/\.\d+$/, "")} ${process.platform} ${process.arch}`;
// No dependency needs its install script. The other flags undo what an outer npm, such as
// `npm pack --dry-run`, passes down in the environment.
const INSTALL =
  "npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund --no-dry-run --no-json --no-global";

const BUILD_STAMP = "dist/.sources";
const SOURCES = [
  "engine",
  "games",
  "bench",
  "tools",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "esbuild.config.mjs",
];

/** @param {string} path */
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/** @param {string} lockfile @returns {Record<string, { version?: string } | undefined>} */
const packagesIn = (lockfile) => JSON.parse(read(lockfile) ?? "{}").packages ?? {};

/** Whether every dependency is installed, and every installed package has its locked version. */
function installedAsLocked() {
  const locked = packagesIn("package-lock.json");
  const installed = packagesIn("node_modules/.package-lock.json");
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const direct = Object.keys({ ...dependencies, ...devDependencies }).map((name) => `node_modules/${name}`);
  return (
    direct.every((path) => installed[path] && existsSync(path)) &&
    Object.keys(installed).every((path) => !locked[path] || locked[path].version === installed[path]?.version)
  );
}

/** npm leaves out the native parts that do not suit the Node which runs it, and says nothing. */
function installedForThisNode() {
  if (existsSync(NODE_STAMP)) return read(NODE_STAMP) === NODE;
  // Installed by hand, with whatever Node. vite is the choosiest, and will not load without its part.
  return spawnSync(process.execPath, ["--input-type=module", "-e", 'import "vite"']).status === 0;
}

/** @param {string} path @returns {string[]} It, or the files in it. */
function filesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  const names = readdirSync(path).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

function hashOfSources() {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(filesIn)) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest("hex");
}

if (!installedAsLocked() || !installedForThisNode()) {
  console.error("Installing dependencies...");
  // The shell is for Windows, where npm is a batch file.
  const { status } = spawnSync(INSTALL, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
try {
  if (read(NODE_STAMP) !== NODE) writeFileSync(NODE_STAMP, NODE);
} catch {
  // A read-only checkout can still run what is built.
}

const sources = hashOfSources();
if (process.argv.includes("--force") || read(BUILD_STAMP) !== sources) {
  const { build } = await import("../esbuild.config.mjs");
  await build();
  // A build empties dist/ first, so this also shows that it finished.
  writeFileSync(BUILD_STAMP, sources);
}
