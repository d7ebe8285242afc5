// The input track of a recording: commands, and snapshots that were restored.

import { type AnyCommand, type Input, SEATS } from "../sim/commands.ts";
import type { AnyWorld } from "../sim/rules.ts";
import { MIB } from "../util/limits.ts";
import { ByteReader, ByteWriter, damaged, readJson } from "./bytes.ts";

const SNAPSHOT = 0;
/** The most characters of JSON in one tick's commands. Repeats count, since a world copies each command. */
const MOST_TICK_JSON = MIB;
/** A character takes up to three bytes of UTF-8. */
const MOST_COMMAND_BYTES = 3 * MOST_TICK_JSON;

/** The inputs before one tick. The commands replace any that are queued in the snapshot. */
export interface TickInputs<Command = unknown> {
  readonly tick: number;
  snapshot?: Uint8Array;
  readonly commands: Input<Command>[];
}

/** Queues `commands` for the next tick, replacing those that the game queued itself, which the list includes. */
export function setCommands(world: AnyWorld, commands: readonly Input<unknown>[]): void {
  world.inputs.replace([]);
  for (const [seat, command] of commands) world.command(command as AnyCommand, seat);
}

export class InputWriter {
  readonly track = new ByteWriter();
  /** Each command's JSON is written once, and after that its number. */
  readonly #numbers = new Map<string, number>();
  #lastTick = 0;

  /** Returns false if a reader would refuse these inputs. The caller must then truncate the track and stop writing. */
  write({ tick, snapshot, commands }: TickInputs): boolean {
    if (snapshot) this.#open(tick, SNAPSHOT).section(snapshot);
    let size = 0;
    for (const [seat, command] of commands) {
      const json = JSON.stringify(command);
      size += json.length;
      if (size > MOST_TICK_JSON) return false;
      const known = this.#numbers.get(json);
      this.#open(tick, seat + 1).number(known ?? this.#numbers.size);
      if (known !== undefined) continue;
      this.#numbers.set(json, this.#numbers.size);
      this.track.section(new TextEncoder().encode(json));
    }
    return true;
  }

  #open(tick: number, source: number): ByteWriter {
    this.track.number(tick - this.#lastTick);
    this.track.number(source);
    this.#lastTick = tick;
    return this.track;
  }
}

/** An input track. It parses one tick at a time, since parsed commands can take far more memory than their text. */
export interface InputTrack extends Iterable<TickInputs, undefined> {
  /** The distinct commands that are strings. */
  readonly stringCommands: readonly string[];
}

/** Reads the whole track once, so that a bad one throws now. */
export function readInputs(bytes: Uint8Array, lastTick: number, mostCommands: number): InputTrack {
  const stringCommands: string[] = [];
  const check = (json: string): void => {
    const command = readJson(json, "a command");
    if (typeof command === "string") stringCommands.push(command);
  };

  function* read(onNewCommand?: (json: string) => void): Generator<TickInputs<string>> {
    const reader = new ByteReader(bytes);
    const known: string[] = [];
    let entry: TickInputs<string> | undefined;
    for (let tick = 0, count = 0, size = 0; !reader.done; ) {
      tick += reader.number("a command's tick", lastTick - tick);
      if (entry?.tick !== tick) {
        if (entry) yield entry;
        entry = { tick, commands: [] };
        size = 0;
      }
      const source = reader.number("a seat", SEATS);
      if (source === SNAPSHOT) {
        entry.snapshot = reader.section("a snapshot");
        continue;
      }
      if (++count > mostCommands) throw damaged("it holds too many commands");
      const number = reader.number("a command", known.length);
      const json = known[number] ?? reader.text("a command", MOST_COMMAND_BYTES);
      size += json.length;
      if (size > MOST_TICK_JSON)
        throw damaged(`the commands of tick ${tick} are over ${MOST_TICK_JSON / MIB} MiB`);
      if (number === known.length) {
        onNewCommand?.(json);
        known.push(json);
      }
      entry.commands.push([source - 1, json]);
    }
    if (entry) yield entry;
  }

  function* parsed(): Generator<TickInputs, undefined> {
    for (const { tick, snapshot, commands } of read())
      yield { tick, snapshot, commands: commands.map(([seat, json]) => [seat, JSON.parse(json)]) };
  }

  for (const _ of read(check));
  return { stringCommands, [Symbol.iterator]: parsed };
}
