import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import { MAP_FILES } from "./games/crypt/vitest.config.mjs";

const engine = fileURLToPath(new URL("engine", import.meta.url));

export default defineConfig(({ mode }) => ({
  plugins: [MAP_FILES],
  resolve: {
    alias: [
      { find: /^keelson$/, replacement: `${engine}/index.ts` },
      { find: /^keelson\/maps$/, replacement: `${engine}/maps/index.ts` },
      { find: /^keelson\/(\w+)$/, replacement: `${engine}/hosts/$1/index.ts` },
    ],
  },
  test: {
    // `npm run test:stats` and `npm run test:install` run the files with that word, and `npm test` all the others.
    ...(mode === "stats" || mode === "install"
      ? { include: [`**/*.${mode}.test.ts`] }
      : { exclude: [...defaultExclude, "**/*.{stats,install}.test.ts"] }),
    globalSetup: "tools/testing/browsers.ts",
    // The slow tests mostly wait on other processes, so even two cores have room for two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Files share their loaded modules, which saves a seventh of the run. So a test must restore any global.
    isolate: false,
    testTimeout: mode === "stats" ? 300_000 : 90_000,
    hookTimeout: 120_000,
    // rot.js ships its modules as .js in a CommonJS package, so Node cannot load them unaided.
    server: { deps: { inline: ["rot-js"] } },
  },
}));
