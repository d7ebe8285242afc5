// Bundled code keeps its licences. esbuild adds none, so they are gathered here from what it bundled.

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
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const heading = `== ${name} ${version} (${license}) ==`;
  if (name === "bitecs") {
    const terms = "It is unmodified, and under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/";
    return `${heading}\n${terms}\nIts source is at https://github.com/NateTheGreatt/bitECS`;
  }
  const file = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to copy.`);
  return `${heading}\n${readFileSync(`${folder}/${file}`, "utf8").trim()}`;
}
