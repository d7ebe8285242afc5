// The bytes of one block of a snapshot. docs/formats.md describes them.

import * as v from "valibot";
import { quotable } from "../util/errors.ts";
import { hashBytes } from "../util/hash.ts";
import { MIB, whole } from "../util/limits.ts";
import { arrayName, bytesOf } from "./arrays.ts";
import { flawIn } from "./plain.ts";
import { ARRAY_TYPES, type ArrayName, type Saved, type State } from "./section.ts";

const MAGIC = Uint8Array.from("KEELSNAP", (letter) => letter.charCodeAt(0));
const FORMAT = 2;
const HEAD_BYTES = MAGIC.length + 12;
export const MOST_SNAPSHOT_BYTES = 256 * MIB;

/** The first block of a snapshot says these things about the whole. */
interface Head {
  /** The capacity of the world that made it. */
  readonly capacity?: number;
  /** How many more blocks there are. */
  readonly more?: number;
}

export interface Block {
  readonly bytes: Uint8Array;
  /** The JSON in it, whose size is limited for a snapshot as a whole. */
  readonly index: string;
}

const count = whole(0);

const Entry = v.variant("kind", [
  v.object({ kind: v.literal("data"), value: v.unknown() }),
  v.object({
    kind: v.literal("numbers"),
    type: v.picklist(Object.keys(ARRAY_TYPES) as ArrayName[]),
    length: count,
  }),
  v.object({ kind: v.literal("entities"), type: v.literal("Int32Array"), length: count }),
  v.object({
    kind: v.literal("choices"),
    type: v.picklist(["Uint8Array", "Uint16Array", "Uint32Array"]),
    length: count,
    names: v.array(v.string()),
  }),
]);

const Index = v.object({
  capacity: v.optional(count),
  more: v.optional(count),
  sections: v.array(v.tuple([v.string(), v.array(v.tuple([v.string(), Entry]))])),
});

export function writeBlock(state: State, head: Head = {}): Block {
  const arrays: Uint8Array[] = [];
  const entryOf = (saved: Saved): object => {
    if (saved.kind === "data") return saved;
    const { kind, array } = saved;
    arrays.push(bytesOf(array));
    const names = kind === "choices" ? saved.names : undefined;
    return { kind, names, type: arrayName(array), length: array.length };
  };
  const sections = Array.from(state, ([name, contents]) => [
    name,
    Array.from(contents, ([field, saved]) => [field, entryOf(saved)]),
  ]);
  const json = JSON.stringify({ ...head, sections });
  const index = new TextEncoder().encode(json);
  const size = arrays.reduce(
    (sum, { length }) => sum + padded(length),
    padded(HEAD_BYTES + index.length) + 4,
  );
  assertSize(size);

  const file = new Uint8Array(size);
  const view = new DataView(file.buffer);
  file.set(MAGIC);
  view.setUint32(8, FORMAT, true);
  view.setUint32(12, size, true);
  view.setUint32(16, index.length, true);
  let at = HEAD_BYTES;
  for (const bytes of [index, ...arrays]) {
    file.set(bytes, at);
    at = padded(at + bytes.length);
  }
  view.setInt32(at, hashBytes(0, file.subarray(0, at)), true);
  return { bytes: file, index: json };
}

export function assertSize(bytes: number): void {
  if (bytes > MOST_SNAPSHOT_BYTES)
    throw new RangeError(`The world is over ${MOST_SNAPSHOT_BYTES / MIB} MiB, too large to save.`);
}

/** Splits a snapshot into its blocks, and checks that each is intact. */
export function splitBlocks(file: Uint8Array): Block[] {
  if (!ArrayBuffer.isView(file))
    throw new Error("This is not a snapshot: give restore the Uint8Array that world.snapshot() returned.");
  if (!file.length || !hasMagic(file)) throw new Error("This is not a snapshot.");
  if (file.length > MOST_SNAPSHOT_BYTES)
    throw new Error(`The snapshot is over the limit of ${MOST_SNAPSHOT_BYTES / MIB} MiB.`);
  const blocks: Block[] = [];
  for (let at = 0; at < file.length; at += blocks[blocks.length - 1].bytes.length)
    blocks.push(firstBlock(file.subarray(at)));
  return blocks;
}

/** The caller must have measured the index's JSON. The result's arrays may share memory with the block. */
export function readBlock({ bytes, index }: Block): Head & { readonly state: State } {
  const file = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const end = file.length - 4;
  let at = padded(HEAD_BYTES + new DataView(file.buffer, file.byteOffset).getUint32(16, true));
  const { sections, ...head } = readIndex(index);

  const read = (entry: v.InferOutput<typeof Entry>, where: string): Saved => {
    if (entry.kind === "data") {
      if (flawIn(entry.value, -1)) throw damaged(`${where} is not plain data`);
      return entry;
    }
    const Type = ARRAY_TYPES[entry.type];
    const from = at;
    at += padded(entry.length * Type.BYTES_PER_ELEMENT);
    if (at > end) throw damaged(`${where} runs past the end`);
    const array = new Type(file.buffer as ArrayBuffer, file.byteOffset + from, entry.length);
    if (entry.kind !== "choices") return { kind: entry.kind, array } as Saved;
    for (let i = 0; i < array.length; i++)
      if (array[i] > entry.names.length) throw damaged(`${where} is out of range`);
    return { kind: entry.kind, names: entry.names, array } as Saved;
  };
  const state = new Map(
    sections.map(([name, fields]) => [
      // Format 1 could have timers with no name. A migration knows them as "#1", "#2" and so on.
      name === "timer" ? "timer #1" : name,
      new Map(fields.map(([field, entry]) => [field, read(entry, `"${field}" of ${name}`)])),
    ]),
  );
  if (at !== end) throw damaged("it has bytes to spare");
  return { ...head, state };
}

/** Each array begins at a multiple of 8, so that it can be read in place. */
function padded(bytes: number): number {
  return 8 * Math.ceil(bytes / 8);
}

function hasMagic(file: Uint8Array): boolean {
  return file.subarray(0, MAGIC.length).every((byte, i) => byte === MAGIC[i]);
}

function firstBlock(file: Uint8Array): Block {
  if (!hasMagic(file)) throw damaged("it has been altered");
  if (file.length < HEAD_BYTES + 4) throw damaged("it is cut short");
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const [format, size, indexSize] = [8, 12, 16].map((at) => view.getUint32(at, true));
  if (format > FORMAT)
    throw new Error(`The snapshot is in a newer format (${format}). Update the game to open it.`);
  if (file.length < size) throw damaged("it is cut short");
  const end = size - 4;
  if (format < 1 || end < HEAD_BYTES || view.getInt32(end, true) !== hashBytes(0, file.subarray(0, end)))
    throw damaged("it has been altered");
  const index = new TextDecoder().decode(file.subarray(HEAD_BYTES, Math.min(HEAD_BYTES + indexSize, end)));
  return { bytes: file.subarray(0, size), index };
}

function readIndex(json: string): v.InferOutput<typeof Index> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw damaged("its index is not JSON");
  }
  const index = v.safeParse(Index, data, { abortEarly: true });
  if (!index.success) throw damaged(`${v.getDotPath(index.issues[0]) ?? "its index"} is out of range`);
  return index.output;
}

export function damaged(cause: string): Error {
  return new Error(`The snapshot is damaged: ${quotable(cause)}. Try another copy.`);
}
