// Runs first in each npm script that needs a build.
// It uses only syntax that Node 12 can parse, so that an old Node gets a clear error message.

import { readFileSync } from "node:fs";

/** @type {string} */
const wanted = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);

// Each part of the range is ^X.Y.0 or >=X.Y.0.
const parts = wanted.split("||").map((part) => {
  const [first, second] = part
    .replace(/[^\d.]/g, "")
    .split(".")
    .map(Number);
  const open = part.includes(">=");
  return {
    fits: major === first ? minor >= second : open && major > first,
    name: open ? `${first}.${second} or later` : `${first}.${second} or a later ${first}`,
  };
});

if (parts.some(({ fits }) => fits)) {
  import("./prepare.mjs");
} else {
  const names = parts.map(({ name }) => name).join(", or ");
  console.error(`Keelson needs Node ${names}. This is ${process.versions.node}: please upgrade.`);
  process.exitCode = 1;
}
