import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as esbuild from "esbuild";
import { notices } from "./games/crypt/scripts/notices.mjs";
import { fillPage, SLOT } from "./games/crypt/scripts/page.mjs";

/** @satisfies {esbuild.BuildOptions} */
const COMMON = {
  bundle: true,
  format: "esm",
  target: "es2022",
  tsconfig: "tsconfig.json",
  mainFields: ["module", "main"],
  metafile: true,
  logLevel: "warning",
};

const CREDIT =
  "// Uses bitecs (MPL-2.0), rot.js (BSD-3-Clause) and others: see NOTICES.txt in the package's dist folder.";
const SHEBANG = `#!/usr/bin/env node\n${CREDIT}`;
/** commander and ws are CommonJS, and ask for Node's own modules with `require`. */
const REQUIRE =
  'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='3' fill='#0a2450'/><path d='M2 11h12l-2 3H4zM8 2l5 8H8zM7 4v6H3z' fill='#ffd75f'/></svg>";

/** Builds everything under dist/. */
export async function build() {
  rmSync("dist", { recursive: true, force: true });
  const hosts = ["terminal", "browser", "headless", "node"].map((host) => [
    host,
    `engine/hosts/${host}/index.ts`,
  ]);
  const [engine, bin, vampire] = await Promise.all([
    // Split, so that all entry points share one copy of each class.
    esbuild.build({
      ...COMMON,
      platform: "node",
      entryPoints: { index: "engine/index.ts", maps: "engine/maps/index.ts", ...Object.fromEntries(hosts) },
      outdir: "dist/engine",
      splitting: true,
      // So that a game which imports bitecs shares the engine's copy.
      external: ["bitecs"],
      banner: { js: CREDIT },
    }),
    buildPrograms("dist/bin", {
      pirateduel: "games/pirate-duel/cli/main.ts",
      "bot-worker": "games/pirate-duel/cli/bot/worker.ts",
    }),
    // CommonJS, because Node starts it about 12 ms sooner.
    esbuild.build({
      ...COMMON,
      platform: "node",
      format: "cjs",
      entryPoints: ["games/vampire/cli/main.ts"],
      outfile: "dist/bin/vampiregame.cjs",
      banner: { js: SHEBANG },
    }),
    buildPrograms("dist/bench", {
      main: "bench/main.ts",
      runner: "bench/harness/runner.ts",
      tricks: "bench/tricks.ts",
      loot: "bench/loot.ts",
    }),
    buildPrograms("dist/crypt", { terminal: "games/crypt/terminal.ts" }),
    buildPage("dist/web/index.html", "games/pirate-duel/web/main.ts", "Pirate Duel"),
    // A separate page, because it may connect to its host and the main page may connect to nothing.
    buildPage("dist/bin/guest.html", "games/pirate-duel/web/guest.ts", "Pirate Duel", "; connect-src 'self'"),
    buildPage("dist/crypt/index.html", "games/crypt/browser.ts", "Crypt"),
  ]);
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tools/tsconfig.types.json"], {
    stdio: ["ignore", 2, 2],
  });
  // A game's build copies these into its page.
  writeFileSync("dist/engine/NOTICES.txt", `${notices([engine.metafile])}\n`);
  writeFileSync("dist/NOTICES.txt", `${notices([engine.metafile, bin.metafile, vampire.metafile])}\n`);
}

/** @param {string} outdir @param {Record<string, string>} entryPoints */
function buildPrograms(outdir, entryPoints) {
  return esbuild.build({
    ...COMMON,
    platform: "node",
    entryPoints,
    outdir,
    external: ["bufferutil", "utf-8-validate", "bun:jsc", "@mitata/counters"], // optional parts of ws and mitata
    banner: { js: `${SHEBANG}\n${REQUIRE}` },
  });
}

/**
 * Builds a self-contained page. Its Content-Security-Policy forbids every request, except as `allowed` adds.
 * @param {string} path @param {string} entry @param {string} title
 */
async function buildPage(path, entry, title, allowed = "") {
  const { outputFiles, metafile } = await esbuild.build({
    ...COMMON,
    entryPoints: [entry],
    minify: true,
    // The inspector shows each system by the name of its function.
    keepNames: true,
    write: false,
  });
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:${allowed}">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<body>
<noscript>${title} needs JavaScript.</noscript>
${SLOT}
</html>
`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, fillPage(html, outputFiles[0].text, metafile));
}
