// Checks and creates a new project's folder, and removes it again after a failure.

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

/** Characters that break a project: npm puts a project's path in PATH, and vitest reads it as a URL. */
const FORBIDDEN = [delimiter, "#", "?", "%", "\\"].filter((sign) => sign !== sep);

/** What a new repository, an editor or a file manager leaves in a folder that is otherwise empty. All are kept. */
const HARMLESS =
  /^(\.git(hub|ignore|attributes|keep)?|\.editorconfig|\.vscode|\.idea|\.DS_Store|Thumbs\.db|desktop\.ini|(README|LICEN[SC]E)(\.md|\.txt)?)$/i;

/** @param {string} path @returns {string} The path, with links resolved in the part that exists. */
function realPath(path) {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** @param {string} path @returns {string[]} The path and its parents that do not exist yet. */
function missingFolders(path) {
  return existsSync(path) || dirname(path) === path ? [] : [path, ...missingFolders(dirname(path))];
}

/** @param {string} path @param {string} parent */
export function within(path, parent) {
  return (realPath(path) + sep).startsWith(realPath(parent) + sep);
}

/** Throws unless a project can be made in `folder`. @param {string} folder @param {string} clone */
export function checkFolder(folder, clone) {
  const first = missingFolders(folder).at(-1);
  if (first && !statSync(dirname(first)).isDirectory()) throw new Error("Part of its path is a file.");
  if (lstatSync(folder, { throwIfNoEntry: false })) {
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw new Error("It is a file, not a folder.");
    const other = readdirSync(folder).find((entry) => !HARMLESS.test(entry));
    if (other) throw new Error(`It is not empty: it has ${other}. Choose a new or empty folder.`);
  }
  // The first two are wiped by a build or an install, and the last would be copied into itself.
  const used = ["dist", "node_modules", "games/crypt"].find((used) => within(folder, join(clone, used)));
  if (used) throw new Error(`Keelson needs its ${used} folder for itself. Choose one outside the clone.`);
  const sign = FORBIDDEN.find((sign) => realPath(folder).includes(sign));
  if (sign) throw new Error(`npm test cannot run in a project with "${sign}" in its path. Choose another.`);
}

/** Creates the folder if it is missing. @param {string} folder @returns {() => void} Undoes it. */
export function createFolder(folder) {
  const made = missingFolders(folder);
  mkdirSync(folder, { recursive: true });
  const before = readdirSync(folder);
  return () => {
    for (const entry of readdirSync(folder).filter((entry) => !before.includes(entry)))
      rmSync(join(folder, entry), { recursive: true, force: true, maxRetries: 5 });
    // Keep a parent folder that something else has written to since.
    for (const path of made) if (readdirSync(path).length === 0) rmdirSync(path);
  };
}
