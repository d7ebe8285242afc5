// Where a project may go, and how to leave no trace there.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, delimiter, dirname, join, sep } from "node:path";

/** npm puts a project's path in PATH, and vitest reads it as a URL. */
const UNFIT = [delimiter, "#", "?", "%", "\\"].filter((sign) => sign !== sep);

/** @param {string} path @returns {string} With links followed, as far as it exists. */
function real(path) {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(real(dirname(path)), basename(path));
}

/** @param {string} path @returns {string[]} It and its parents, as far as they do not exist. */
function missing(path) {
  return existsSync(path) || dirname(path) === path ? [] : [path, ...missing(dirname(path))];
}

/** @param {string} path @param {string} parent */
export function within(path, parent) {
  return (real(path) + sep).startsWith(real(parent) + sep);
}

/** Throws unless a project can be made in `folder`. @param {string} folder @param {string} clone */
export function checkFolder(folder, clone) {
  const first = missing(folder).at(-1);
  if (first && !statSync(dirname(first)).isDirectory()) throw new Error("Part of its path is a file.");
  if (lstatSync(folder, { throwIfNoEntry: false })) {
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw new Error("It is a file, not a folder.");
    if (readdirSync(folder).length > 0) throw new Error("It is not empty. Choose a new or empty folder.");
  }
  // The first two are wiped by a build or an install, and the last would be copied into itself.
  const used = ["dist", "node_modules", "games/crypt"].find((used) => within(folder, join(clone, used)));
  if (used) throw new Error(`Keelson needs its ${used} folder for itself. Choose one outside the clone.`);
  const sign = UNFIT.find((sign) => real(folder).includes(sign));
  if (sign) throw new Error(`npm test cannot run in a project with "${sign}" in its path. Choose another.`);
}

/** Makes an empty or missing folder ready. @param {string} folder @returns {() => void} The way back. */
export function claimFolder(folder) {
  const made = missing(folder);
  mkdirSync(folder, { recursive: true });
  return () => {
    for (const entry of readdirSync(folder))
      rmSync(join(folder, entry), { recursive: true, force: true, maxRetries: 5 });
    // A parent may have been put to another use meanwhile.
    for (const path of made) if (readdirSync(path).length === 0) rmdirSync(path);
  };
}
