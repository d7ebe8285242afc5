import * as v from "valibot";
import { TICKS_PER_SECOND } from "../core/clock.ts";
import { plainText } from "../screen/text.ts";
import { ByteReader, damaged } from "./bytes.ts";
import { unseal } from "./envelope.ts";
import { Film } from "./film.ts";

export const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_COMMANDS = 4 * MOST_TICKS;
const MOST_HEADER_BYTES = 1024 * 1024;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Header = v.object({
  game: v.pipe(v.string(), v.maxLength(100)),
  rules: v.number(),
  seed: v.string(),
  setup: v.optional(v.unknown()),
  /** Ticks that ran to their end. */
  ticks: whole(0, MOST_TICKS),
  /** The tick after those threw. Its commands are recorded too. */
  crashed: v.boolean(),
  width: whole(1, 500),
  height: whole(1, 200),
  commands: v.array(v.string()),
  glyphs: v.array(v.pipe(v.string(), v.maxLength(100))),
});

export type Header = v.InferOutput<typeof Header>;

/** A recording that has passed every check. */
export interface Recording extends Header {
  /** What was done: when each command was given, and its place in `commands`. */
  readonly orders: Iterable<readonly [tick: number, command: number]>;
  /** The checksum after each tick. */
  readonly checksums: Uint32Array;
  /** What was seen. */
  readonly film: Film;
}

/** Reads a recording of `game`, or throws an error that a player can understand. */
export function readRecording(file: Uint8Array, game: string): Recording {
  const body = new ByteReader(unseal(file));
  const header = readHeader(body.section("the header", MOST_HEADER_BYTES));
  if (header.game !== game) {
    throw new Error(
      `This is a recording of "${plainText(header.game)}", not "${game}". Open it in that game.`,
    );
  }
  const orderBytes = body.section("the commands");
  const orders = { [Symbol.iterator]: () => readOrders(orderBytes, header) };
  let count = 0;
  for (const _ of orders) if (++count > MOST_COMMANDS) throw damaged("it holds too many commands");

  const sums = new ByteReader(body.section("the checksums"));
  const checksums = new Uint32Array(header.ticks).map(() => sums.number("a checksum"));
  const film = new Film(body.section("the film"), header, MOST_TICKS);
  if (!sums.done || !body.done) throw damaged("it has bytes to spare");
  return { ...header, orders, checksums, film };
}

function readHeader(bytes: Uint8Array): Header {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("its header is not JSON");
  }
  const header = v.safeParse(Header, data, { abortEarly: true });
  if (!header.success) throw damaged(`its ${v.getDotPath(header.issues[0]) ?? "header"} is out of range`);
  return header.output;
}

function* readOrders(bytes: Uint8Array, header: Header): Generator<readonly [number, number]> {
  const reader = new ByteReader(bytes);
  for (let tick = 0; !reader.done; ) {
    tick += reader.number("a command's tick", header.ticks - tick);
    yield [tick, reader.number("a command", header.commands.length - 1)];
  }
}
