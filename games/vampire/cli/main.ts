import { join } from "node:path";
import { messageOf, randomSeed } from "keelson";
import { dataDirectory } from "keelson/node";
import { printJson, program, run, UsageError, warn } from "../../command-line.ts";
import { fight, type Status, statusOf } from "../fight.ts";
import { BadName, nameProblem, resolvePair } from "../names.ts";
import { formatFight, formatStandings, type Standing } from "../text.ts";
import { Vampire } from "../vampire.ts";
import { FileStore } from "./file-store.ts";

interface Flags {
  readonly dir?: string;
  readonly seed?: string;
  readonly json?: boolean;
  readonly standings?: boolean;
}

const cli = program(
  "vampiregame",
  "One fight between two players' vampires.",
  `
  vampiregame Tim Alan
  vampiregame Tim Alan --dir league --seed 7 --json
  vampiregame --standings`,
)
  .usage("NAME NAME [options]\n       vampiregame --standings [options]")
  .argument("[names...]")
  .option("--standings", "rank all players")
  .option("--dir <dir>", "where the players' files are (default: vampires, in the data directory)")
  .option("--seed <text>", "any text or number; it fixes the two dice (default: random)")
  .option("--json", "print the result as JSON")
  .action(async (names: string[], { dir, seed = randomSeed(), json, standings }: Flags) => {
    if (dir === "") throw new UsageError("--dir needs a directory. Leave it out to use the usual one.");
    const files = new FileStore(dir ?? join(dataDirectory(), "vampires"));
    if (standings) {
      if (names.length > 0)
        throw new UsageError("--standings takes no names. Leave them out, or leave it out.");
      const ranked = await rank(files);
      if (json) printJson({ standings: ranked });
      else console.log(formatStandings(ranked));
      return;
    }
    if (names.length !== 2)
      throw new UsageError(`A fight takes two names, not ${names.length}. Try: vampiregame Tim Alan`);
    // Resolve the names now, so that a bad one writes nothing, and again under the lock to see new players.
    const pair = resolvePair(names, files);
    if (files.areSameFile(pair))
      throw new BadName(`${pair.join(" and ")} are links to one file. Name two different players.`);
    const report = await files.exclusively(() => fight(files, resolvePair(names, files), seed), pair);
    if (json) printJson(report);
    else console.log(formatFight(report));
    // Notepad adds the extension by itself.
    for (const { name } of report.fighters.filter(({ name }) => files.has(`${name}.txt`)))
      warn(cli, `warning: ${name}.txt is another player. If it holds ${name}'s points, rename it.`);
  });

void run(cli, BadName);

/** Equal points share a rank. It takes no lock, so it works on a read-only disk. */
async function rank(files: FileStore): Promise<Standing[]> {
  const statuses: Status[] = [];
  // Skip files whose names are not valid player names.
  const names = files.list().filter((name) => !nameProblem(name));
  for (const name of names.sort()) {
    await Vampire.load(files, name).then(
      (vampire) => statuses.push(statusOf(vampire)),
      (error) => warn(cli, `warning: ${messageOf(error)}`),
    );
  }
  statuses.sort((a, b) => b.points - a.points);
  let rank = 0;
  return statuses.map((status, index) => {
    if (status.points !== statuses[index - 1]?.points) rank = index + 1;
    return { rank, ...status };
  });
}
