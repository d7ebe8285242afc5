// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
// It is plain JavaScript because it runs before anything is installed, and it prints only to stderr.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path @returns {number} When it, or anything in it, last changed; 0 if it is missing. */
function changed(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changed(join(path, name))));
}

const STAMP = "node_modules/.keelson-node";
// No package is choosy about the last number of the version.
const NODE = `${process.versions.node.replace(/\.\d+$/, "")} ${process.platform} ${process.arch}`;
const stamp = () => (existsSync(STAMP) ? readFileSync(STAMP, "utf8") : undefined);

/** npm leaves out the native parts that do not suit the Node which runs it, and says nothing. */
function installedForThisNode() {
  if (stamp() !== undefined) return stamp() === NODE;
  // Installed by hand, with whatever Node. vite is the choosiest, and will not load without its part.
  return spawnSync(process.execPath, ["--input-type=module", "-e", 'import "vite"']).status === 0;
}

const installing = process.env.npm_lifecycle_event === "prepare";
const behind = changed("package-lock.json") > changed("node_modules/.package-lock.json") + 1000;
if (!installing && (behind || !existsSync("node_modules/esbuild") || !installedForThisNode())) {
  console.error("Installing dependencies...");
  // No dependency needs its install script. The shell is for Windows, where npm is a batch file.
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
try {
  if (!installing && stamp() !== NODE) writeFileSync(STAMP, NODE);
} catch {
  // A read-only checkout can still run what is built.
}

const SOURCES = [
  "engine",
  "games",
  "bench",
  "tools",
  "package.json",
  "package-lock.json",
  "esbuild.config.mjs",
];
// The notices are written last, so they also show that a build finished.
if (process.argv.includes("--force") || Math.max(...SOURCES.map(changed)) > changed("dist/NOTICES.txt")) {
  const { build } = await import("../esbuild.config.mjs");
  await build();
}
