import * as v from "valibot";
import { TICKS_PER_SECOND } from "../sim/clock.ts";
import { quotable } from "../util/errors.ts";
import { MIB, whole } from "../util/limits.ts";
import { ByteReader, damaged, readJson } from "./bytes.ts";
import { readChecksums } from "./checksums.ts";
import { FORMAT, unseal } from "./envelope.ts";
import { Film } from "./film.ts";
import { type InputTrack, readInputs } from "./inputs.ts";

/** Raise it when a change to the engine can make some game play differently. Older recordings are then never called wrong. */
export const ENGINE_VERSION = 1;
export const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_COMMANDS = 4 * MOST_TICKS;
export const MOST_HEADER_BYTES = 16 * MIB;
/** A recorder stops at 40,000, and its last frame may add a screenful. */
const MOST_LISTED_GLYPHS = 140_000;

const Header = v.object({
  game: v.string(),
  rules: v.number(),
  seed: v.string(),
  setup: v.optional(v.unknown()),
  /** Why the run cannot be played again, if the recorder knew that it could not. */
  unverifiable: v.optional(v.string()),
  /** Ticks that ran to their end. */
  ticks: whole(0, MOST_TICKS),
  /** True if the next tick threw. Its commands are recorded too. */
  crashed: v.boolean(),
  width: whole(1, 500),
  height: whole(1, 200),
  /** The `ENGINE_VERSION` that made it. */
  engine: v.optional(v.number()),
  /** For each time that the world finished: the ticks played by then, and for how many more the film went on. */
  afterEnds: v.optional(v.array(v.tuple([whole(0), whole(0)]))),
  /** See `contentOf`. Format 1 has none. */
  content: v.optional(v.array(v.number())),
  glyphs: v.pipe(v.array(v.pipe(v.string(), v.maxLength(100))), v.maxLength(MOST_LISTED_GLYPHS)),
});

export type Header = v.InferOutput<typeof Header>;

/** A recording that has passed every check. */
export interface Recording extends Header {
  readonly inputs: InputTrack;
  /** The checksum after each tick that has one, by tick. */
  readonly checksums: ReadonlyMap<number, number>;
  readonly film: Film;
}

/** Reads a recording, of `game` if one is named, or throws an error that a player can understand. */
export function readRecording(file: Uint8Array, game?: string): Recording {
  const { format, header, body } = openRecording(file, game);
  const [commands, sums] = [body.section("the commands"), body.section("the checksums")];
  const old = format < FORMAT;
  if (old)
    header.unverifiable = "it is from an earlier version of the engine, whose checksums were different";
  const inputs = readInputs(old ? new Uint8Array(0) : commands, header.ticks, MOST_COMMANDS);
  const checksums = old ? new Map() : readChecksums(sums, header.ticks);
  const film = new Film(body.section("the film"), header, MOST_TICKS);
  if (!body.done) throw damaged("it has bytes to spare");
  return { ...header, inputs, checksums, film };
}

/** Reads no further than the header. */
export function openRecording(
  file: Uint8Array,
  game?: string,
): { format: number; header: Header; body: ByteReader } {
  const unsealed = unseal(file);
  const body = new ByteReader(unsealed.body);
  const header = readHeader(body.text("its header", MOST_HEADER_BYTES));
  if (game !== undefined && header.game !== game)
    throw new Error(
      `This is a recording of "${quotable(header.game, 100)}", not "${game}". Open it in that game.`,
    );
  return { format: unsealed.format, header, body };
}

function readHeader(json: string): Header {
  const header = v.safeParse(Header, readJson(json, "its header"), { abortEarly: true });
  if (!header.success) throw damaged(`its ${v.getDotPath(header.issues[0]) ?? "header"} is out of range`);
  return header.output;
}
