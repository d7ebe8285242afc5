// Collects the licence notices of the packages in a bundle, since esbuild does not.

import { readdirSync, readFileSync } from "node:fs";

/** @param {readonly import("esbuild").Metafile[]} metafiles @returns {string} */
export function notices(metafiles) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [
    "Keelson is under the MIT licence. This build includes:",
    ...[...new Set(folders)].sort().map(notice),
  ].join("\n\n");
}

/** @param {string} folder @returns {string} */
function notice(folder) {
  /** @param {string} file */
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8").trim();
  const { name, version, license = "no licence stated" } = JSON.parse(read("package.json"));
  const heading = `== ${name} ${version} (${license}) ==`;
  if (name === "bitecs") {
    const terms = "It is unmodified, and under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/";
    return `${heading}\n${terms}\nIts source is at https://github.com/NateTheGreatt/bitECS`;
  }
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[sc]e|copying|notice)(?!.*\.[cm]?[jt]s$)/i.test(entry.name))
    .map((entry) => entry.name);
  // The engine's build already contains other libraries, which esbuild does not list.
  if (name === "keelson") files.push("dist/engine/NOTICES.txt");
  if (files.length > 0) return `${heading}\n${files.map(read).join("\n\n")}`;
  console.warn(`${name} is bundled, but has no licence file to copy. Check its terms before you publish.`);
  return `${heading}\nIt comes with no licence file.`;
}
