import { type Command, Option } from "commander";
import { ARMORS, randomSeed, verifyRecording } from "keelson";
import { readRecordingFile } from "keelson/node";
import { hasTerminal, playInTerminal, watchInTerminal } from "keelson/terminal";
import { program, run, UsageError } from "../../command-line.ts";
import { BOTS } from "../bots/built-in.ts";
import { MOST_LAG_MS, USUAL_LAG_MS } from "../bots/seat.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { RANKS } from "../content/ranks.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import {
  BadChoice,
  chooseCaptain,
  chooseName,
  chooseNumber,
  choosePirate,
  type TypedPirate,
} from "../duel/choices.ts";
import { type Pirate, rollPirate } from "../duel/pirate.ts";
import { RULES } from "../duel/rules.ts";
import { type Opening, pirateDuel } from "../game.ts";
import { PLACE_CHOICES, type PlaceChoice } from "../places/places.ts";
import { PREFERENCES } from "../voyage/bot/policy.ts";
import { chooseBot } from "./bot-file.ts";
import { recordBotDuel } from "./record.ts";
import { serve } from "./serve.ts";
import { type Plan, simulateDuels, simulateVoyages } from "./sim.ts";

interface DuelFlags extends Omit<TypedPirate, "shield"> {
  readonly shield?: boolean;
  readonly captain?: string;
  readonly ship?: string;
}

interface SimFlags
  extends DuelFlags,
    Partial<Record<"duels" | "voyages" | "record" | "rank" | "prefer", string>> {
  readonly bot: string;
  readonly lag: string;
  readonly workers: string;
  readonly json?: boolean;
  readonly events?: boolean;
}

const MOST_DUELS = 1_000_000_000;

const cli = program(
  "pirateduel",
  "A real-time pirate duel. With no command, it opens the title screen.",
  `
  pirateduel voyage --daily
  pirateduel duel --captain anne-bonny --weapons pistol,cutlass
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
      throw new UsageError(`There is no command "${word}". Choose from: voyage, duel, sim, replay, web.`);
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

withFighter(
  "duel",
  "fight one duel at once, outside the voyage",
  "--captain black-bart --armor none --seed 42",
).action(async (flags: DuelFlags) => {
  const seed = seedFlag();
  const captain = chooseCaptain(flags.captain ?? CAPTAIN_IDS[0]).id;
  await open({ seed, setup: { pirate: rollPirate(seed, pirateFlags(flags)), captain, ...shipFlag(flags) } });
});

withFighter("sim", "play duels with a bot in your seat and no screen", "--duels 2000 --workers 2 --json")
  .option("--duels <n>", "duels against each captain (default: 1000, or 1 with --events)")
  .addOption(
    new Option("--voyages <n>", "play whole voyages instead").conflicts([
      "duels",
      "captain",
      "events",
      "record",
      "level",
      "ship",
    ]),
  )
  .option("--rank <n>", `with --voyages: 1-${RANKS.length} (default: 1)`)
  .option("--prefer <stop>", `with --voyages, the stop to make for: ${PREFERENCES.join(", ")}`)
  .option("--bot <name or file>", `${Object.keys(BOTS).join(", ")}, or a FILE.mjs of your own`, "skilled")
  .option("--lag <ms>", `how late the bot sees its foe, 0-${MOST_LAG_MS}`, String(USUAL_LAG_MS))
  .option("--workers <n>", "threads to use; the results are the same", "1")
  .addOption(new Option("--json", "print the results as JSON").conflicts(["events", "record"]))
  .addOption(new Option("--events", "print every event, one JSON object a line").conflicts("record"))
  .option("--record <file>", "save a recording of one duel")
  .action(async (flags: SimFlags) => {
    if (flags.voyages === undefined && (flags.rank ?? flags.prefer) !== undefined)
      throw new UsageError("--rank and --prefer are for whole voyages: add --voyages N.");
    const count = flags.voyages ?? flags.duels ?? (flags.events || flags.record !== undefined ? "1" : "1000");
    const plan: Plan = {
      seed: seedFlag(),
      bot: await chooseBot(flags.bot),
      lagMs: chooseNumber("--lag", flags.lag, 0, MOST_LAG_MS),
      pirate: pirateFlags(flags),
      ...shipFlag(flags),
      rank: rankFlag(flags),
      prefer: flags.prefer === undefined ? undefined : chooseName("stop", flags.prefer, PREFERENCES),
      count: chooseNumber(flags.voyages === undefined ? "--duels" : "--voyages", count, 1, MOST_DUELS),
      workers: chooseNumber("--workers", flags.workers, 1, 64),
      format: flags.json ? "json" : flags.events ? "events" : "table",
    };
    const captains = flags.captain === undefined ? CAPTAIN_IDS : [chooseCaptain(flags.captain).id];
    if (flags.voyages !== undefined) await simulateVoyages(plan);
    else if (flags.record === undefined) await simulateDuels(plan, captains);
    else if (plan.count === 1 && flags.record) await recordBotDuel(plan, captains[0], flags.record);
    else throw new UsageError("--record saves one duel: give it a file name, and leave out --duels.");
  });

subcommand("replay", "watch a recording", "duel.keel --verify")
  .argument("<file>", "a .keel file")
  .option("--verify", "run it again with no screen, and check every tick")
  .action(async (path: string, { verify }: { verify?: boolean }) => {
    const file = readRecordingFile(path);
    if (!verify && hasTerminal()) return watchInTerminal(pirateDuel(), file);
    // Even with nowhere to show it, a bad file is the more useful thing to report.
    const { result, message } = verifyRecording(file, RULES);
    if (!verify) needTerminal("pirateduel replay FILE --verify");
    if (result !== "verified") throw new Error(message);
    console.log(message);
  });

subcommand("web", "serve the browser game on 127.0.0.1", "--port 9000")
  .option("--port <n>", "0 picks a free one", "8017")
  .action(({ port }: { port: string }) => serve(chooseNumber("--port", port, 0, 65535)));

await run(cli, BadChoice);

function subcommand(name: string, description: string, example: string): Command {
  return cli
    .command(name)
    .description(description)
    .allowExcessArguments(false)
    .addHelpText("after", `\nExample:\n  pirateduel ${name} ${example}`);
}

function withFighter(name: string, description: string, example: string): Command {
  return subcommand(name, description, example)
    .option("--captain <id>", CAPTAIN_IDS.join(", "))
    .option("--ship <kind>", `${PLACE_CHOICES.join(", ")} (default: classic)`)
    .option("--name <text>", "your pirate's name")
    .option("--str <n>", "strength, 3-18 (default: 3d6)")
    .option("--dex <n>", "dexterity, 3-18 (default: 3d6)")
    .option("--hp <n>", "hit points, 3-18, and up to 6 more a level (default: rolled)")
    .option("--level <n>", "1-20 (default: 1)")
    .option("--armor <kind>", ARMORS.join(", "))
    .option("--shield", "carry a shield")
    .option("--no-shield", "carry none, which is the default with --armor")
    .option("--weapons <list>", `with commas, the first in hand: ${WEAPON_NAMES.join(", ")}`);
}

function seedFlag(): string {
  return cli.opts().seed ?? randomSeed();
}

function pirateFlags({ shield, ...typed }: DuelFlags): Partial<Pirate> {
  return choosePirate({ ...typed, shield: shield === undefined ? undefined : shield ? "yes" : "no" });
}

function shipFlag({ ship }: DuelFlags): { ship?: PlaceChoice } {
  return ship === undefined ? {} : { ship: chooseName("ship", ship, PLACE_CHOICES) };
}

function rankFlag({ rank = "1" }: { rank?: string }): number {
  return chooseNumber("--rank", rank, 1, RANKS.length);
}

function needTerminal(instead: string): void {
  if (!hasTerminal())
    throw new UsageError(`This needs a terminal, with no pipe or redirection. Without one, try: ${instead}`);
}

function open(opening: Opening): Promise<void> {
  needTerminal("pirateduel sim");
  return playInTerminal(pirateDuel(opening));
}
