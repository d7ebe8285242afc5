import { setCommands } from "../../replay/inputs.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { AnyCommand, Input } from "../../sim/commands.ts";
import { Random } from "../../sim/random.ts";
import { type AnySimulation, type Rules, type Simulation, worldOf } from "../../sim/rules.ts";
import { copyState } from "../../snapshot/copy.ts";
import type { State } from "../../snapshot/section.ts";
import { messageOf } from "../../util/errors.ts";
import { randomPilot } from "../random-pilot.ts";
import { type Difference, differences } from "./differences.ts";
import { FieldHashes } from "./field-hashes.ts";

/** The run that a sync test plays. */
export interface SyncTestOptions<Setup, Sim> {
  readonly seed: string;
  readonly setup: Setup;
  /** How long to play, unless the run ends first. The default is a minute. */
  readonly ticks?: number;
  /** How many times to restore. The default is 10. */
  readonly restores?: number;
  /** Gives commands before each tick. The default gives one of `rules.commands` now and then. */
  pilot?(sim: Sim, dice: Random): void;
}

/** The result of a sync test. `message` says it in words, and the other fields describe the main difference. */
export type SyncResult =
  | { readonly result: "in-sync"; readonly message: string }
  | (Partial<Difference> & {
      readonly result: "differs";
      readonly message: string;
      readonly tick: number;
      readonly restoredAt: number;
    });

interface Tick {
  readonly tick: number;
  readonly commands: readonly Input[];
  readonly checksum: number;
}

/** The step at which a restored world first differed, with its state or its error. */
type Divergence = { readonly step: number } & ({ readonly state: State } | { readonly thrown: string });

const MOST_OTHERS = 4;
const UNTRIED = "No command with data was tried: give a pilot for those.";
const ADVICE = "Keep all state in the world, and rebuild what is derived in world.onRestore.";
const UNREPEATABLE =
  "The run does not play the same twice even with no restore: look for a module-level variable, Math.random, a clock, or a pilot that does more than give commands.";

/**
 * Finds state that a game keeps outside its world. It plays a run, restores it into new worlds at random ticks, and
 * reports the first tick at which one of them differs, and what differs.
 */
export function syncTest<Setup, Command extends AnyCommand, Sim>(
  rules: Rules<Setup, Command, Sim>,
  options: SyncTestOptions<NoInfer<Setup>, Sim>,
): SyncResult {
  const { seed, setup, ticks = 60 * TICKS_PER_SECOND, restores = 10 } = options;
  if (![ticks, restores].every((count) => Number.isInteger(count) && count >= 1))
    throw new RangeError(
      `A sync test cannot make ${restores} restores in ${ticks} ticks: give whole numbers from 1.`,
    );
  const dice = new Random(seed, "sync test");
  const start = (): Sim & Simulation<Command> => rules.start(seed, structuredClone(setup));
  const pilot = options.pilot ?? randomPilot<Command>(rules.commands);

  const sim = start();
  const world = worldOf(sim);
  const run: Tick[] = [];
  const hashes = new FieldHashes();
  const snapshots: { at: number; bytes: Uint8Array }[] = [];
  const sampler = new Random(seed, "sync test restores");
  for (let at = 0; at < ticks && !world.over; at++) {
    // Reservoir sampling, since the length of the run is not yet known.
    const slot = at < restores ? at : sampler.roll(at + 1) - 1;
    if (slot < restores) snapshots[slot] = { at, bytes: world.snapshot() };
    pilot(sim, dice);
    const [tick, commands] = [world.tick, world.inputs.all()];
    world.step();
    run.push({ tick, commands, checksum: world.checksum() });
    hashes.add(world.sections.save());
  }
  if (run.length === 0)
    throw new Error("The run is over before its first tick, so there is nothing to test.");

  let first: (Divergence & { restoredAt: number }) | undefined;
  for (const { at, bytes } of snapshots) {
    const divergence = findDivergence(start(), bytes, run, at, hashes);
    if (divergence && divergence.step < (first?.step ?? Infinity))
      first = { ...divergence, restoredAt: run[at].tick };
  }
  if (!first) {
    const message = `In sync: ${snapshots.length} restores in ${run.length} ticks all had the same future.`;
    const untried = !options.pilot && world.inputs.takesData;
    return { result: "in-sync", message: untried ? `${message} ${UNTRIED}` : message };
  }

  const { step, restoredAt } = first;
  const found = { result: "differs", tick: run[step].tick, restoredAt } as const;
  const opening = `A world restored at tick ${restoredAt} first differs at tick ${found.tick}.`;
  if ("thrown" in first) return { ...found, message: `${opening} It throws: ${first.thrown}` };
  // Only hashes were kept, so replay the run for its values, and trust those whose hashes match.
  const again = stateAfter(start, run.slice(0, step + 1));
  const unknown = new Set(hashes.differingFields(again, step).map(([section]) => section));
  const all = differences(hashes.differingFields(first.state, step), [again, first.state], unknown);
  const message = [opening, ...inWords(all), unknown.size > 0 ? UNREPEATABLE : ADVICE].join(" ");
  return { ...found, ...all[0], message };
}

function findDivergence(
  sim: AnySimulation,
  snapshot: Uint8Array,
  run: readonly Tick[],
  from: number,
  hashes: FieldHashes,
): Divergence | undefined {
  let step = from;
  try {
    const world = worldOf(sim);
    world.restore(snapshot);
    for (; step < run.length; step++) {
      setCommands(world, run[step].commands);
      world.step();
      if (world.checksum() !== run[step].checksum) return { step, state: copyState(world.sections.save()) };
    }
    // The checksum does not show a change to a level that still sleeps.
    const state = world.sections.save();
    if (hashes.differingFields(state, step - 1).length > 0)
      return { step: step - 1, state: copyState(state) };
  } catch (error) {
    return { step, thrown: messageOf(error) };
  }
  return undefined;
}

/** Empty if the game throws this time. */
function stateAfter(start: () => AnySimulation, ticks: readonly Tick[]): State {
  try {
    const world = worldOf(start());
    for (const { commands } of ticks) {
      setCommands(world, commands);
      world.step();
    }
    return world.sections.save();
  } catch {
    return new Map();
  }
}

function inWords([lead, ...rest]: readonly Difference[]): string[] {
  if (!lead) return [];
  const { section, entity, field, at = "", original, restored } = lead;
  const inField = field !== undefined && `field ${field}${/^\w/.test(at) ? ", " : ""}${at}`;
  const place = [section, entity !== undefined && `entity ${entity}`, inField].filter(Boolean).join(", ");
  const values = original === undefined ? "" : `: ${original} in the original, ${restored} once restored`;
  const sentences = [`The difference is in ${place}${values}.`];

  // The free ids and the last id can both show the same stray entity.
  const others = rest
    .filter((other) => other.section !== section || other.field !== field)
    .map((other) => (other.field === undefined ? other.section : `${other.section} (${other.field})`));
  const more = others.length > MOST_OTHERS ? ` and ${others.length - MOST_OTHERS} more` : "";
  if (others.length > 0) sentences.push(`Also in ${others.slice(0, MOST_OTHERS).join(", ")}${more}.`);
  return sentences;
}
