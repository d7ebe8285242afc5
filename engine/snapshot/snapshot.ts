// The stored form of a world's state. docs/formats.md describes it.

import * as v from "valibot";
import { quotable } from "../util/errors.ts";
import { hashBytes } from "../util/hash.ts";
import { jsonExcess, parseJson } from "../util/json.ts";
import { MIB, whole } from "../util/limits.ts";
import { arrayName, bytesOf } from "./arrays.ts";
import { flawIn } from "./plain.ts";
import { ARRAY_TYPES, type ArrayName, type Saved, type State } from "./section.ts";

const MAGIC = Uint8Array.from("KEELSNAP", (letter) => letter.charCodeAt(0));
const FORMAT = 1;
const HEAD_BYTES = MAGIC.length + 12;
export const MOST_SNAPSHOT_BYTES = 256 * MIB;

export interface Snapshot {
  /** The capacity of the world that made it. */
  readonly capacity: number;
  readonly state: State;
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
  capacity: count,
  sections: v.array(v.tuple([v.string(), v.array(v.tuple([v.string(), Entry]))])),
});

export function writeSnapshot({ capacity, state }: Snapshot): Uint8Array {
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
  const json = JSON.stringify({ capacity, sections });
  const excess = jsonExcess([json]) ?? jsonExcess(descriptionsIn(state));
  if (excess)
    throw new RangeError(`The world's plain data ${excess}, too large to save. Use typed arrays for it.`);
  const index = new TextEncoder().encode(json);
  const size = arrays.reduce(
    (sum, { length }) => sum + padded(length),
    padded(HEAD_BYTES + index.length) + 4,
  );
  if (size > MOST_SNAPSHOT_BYTES)
    throw new RangeError(`The world is over ${MOST_SNAPSHOT_BYTES / MIB} MiB, too large to save.`);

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
  return file;
}

/** The result's arrays may share memory with `given`. */
export function readSnapshot(given: Uint8Array): Snapshot {
  const end = checkEnvelope(given);
  const file = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  let at = HEAD_BYTES + new DataView(file.buffer, file.byteOffset).getUint32(16, true);
  const { capacity, sections } = readIndex(file.subarray(HEAD_BYTES, Math.min(at, end)));
  at = padded(at);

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
      name,
      new Map(fields.map(([field, entry]) => [field, read(entry, `"${field}" of ${name}`)])),
    ]),
  );
  if (at !== end) throw damaged("it has bytes to spare");
  const excess = jsonExcess(descriptionsIn(state));
  if (excess) throw damaged(`the JSON of its tiles and weapons ${excess}`);
  return { capacity, state };
}

/** The names that are themselves JSON, which a catalog parses to make a tile or weapon that it has not met. */
function descriptionsIn(state: State): string[] {
  return [...state.values()]
    .flatMap((contents) => [...contents.values()])
    .flatMap((saved) => (saved.kind === "choices" ? saved.names : []))
    .filter((name) => name.startsWith("{"));
}

/** Each array begins at a multiple of 8, so that it can be read in place. */
function padded(bytes: number): number {
  return 8 * Math.ceil(bytes / 8);
}

/** Returns where the closing hash begins. */
function checkEnvelope(file: Uint8Array): number {
  const hasMagic = (): boolean => file.subarray(0, MAGIC.length).every((byte, i) => byte === MAGIC[i]);
  if (!ArrayBuffer.isView(file))
    throw new Error("This is not a snapshot: give restore the Uint8Array that world.snapshot() returned.");
  if (!file.length || !hasMagic()) throw new Error("This is not a snapshot.");
  if (file.length > MOST_SNAPSHOT_BYTES)
    throw new Error(`The snapshot is over the limit of ${MOST_SNAPSHOT_BYTES / MIB} MiB.`);
  if (file.length < HEAD_BYTES + 4) throw damaged("it is cut short");
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const format = view.getUint32(8, true);
  if (format > FORMAT)
    throw new Error(`The snapshot is in a newer format (${format}). Update the game to open it.`);
  if (file.length < view.getUint32(12, true)) throw damaged("it is cut short");
  const end = file.length - 4;
  if (format < 1 || view.getInt32(end, true) !== hashBytes(0, file.subarray(0, end)))
    throw damaged("it has been altered");
  return end;
}

function readIndex(bytes: Uint8Array): v.InferOutput<typeof Index> {
  let data: unknown;
  try {
    data = parseJson(new TextDecoder().decode(bytes));
  } catch (error) {
    throw damaged(`its index is ${error instanceof RangeError ? `too large: ${error.message}` : "not JSON"}`);
  }
  const index = v.safeParse(Index, data, { abortEarly: true });
  if (!index.success) throw damaged(`${v.getDotPath(index.issues[0]) ?? "its index"} is out of range`);
  return index.output;
}

function damaged(cause: string): Error {
  return new Error(`The snapshot is damaged: ${quotable(cause)}. Try another copy.`);
}
