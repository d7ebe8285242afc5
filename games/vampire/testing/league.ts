import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, scratch, VAMPIREGAME } from "../../../tools/testing/programs.ts";

export function league(files = {}) {
  const dir = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return {
    dir,
    run: (...args) => node(VAMPIREGAME, ["--dir", dir, ...args]),
    read: (name) => readFileSync(join(dir, name), "utf8"),
  };
}
