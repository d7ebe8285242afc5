// `npm run build`: the whole game as one file, which plays from a disk or from any static host.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLE } from "./bundle.mjs";
import { fillPage } from "./page.mjs";

const { outputFiles, metafile } = await build({ ...BUNDLE, minify: true }).catch((error) => {
  // esbuild has already shown the mistakes in the game's code.
  if (error.errors) process.exit(1);
  throw error;
});
const page = fillPage(readFileSync("index.html", "utf8"), outputFiles[0].text, metafile);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
console.log(`Built dist/index.html (${Math.round(Buffer.byteLength(page) / 1000)} kB).`);
