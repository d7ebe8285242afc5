// Reads the declaration files that tsc writes. TypeScript 7 has no API for that, but its output is regular:
// each statement and its comment start in the first column, and nothing else does but a closing bracket.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, file: string, text: string }} Declaration */
/** @typedef {{ exported: string[], own: Map<string, Declaration>, borrowed: Map<string, [string, string]> }} Module */

const STATEMENT = /^(?<comment>\/\*\*[\s\S]*?\*\/\n)?(?<code>[a-z].*(?:\n[ }\])>].*)*)/gm;
const LIST = /^(?<keyword>import|export) (?:type )?\{(?<names>[^}]*)\}(?: from "(?<from>[^"]+)")?;/;
const DECLARATION =
  /^(?<exported>export )?(?:declare )?(?:abstract )?(?:class|interface|type|function|const) (?<name>\w+)/;

/** @type {Map<string, Module>} */
const modules = new Map();

/** @param {string} file @returns {Module} */
function read(file) {
  const known = modules.get(file);
  if (known) return known;
  /** @type {Module} */
  const module = { exported: [], own: new Map(), borrowed: new Map() };
  for (const { groups: { comment = "", code } = {} } of readFileSync(file, "utf8").matchAll(STATEMENT)) {
    const list = LIST.exec(code)?.groups;
    for (const [, name, alias = name] of list?.names.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g) ?? []) {
      if (list?.keyword === "export") module.exported.push(alias);
      if (list?.from?.startsWith("."))
        module.borrowed.set(alias, [join(dirname(file), list.from.replace(/\.ts$/, ".d.ts")), name]);
    }
    const { name, exported } = DECLARATION.exec(code)?.groups ?? {};
    if (!name) continue;
    // Overloads have one name.
    const earlier = module.own.get(name);
    if (exported && !earlier) module.exported.push(name);
    const text =
      comment + code.replace(/^(export )?(declare )?/, "").replace(/^ +(#private;|private .*)\n/gm, "");
    module.own.set(name, { name, file, text: earlier ? `${earlier.text}\n${text}` : text });
  }
  modules.set(file, module);
  return module;
}

/** What `name` means in `file`, if the package declares it. @param {string} file @param {string} name @returns {Declaration | undefined} */
function lookUp(file, name) {
  const { own, borrowed } = read(file);
  const source = borrowed.get(name);
  return own.get(name) ?? (source && lookUp(...source));
}

/** @param {string} file @returns {Declaration[]} */
export function exportsOf(file) {
  return read(file).exported.map((name) => {
    const declaration = lookUp(file, name);
    if (!declaration) throw new Error(`${file} exports ${name}, but its declaration was not found.`);
    return declaration;
  });
}

/** The package's own types that a declaration names. @param {Declaration} declaration @returns {Declaration[]} */
export function typesIn({ file, text }) {
  const names = text.replace(/\/\*\*[\s\S]*?\*\/|"[^"\n]*"/g, "").match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? [];
  return names.flatMap((name) => lookUp(file, name) ?? []);
}
