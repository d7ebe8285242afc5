// Makes the README's picture: a bot's duel is recorded, saved as an asciicast, and played into a GIF.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { captureFrames } from "./frames.mjs";
import { encodeGif } from "./gif.mjs";
import { renderGlyphs } from "./glyphs.mjs";

const OUT = "docs/duel.gif";
const DUEL = "--captain anne-bonny --seed 1+211 --name Morgan --level 4 --weapons cutlass,pistol";
const FRAME_MS = 80;
/** Skips most of the walk before the two fighters meet. */
const SKIPPED_MS = 3200;

/** @param {string[]} args */
function pirateduel(...args) {
  execFileSync(process.execPath, ["dist/bin/pirateduel.js", ...args], { stdio: ["ignore", "ignore", 2] });
}

const folder = mkdtempSync(join(tmpdir(), "keelson-"));
try {
  const [recording, cast] = [join(folder, "duel.keel"), join(folder, "duel.cast")];
  pirateduel("sim", ...DUEL.split(" "), "--record", recording);
  pirateduel("replay", recording, "--cast", cast);
  const frames = (await captureFrames(readFileSync(cast, "utf8"), FRAME_MS)).slice(SKIPPED_MS / FRAME_MS);
  const glyphs = new Set(frames.flatMap((rows) => rows.flat().map(({ glyph }) => glyph)));
  const gif = encodeGif(frames, await renderGlyphs([...glyphs]), FRAME_MS);
  writeFileSync(OUT, gif);
  console.log(`Saved ${OUT}: ${(frames.length * FRAME_MS) / 1000} s, ${Math.round(gif.length / 1000)} KB.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
