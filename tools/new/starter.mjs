// Copies the starter game, and gives the copy its own name, title and README.

import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { nameFor } from "./name.mjs";

const GENERATED = ["node_modules", "dist", ".cache"];

/** @param {string} starter @param {string} folder @param {string} tarball The engine's file in `folder`. */
export function copyStarter(starter, folder, tarball) {
  for (const entry of readdirSync(starter).filter((entry) => !GENERATED.includes(entry)))
    cpSync(join(starter, entry), join(folder, entry), { recursive: true });

  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), "utf8");
  /** @param {string} file @param {string} text */
  const write = (file, text) => writeFileSync(join(folder, file), text);
  /** @param {string} file @param {object} data */
  const writeJson = (file, data) => write(file, `${JSON.stringify(data, null, 2)}\n`);
  /** @param {string[]} files @param {string} old @param {string} text */
  function replaceOnce(files, old, text) {
    const found = files.flatMap((file) => Array(read(file).split(old).length - 1).fill(file));
    if (found.length !== 1)
      throw new Error(`The starter must say ${old} exactly once, but says it ${found.length} times.`);
    write(found[0], read(found[0]).split(old).join(text));
  }

  const title = basename(folder);
  const name = nameFor(title);
  const sources = readdirSync(folder).filter((file) => /(?<!\.test)\.ts$/.test(file));
  replaceOnce(sources, 'name: "crypt"', `name: "${name}"`);
  replaceOnce(sources, 'title: "Crypt"', `title: ${JSON.stringify(title)}`);
  const html = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  replaceOnce(["index.html"], "<title>Crypt</title>", `<title>${html}</title>`);

  const dependencies = { keelson: `file:${tarball}` };
  writeJson("package.json", { ...JSON.parse(read("package.json")), name, dependencies });
  const tsconfig = JSON.parse(read("tsconfig.json"));
  // These paths point at the engine's source, so they work only inside the clone.
  delete tsconfig.compilerOptions.paths;
  writeJson("tsconfig.json", tsconfig);

  const hasReadme = readdirSync(folder).some((entry) => /^readme/i.test(entry));
  if (!hasReadme) write("README.md", readme(title, tarball));
}

/** Adds to any rules that the folder has, so call it only once the project is complete. @param {string} folder */
export function addGitIgnore(folder) {
  const file = join(folder, ".gitignore");
  const rules = `${GENERATED.map((name) => `${name}/\n`).join("")}# The engine: commit it.\n!keelson-*.tgz\n`;
  appendFileSync(file, existsSync(file) ? `\n${rules}` : rules);
}

/** @param {string} title @param {string} tarball */
function readme(title, tarball) {
  return `# ${title.replace(/[\\`*_[\]<>&#~$]/g, "\\$&")}

A roguelike made with Keelson.

- \`npm ci\` installs it, in a fresh copy.
- \`npm start\` plays it in the terminal, and \`npm start -- FILE.keel\` replays a run.
- \`npm run web\` plays it in a browser, which reloads when you save a file.
- \`npm test\` and \`npm run typecheck\` check it.
- \`npm run keep-save\` adds a save to \`saves/\`. Run it at each release, and \`npm test\` checks that later versions open it.
- \`npm run build\` makes \`dist/index.html\`: the whole game and its licence notices, in one file.

The engine is \`${tarball}\`, so keep that with your code. To upgrade, run \`npm pack\` in a clone of Keelson, move the file here, and run \`npm install ./FILE.tgz\`.
`;
}
