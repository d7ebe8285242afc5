// A game keeps a save from each of its releases in a folder, and its tests open them all.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { declarationsOf } from "../../devtools/declarations.ts";
import { randomPilot } from "../../devtools/random-pilot.ts";
import { declaredNames } from "../../ecs/component.ts";
import { migrate } from "../../saves/migration/migrate.ts";
import { encode, fieldOf, MOST_SAVE_BYTES, parseSave } from "../../saves/save-format.ts";
import { packRun, type Run, slotFormat, unpackRun } from "../../saves/stored-run.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { AnyCommand } from "../../sim/commands.ts";
import { Random } from "../../sim/random.ts";
import { type AnyWorld, checkSetup, type Rules, type Simulation, worldOf } from "../../sim/rules.ts";
import { copyPlain } from "../../snapshot/plain.ts";
import { messageOf } from "../../util/errors.ts";
import { listDirectory, readText } from "./read.ts";

/** How `keepSave` and `upgradeTest` play. */
export interface PilotOptions<Sim> {
  /** How long to play, unless the run ends first. The default is ten seconds. */
  readonly ticks?: number;
  /** Gives commands before each tick. The default gives one of `rules.commands` now and then. */
  pilot?(sim: Sim, dice: Random): void;
}

/**
 * Plays a run, and writes it to a new file in `folder`, for `upgradeTest` to open in later versions. Call it for
 * each release. A `pilot` that sees more of the game makes a better test. Returns the file's path.
 */
export function keepSave<Setup, Command extends AnyCommand, Sim>(
  rules: Rules<Setup, Command, Sim>,
  folder: string,
  options: PilotOptions<Sim> & { readonly seed: string; readonly setup: NoInfer<Setup> },
): string {
  const { seed, setup } = options;
  const start = (): Sim & Simulation<Command> => rules.start(seed, copyPlain(setup));
  let sim = start();
  const played = play(rules, sim, options);
  if (sim.world.over) {
    sim = start();
    play(rules, sim, { ...options, ticks: played >> 1 });
  }
  const run = packRun({ seed, setup, blocks: worldOf(sim).snapshots.blocks() }, rules.version);
  const taken = listDirectory(folder);
  let name = `v${rules.version}.json`;
  for (let copy = 2; taken.includes(name); copy++) name = `v${rules.version}-${copy}.json`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, name),
    encode(slotFormat("run", undefined), { run, declared: declarationsOf(worldOf(sim)) }),
    { flag: "wx" },
  );
  return join(folder, name);
}

/**
 * Opens each save in `folder`, through the migrations, and plays on from it. A player's own `run.json` can be among
 * them. `message` names each that fails, and the migration that it needs.
 */
export function upgradeTest<Setup, Command extends AnyCommand, Sim>(
  rules: Rules<Setup, Command, Sim>,
  folder: string,
  options: PilotOptions<Sim> = {},
): { readonly result: "opens" | "fails"; readonly message: string } {
  const files = listDirectory(folder)
    .filter((name) => name.endsWith(".json"))
    .sort();
  if (files.length === 0)
    return { result: "fails", message: `There is no save in ${folder}: keep one with keepSave.` };
  const faults = files.flatMap((file) => {
    const path = join(folder, file);
    let run: Run<unknown> | undefined;
    try {
      const kept = parseSave(readText(path, MOST_SAVE_BYTES) ?? "", path);
      run = unpackRun(fieldOf(kept, "run"));
      playOn(rules, run, fieldOf(kept, "declared"), options);
      return [];
    } catch (error) {
      const advice = run ? [missingStep(rules.version, run.rulesVersion)] : [];
      return [[`${path}: ${messageOf(error)}`, ...advice, ...whereThrown(error)].join("\n")];
    }
  });
  if (faults.length > 0) return { result: "fails", message: faults.join("\n\n") };
  return { result: "opens", message: `These saves open and play on: ${files.join(", ")}.` };
}

/** `declared` is what `keepSave` noted of the game that made the save. */
function playOn<Setup, Command extends AnyCommand, Sim>(
  rules: Rules<Setup, Command, Sim>,
  stored: Run<unknown>,
  declared: unknown,
  options: PilotOptions<Sim>,
): void {
  const run = migrate(rules, stored, assertNothingMissing);
  const sim = rules.start(run.seed, checkSetup(rules, run.setup));
  const world = worldOf(sim);
  world.restore(run.snapshot);
  assertNothingMissing(world);
  const unused = unusedComponent(world);
  if (unused)
    throw new Error(`It has the component "${unused}", which the game does not: rename or drop it.`);
  // A migration may handle what this save happens not to hold, so only a save that had none can be judged.
  const now = declarationsOf(world);
  const lost = run === stored && Array.isArray(declared) ? declared.filter((it) => !now.includes(it)) : [];
  if (lost.length > 0)
    throw new Error(`The game has lost what a player's save may hold: ${lost.join(", ")}.`);
  try {
    play(rules, sim, options);
    world.snapshot();
  } catch (cause) {
    throw new Error(`It opens, but the game throws at tick ${world.tick}: ${messageOf(cause)}`, { cause });
  }
}

/** A restore carries such a component along, which is right only if the game meant to drop it. */
function unusedComponent(world: AnyWorld): string | undefined {
  const declared = declaredNames();
  return Array.from(world.tables.all, ({ component }) => component.name).find(
    (name) => !declared.includes(name),
  );
}

function assertNothingMissing(world: AnyWorld): void {
  const { missing } = world.snapshots.setupCheck;
  if (missing.length === 0) return;
  throw new Error(
    `It lacks what the set-up now makes: ${missing.join(", ")}. Add that, or call save.acceptSetup() if an old run can do without.`,
  );
}

function missingStep(version: number, saved = 0): string {
  const from = `This save is from version ${saved}. If the update is the cause,`;
  if (saved < version) return `${from} handle it in rules.migrations[${version}].`;
  return `${from} raise rules.version to ${saved + 1}, and handle it in rules.migrations[${saved + 1}]. If version ${saved} was never released, keep a new save in its place.`;
}

/** The top of the stack of the first cause, unless the snapshot was refused. */
function whereThrown(error: unknown): string[] {
  if (!(error instanceof Error) || error.message.startsWith("The snapshot")) return [];
  if (error.cause) return whereThrown(error.cause);
  return (
    error.stack
      ?.split("\n")
      .filter((line) => /^\s+at /.test(line))
      .slice(0, 4) ?? []
  );
}

/** Returns how many ticks it played. */
function play<Command extends AnyCommand, Sim>(
  rules: Pick<Rules<unknown, Command>, "commands">,
  sim: Sim & Simulation<Command>,
  { ticks = 10 * TICKS_PER_SECOND, pilot }: PilotOptions<Sim>,
): number {
  const [world, dice, steer] = [
    worldOf(sim),
    new Random("", "pilot"),
    pilot ?? randomPilot<Command>(rules.commands),
  ];
  let played = 0;
  for (; played < ticks && !world.over; played++) {
    steer(sim, dice);
    world.step();
  }
  return played;
}
