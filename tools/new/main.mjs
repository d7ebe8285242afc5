// `npm run new -- DIR`. Progress and problems go to stderr.

import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkFolder, within } from "./folder.mjs";
import { changeDirectory, printable } from "./printing.mjs";
import { makeProject } from "./project.mjs";

const USAGE = `Usage: npm run new -- DIR

Makes a game of your own in DIR, a new or empty folder, and names it after that folder.
For example: npm run new -- ../my-game`;

const CLONE = fileURLToPath(new URL("../..", import.meta.url));
// npm runs a script in the clone's root, wherever the command was typed.
const TYPED_IN = process.env.INIT_CWD ?? process.cwd();

/** @param {string[]} args @param {string | undefined} unknownOption @returns {string | undefined} */
function usageProblem(args, unknownOption) {
  if (unknownOption) return `There is no option ${printable(unknownOption)}.`;
  if (args.length > 1) return "Name only one folder. If its name has spaces, put it in quotes.";
  if (args[0] && printable(args[0]) !== args[0]) return "A folder's name cannot have a control character.";
  return args[0] ? undefined : "Name a folder for the game.";
}

/** @param {string} dir @param {string} folder */
function nextSteps(dir, folder) {
  // Print no comments after the commands, since cmd and zsh would pass those on as arguments.
  const commands = [...(relative(TYPED_IN, folder) ? changeDirectory(dir) : []), "npm start"];
  const note = within(folder, CLONE)
    ? "\n\nIt is inside the Keelson clone, but does not need it: you can move it anywhere."
    : "";
  return `Your game is ready in ${printable(folder)}

${commands.map((command) => `  ${command}\n`).join("")}
That plays it in the terminal. There is also:

  in a browser, which reloads when you save a file:  npm run web
  its tests:                                         npm test
  one HTML file to share:                            npm run build${note}`;
}

/** @returns {Promise<number>} The exit code. */
async function main() {
  // Not strict, because parseArgs would word the error itself and leave control characters in it.
  const options = /** @type {const} */ ({ help: { type: "boolean", short: "h" } });
  const { values, positionals: args, tokens } = parseArgs({ options, strict: false, tokens: true });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const problem = usageProblem(args, tokens.find((token) => token.kind === "option")?.rawName);
  if (problem) {
    console.error(`${problem}\n\n${USAGE}`);
    return 2;
  }
  const folder = resolve(TYPED_IN, args[0]);
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => stop.abort(new Error("You stopped it.")));
  try {
    checkFolder(folder, CLONE);
    await makeProject(folder, CLONE, stop.signal);
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    console.error(`No game was made in ${printable(folder)}\n${printable(problem)}`);
    return stop.signal.aborted ? 130 : 1;
  }
  console.log(nextSteps(args[0], folder));
  return 0;
}

process.exitCode = await main();
