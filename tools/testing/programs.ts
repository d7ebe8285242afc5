import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";

export const PIRATEDUEL = resolve("dist/bin/pirateduel.js");
export const VAMPIREGAME = resolve("dist/bin/vampiregame.cjs");
export const POSIX = process.platform !== "win32";

/** Makes a temporary folder that is deleted when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "keelson-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Extra certificates slow every start of Node, and the user's own settings must not reach a test. */
export function environment(extra = {}) {
  const { NODE_EXTRA_CA_CERTS, NO_COLOR, FORCE_COLOR, COLORTERM, REDUCE_MOTION, ...inherited } = process.env;
  return { ...inherited, KEELSON_HOME: join(tmpdir(), "keelson-unused"), ...extra };
}

export function start(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, { env: environment(env), ...options });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((finish) =>
    child.on("close", (code, signal) => finish({ code, signal, ...output })),
  );
  return { child, output, done };
}

export function node(script, args = [], options = {}) {
  return start(process.execPath, [script, ...args], options).done;
}

/** Bundles TypeScript that imports from the checkout, for a test that needs a process or page of its own. */
export function bundle(source, platform = "node") {
  const outfile = join(scratch(), "bundle.mjs");
  const stdin = { contents: source, resolveDir: process.cwd(), loader: "ts" };
  buildSync({ stdin, outfile, platform, bundle: true, format: "esm", tsconfig: "tsconfig.json" });
  return outfile;
}

/**
 * The exports of these files, from a bundle of their own, for a test that plays thousands of duels.
 * It runs about a tenth faster than separate modules do.
 */
export function importBundled(files) {
  const contents = files.map((file) => `export * from "./${file}";`).join("\n");
  const stdin = { contents, resolveDir: process.cwd(), loader: "ts" };
  const options = { stdin, bundle: true, format: "iife", globalName: "bundled", tsconfig: "tsconfig.json" };
  const [{ text }] = buildSync({ ...options, write: false }).outputFiles;
  return new Function(`${text}; return bundled;`)();
}

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
