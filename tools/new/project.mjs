import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createFolder } from "./folder.mjs";
import { printable } from "./printing.mjs";
import { addGitIgnore, copyStarter } from "./starter.mjs";

/**
 * Makes an installed project that needs nothing from the clone. If it fails or is stopped, it leaves nothing.
 * @param {string} folder @param {string} clone @param {AbortSignal} stop
 */
export async function makeProject(folder, clone, stop) {
  const packed = mkdtempSync(join(tmpdir(), "keelson-pack-"));
  let undo;
  try {
    undo = createFolder(folder);
    console.error("Packing the engine...");
    await npm("pack --ignore-scripts", clone, stop, { npm_config_pack_destination: packed });
    const [tarball] = readdirSync(packed);
    copyStarter(join(clone, "games/crypt"), folder, tarball);
    copyFileSync(join(packed, tarball), join(folder, tarball));
    // Start from Keelson's lockfile, whose versions are tested and cached. npm prunes the unused entries.
    copyFileSync(join(clone, "package-lock.json"), join(folder, "package-lock.json"));
    console.error("Installing the project...");
    // A lockfile that named this machine's registry would be of no use on another.
    const flags = "--omit-lockfile-registry-resolved --package-lock --prefer-offline --no-audit --no-fund";
    await npm(`install --ignore-scripts --include=dev ${flags}`, folder, stop);
    addGitIgnore(folder);
  } catch (error) {
    undo?.();
    throw error;
  } finally {
    rmSync(packed, { recursive: true, force: true });
  }
}

/**
 * Runs npm through a shell, because on Windows it is a batch file. So never put a path in `command`.
 * @param {string} command @param {string} cwd @param {AbortSignal} stop
 */
async function npm(command, cwd, stop, settings = {}) {
  stop.throwIfAborted();
  const child = spawn(`npm ${command} --loglevel=error`, {
    cwd,
    env: { ...process.env, npm_config_color: "false", ...settings },
    shell: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  // npm does not escape control characters in paths.
  createInterface(child.stderr).on("line", (line) => console.error(printable(line)));
  stop.addEventListener("abort", () => child.kill());
  // The pipe closes only when npm itself has ended, so nothing writes to the folder after this.
  const [code] = await once(child, "close");
  stop.throwIfAborted();
  if (code !== 0) throw new Error(`npm ${command.split(" ")[0]} failed: see its message above.`);
}
