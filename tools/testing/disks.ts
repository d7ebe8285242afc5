import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./programs.ts";

/** Whether this process may create a private mount namespace, which only Linux has. */
export const CAN_MOUNT = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/"]).status === 0;
export const ROOT = process.getuid?.() === 0;

const SET_STATE = {
  healthy: "true",
  "read-only": 'mount -o remount,ro "$0"',
  full: '{ cat /dev/zero > "$0/.ballast"; } 2>/dev/null',
};

/**
 * The arguments for `unshare` to run Node where `folder` is a small disk of its own, with a copy of its
 * files. From outside, that disk is at `/proc/PID/root/FOLDER`.
 */
export function onDisk(folder, state, args) {
  const script = `cd "$0" && mount -t tmpfs -o size=1m none "$0" && cp -a . "$0" && cd / || exit 99
    ${SET_STATE[state]}; exec "$@"`;
  return ["-rm", "sh", "-c", script, folder, process.execPath, ...args];
}

/** The arguments for Node to run `source` first. It can replace parts of `fs`. */
export function preload(source) {
  const file = join(scratch(), "preload.cjs");
  writeFileSync(file, `const fs = require("fs");\n${source}\nrequire("module").syncBuiltinESMExports();`);
  return ["-r", file];
}
