// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
// It is plain JavaScript because it runs before anything is installed, and it prints only to stderr.
// It compares file contents, because a wrong clock or an unpacked archive makes dates unreliable.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const NODE_STAMP = "node_modules/.keelson-node";
// No package depends on Node's patch version.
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

/** npm silently skips native packages that do not support the running version of Node. */
function installedForThisNode() {
  if (existsSync(NODE_STAMP)) return read(NODE_STAMP) === NODE;
  // No stamp means a manual install. Check that vite loads, since it needs the newest Node.
  return spawnSync(process.execPath, ["--input-type=module", "-e", 'import "vite"']).status === 0;
}

/** @param {string} path @returns {string[]} The file, or every file under the folder. */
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

const { force } = parseArgs({ options: { force: { type: "boolean" } } }).values;
const sources = hashOfSources();
if (force || read(BUILD_STAMP) !== sources) {
  const { build } = await import("../esbuild.config.mjs");
  await build();
  // A build empties dist/ first, so the stamp also shows that the build finished.
  writeFileSync(BUILD_STAMP, sources);
}
