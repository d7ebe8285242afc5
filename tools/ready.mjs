// Runs first in each npm script that needs a build.
// It uses only syntax that Node 12 can parse, so that an old Node gets a clear error message.

const { node } = process.versions;
const [major, minor] = node.split(".").map(Number);

// The same range as "engines" in package.json.
if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) {
  import("./prepare.mjs");
} else {
  console.error(
    `Keelson needs Node 20.19 or a later 20, or 22.12 or later. This is ${node}: please upgrade.`,
  );
  process.exitCode = 1;
}
