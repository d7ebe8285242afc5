import { readFileSync } from "node:fs";

/** Imports map files in tests, as esbuild does in the game. */
export const MAP_FILES = {
  name: "map files",
  /** @param {string} path */
  load(path) {
    if (/\.tm[xj]$/.test(path)) return `export default ${JSON.stringify(readFileSync(path, "utf8"))}`;
    return path.endsWith(".xp") ? `export default Uint8Array.from([${readFileSync(path).join()}])` : null;
  },
};

// A sync test takes some seconds.
export default { plugins: [MAP_FILES], test: { testTimeout: 60_000 } };
