import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { bindImports } from "./tools/testing/bind-imports.ts";

const engine = fileURLToPath(new URL("engine", import.meta.url));

export default defineConfig({
  plugins: [bindImports],
  resolve: {
    alias: [
      { find: /^keelson$/, replacement: `${engine}/index.ts` },
      { find: /^keelson\/(\w+)$/, replacement: `${engine}/hosts/$1/index.ts` },
    ],
  },
  test: {
    globalSetup: "tools/testing/browsers.ts",
    // The slow tests mostly wait on other processes, so even two cores have room for two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading and warming up the game afresh for each file takes a seventh of the run. So leave no global changed.
    isolate: false,
    testTimeout: 90_000,
    hookTimeout: 120_000,
    // rot.js ships its modules as .js in a CommonJS package, so Node cannot load them unaided.
    server: { deps: { inline: ["rot-js"] } },
  },
});
