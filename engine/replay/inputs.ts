// The track of all that went into a run from outside: commands, and snapshots that were restored.

import { type AnyCommand, type Input, SEATS } from "../core/commands.ts";
import type { AnySimulation } from "../core/rules.ts";
import { World } from "../core/world.ts";
import { ByteReader, ByteWriter, damaged } from "./bytes.ts";

const SNAPSHOT = 0;

/** What went in before one tick. The commands come after the snapshot, in place of any that it holds. */
export interface TickInputs {
  readonly tick: number;
  readonly snapshot: Uint8Array | undefined;
  readonly commands: readonly Input<unknown>[];
}

/** The types let a game give a stand-in for a world, which then has one seat and no snapshots. */
export function realWorld({ world }: AnySimulation): World<unknown, AnyCommand> | undefined {
  return world instanceof World ? world : undefined;
}

/** The commands that are waiting for the next tick. */
export function waiting(sim: AnySimulation): Input[] {
  return realWorld(sim)?.$inputs.all() ?? sim.world.commands.map((command) => [0, command]);
}

/** Makes `commands` the ones that wait. Any that the game gave itself are among them, so must not be doubled. */
export function feed(sim: AnySimulation, commands: readonly Input<unknown>[]): void {
  realWorld(sim)?.$inputs.replace([]);
  for (const [seat, command] of commands) sim.world.command(command as AnyCommand, seat);
}

export class InputWriter {
  readonly track = new ByteWriter();
  /** Each command's JSON is written once, and after that its number. */
  readonly #numbers = new Map<string, number>();
  #lastTick = 0;

  write({ tick, snapshot, commands }: TickInputs): void {
    if (snapshot) this.#open(tick, SNAPSHOT).section(snapshot);
    for (const [seat, command] of commands) {
      const json = JSON.stringify(command);
      const known = this.#numbers.get(json);
      this.#open(tick, seat + 1).number(known ?? this.#numbers.size);
      if (known !== undefined) continue;
      this.#numbers.set(json, this.#numbers.size);
      this.track.section(new TextEncoder().encode(json));
    }
  }

  #open(tick: number, source: number): ByteWriter {
    this.track.number(tick - this.#lastTick);
    this.track.number(source);
    this.#lastTick = tick;
    return this.track;
  }
}

/** The ticks that had any input, up to and including `lastTick`. */
export function* readInputs(
  track: Uint8Array,
  lastTick: number,
  mostCommands: number,
): Generator<TickInputs> {
  const reader = new ByteReader(track);
  const known: unknown[] = [];
  let entry: { tick: number; snapshot: Uint8Array | undefined; commands: Input<unknown>[] } | undefined;
  for (let tick = 0, count = 0; !reader.done; ) {
    tick += reader.number("a command's tick", lastTick - tick);
    if (entry && entry.tick !== tick) yield entry;
    if (entry?.tick !== tick) entry = { tick, snapshot: undefined, commands: [] };
    const source = reader.number("a seat", SEATS);
    if (source === SNAPSHOT) {
      entry.snapshot = reader.section("a snapshot");
      continue;
    }
    if (++count > mostCommands) throw damaged("it holds too many commands");
    const number = reader.number("a command", known.length);
    if (number === known.length) known.push(reader.json("a command"));
    entry.commands.push([source - 1, known[number]]);
  }
  if (entry) yield entry;
}
