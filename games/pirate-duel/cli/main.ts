import { type Command, Option } from "commander";
import { Inspector, plainText, randomSeed, verifyRecording } from "keelson";
import { readRecordingFile } from "keelson/node";
import { hasTerminal, playInTerminal, saveCast, watchInTerminal } from "keelson/terminal";
import { program, run, UsageError } from "../../command-line.ts";
import { MOST_LAG_MS, USUAL_LAG_MS } from "../bots/seat.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { RANKS } from "../content/ranks.ts";
import { INSPECTOR_KEY } from "../content/settings.ts";
import { BadChoice, chooseCaptain, chooseName, chooseNumber } from "../duel/choices.ts";
import { RULES } from "../duel/rules.ts";
import { type Opening, pirateDuel } from "../game.ts";
import { readLink } from "../match/link.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { PREFERENCES } from "../voyage/bot/policy.ts";
import {
  BOT_CHOICES,
  botFlags,
  botTimeoutOption,
  type DuelFlags,
  type MatchFlags,
  matchFlags,
  pirateFlags,
  rankFlag,
  requireTerminal,
  shipFlag,
  withFighter,
  withMatchFlags,
  withShip,
} from "./flags.ts";
import { chooseAddress } from "./match/addresses.ts";
import { hostMatch, joinMatch } from "./match/commands.ts";
import { friendsScene } from "./match/friends.ts";
import { DEFAULT_PORT } from "./match/network.ts";
import { recordBotDuel } from "./recording-files.ts";
import { LOOPBACK, serve } from "./serve.ts";
import { type SimOptions, simulateDuels, simulateVoyages } from "./sim.ts";

interface SimFlags
  extends DuelFlags,
    Partial<Record<"duels" | "voyages" | "record" | "rank" | "prefer", string>> {
  readonly bot: string;
  readonly botTimeout: string;
  readonly lag: string;
  readonly workers: string;
  readonly json?: boolean;
  readonly events?: boolean;
}

const MAX_DUELS = 1_000_000_000;
const MAX_SEED_LENGTH = 200;
const DUEL_ONLY_FLAGS = ["duels", "captain", "record", "level", "ship"];
const INSPECT = `the key ${INSPECTOR_KEY} opens the inspector, which steps the duel forwards and backwards`;

const cli = program(
  "pirateduel",
  "A real-time pirate duel. With no command, it opens the title screen.",
  `
  pirateduel voyage --daily
  pirateduel duel --captain anne-bonny --weapons pistol,cutlass
  pirateduel duel --couch
  pirateduel host --listen 0.0.0.0
  pirateduel sim --duels 2000 --bot masher
  pirateduel sim --bot my-bot.mjs --lag 400
  pirateduel sim --captain blackbeard --seed 7 --record duel.keel
  pirateduel replay duel.keel --verify`,
)
  .option("--seed <text>", "any text or number; the same seed gives the same duel (default: random)")
  .configureHelp({ showGlobalOptions: true })
  .usage("[command] [options]")
  .allowExcessArguments()
  .action(async () => {
    const [word] = cli.args;
    if (word === "help") cli.help();
    if (word !== undefined)
      throw new UsageError(
        `There is no command "${word}". Choose from: voyage, duel, host, join, sim, replay, web.`,
      );
    await open({ seed: cli.opts().seed });
  });

subcommand("voyage", "start a voyage, at its recruits", "--seed 42 --rank 2")
  .option("--rank <n>", `1-${RANKS.length}; a victory at one opens the next (default: 1)`)
  .addOption(new Option("--daily", "today's voyage, the same for everyone").conflicts("rank"))
  .action(async (flags: { rank?: string; daily?: boolean }) => {
    const { seed } = cli.opts();
    if (flags.daily && seed !== undefined)
      throw new UsageError("--daily takes its seed from the date: leave out --seed.");
    await open({ voyage: { seed, rank: rankFlag(flags), daily: flags.daily } });
  });

duelCommand(
  "duel",
  "fight one duel at once, outside the voyage",
  "--captain black-bart --armor none --seed 42",
)
  .option("--inspect", INSPECT)
  .addOption(
    new Option("--couch", "two players at this machine, who both get the traits and kit").conflicts([
      "captain",
      "inspect",
    ]),
  )
  .action(async (flags: DuelFlags & { inspect?: boolean; couch?: boolean }) => {
    const seed = seedFlag();
    if (flags.couch) return open({ couch: { seed, ...shipFlag(flags), preferences: pirateFlags(flags) } });
    const captain = chooseCaptain(flags.captain ?? CAPTAIN_IDS[0]).id;
    const setup = { pirate: rollPirate(seed, pirateFlags(flags)), captain, ...shipFlag(flags) };
    await open({ seed, setup }, flags.inspect ? new Inspector(INSPECTOR_KEY) : undefined);
  });

withMatchFlags(
  withShip(subcommand("host", "duel a friend, who joins by a link", "--listen 0.0.0.0 --name Mary")),
)
  .option("--port <n>", `0 picks a free one (default: ${DEFAULT_PORT}, or any if that is taken)`)
  .option("--listen <address>", "0.0.0.0 lets in a friend on your network", LOOPBACK)
  .action(async (flags: MatchFlags & { port?: string; listen: string }) => {
    const terms = { seed: seedFlag(), ...shipFlag(flags), preferences: pirateFlags(flags) };
    if (terms.seed.length > MAX_SEED_LENGTH)
      throw new UsageError(`A match's seed has ${MAX_SEED_LENGTH} characters at most.`);
    const port = flags.port === undefined ? undefined : chooseNumber("--port", flags.port, 0, 65535);
    const address = chooseAddress(flags.listen);
    await hostMatch(matchFlags(flags, "host"), terms, address, port);
  });

withMatchFlags(subcommand("join", "join a friend's duel", '"http://192.168.1.5:8018/#CODE" --name Anne'))
  .argument("<link>", "the one that the host was given")
  .action(async (link: string, flags: MatchFlags) => {
    if (cli.opts().seed !== undefined) throw new UsageError("The host chooses the seed: leave out --seed.");
    const preferences = pirateFlags(flags);
    readLink(link);
    await joinMatch(matchFlags(flags, "join LINK"), link, preferences);
  });

duelCommand("sim", "play duels with a bot in your seat and no screen", "--duels 2000 --workers 2 --json")
  .option("--duels <n>", "duels against each captain (default: 1000, or 1 with --events)")
  .addOption(new Option("--voyages <n>", "play whole voyages instead").conflicts(DUEL_ONLY_FLAGS))
  .option("--rank <n>", `with --voyages: 1-${RANKS.length} (default: 1)`)
  .option("--prefer <stop>", `with --voyages, the stop to make for: ${PREFERENCES.join(", ")}`)
  .option("--bot <name or file>", BOT_CHOICES, "skilled")
  .addOption(botTimeoutOption())
  .option("--lag <ms>", `how late the bot sees its foe, 0-${MOST_LAG_MS}`, String(USUAL_LAG_MS))
  .option("--workers <n>", "threads to use; the results are the same", "1")
  .addOption(new Option("--json", "print the results as JSON").conflicts(["events", "record"]))
  .addOption(new Option("--events", "print every event, one JSON object a line").conflicts("record"))
  .option("--record <file>", "save a recording of one duel")
  .action(async (flags: SimFlags) => {
    if (flags.voyages === undefined && (flags.rank ?? flags.prefer) !== undefined)
      throw new UsageError("--rank and --prefer are for whole voyages: add --voyages N.");
    const count = flags.voyages ?? flags.duels ?? (flags.events || flags.record !== undefined ? "1" : "1000");
    const options: SimOptions = {
      seed: seedFlag(),
      bot: botFlags(flags.bot, flags.botTimeout),
      lagMs: chooseNumber("--lag", flags.lag, 0, MOST_LAG_MS),
      pirate: pirateFlags(flags),
      ...shipFlag(flags),
      rank: rankFlag(flags),
      prefer: flags.prefer === undefined ? undefined : chooseName("stop", flags.prefer, PREFERENCES),
      count: chooseNumber(flags.voyages === undefined ? "--duels" : "--voyages", count, 1, MAX_DUELS),
      workers: chooseNumber("--workers", flags.workers, 1, 64),
      format: flags.json ? "json" : flags.events ? "events" : "table",
    };
    const captains = flags.captain === undefined ? CAPTAIN_IDS : [chooseCaptain(flags.captain).id];
    if (flags.voyages !== undefined) await simulateVoyages(options);
    else if (flags.record === undefined) await simulateDuels(options, captains);
    else if (options.count === 1 && flags.record)
      await recordBotDuel({ ...options, captain: captains[0] }, options.bot, flags.record);
    else throw new UsageError("--record saves one duel: give it a file name, and leave out --duels.");
  });

subcommand("replay", "watch a recording", "duel.keel --verify")
  .argument("<file>", "a .keel file")
  .option("--verify", "run it again with no screen, and check every tick")
  .addOption(new Option("--cast <out>", "save it as an asciicast, for asciinema").conflicts("verify"))
  .action(async (path: string, { verify, cast }: { verify?: boolean; cast?: string }) => {
    if (cast !== undefined) return exportCast(path, cast);
    const file = readRecordingFile(path);
    if (!verify && hasTerminal()) return watchInTerminal(pirateDuel({}, { friends: friendsScene }), file);
    // Read the file first, because a damaged file is a more useful error than a missing terminal.
    const { result, message } = verifyRecording(file, RULES);
    if (!verify) requireTerminal("pirateduel replay FILE --verify");
    if (result !== "verified") throw new Error(message);
    console.log(message);
  });

subcommand("web", "serve the browser game on 127.0.0.1", "--port 9000")
  .option("--port <n>", "0 picks a free one", "8017")
  .option("--inspect", `open at a duel, in which ${INSPECT}`)
  .action(({ port, inspect }: { port: string; inspect?: boolean }) =>
    serve(chooseNumber("--port", port, 0, 65535), inspect),
  );

await run(cli, BadChoice);

function subcommand(name: string, description: string, example: string): Command {
  return cli
    .command(name)
    .description(description)
    .allowExcessArguments(false)
    .addHelpText("after", `\nExample:\n  pirateduel ${name} ${example}`);
}

function duelCommand(name: string, description: string, example: string): Command {
  return withFighter(
    withShip(subcommand(name, description, example).option("--captain <id>", CAPTAIN_IDS.join(", "))),
  );
}

function exportCast(path: string, out: string): void {
  // If the file name is missing, commander takes the next flag as the name.
  if (out === "" || out.startsWith("-"))
    throw new UsageError("--cast needs the name of a file to write, as in --cast duel.cast.");
  saveCast(out, readRecordingFile(path));
  console.log(plainText(`Saved ${out}. Watch it with asciinema play.`));
}

function seedFlag(): string {
  return cli.opts().seed ?? randomSeed();
}

function open(opening: Opening, inspector?: Inspector): Promise<void> {
  requireTerminal("pirateduel sim");
  return playInTerminal(pirateDuel(opening, { friends: friendsScene, inspector }));
}
