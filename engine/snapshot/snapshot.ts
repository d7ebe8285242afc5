// A snapshot is a series of blocks, so that a level which has not changed need not be encoded again.

import { messageOf } from "../util/errors.ts";
import { fold } from "../util/hash.ts";
import { jsonExcess } from "../util/json.ts";
import {
  assertSize,
  type Block,
  damaged,
  MOST_SNAPSHOT_BYTES,
  readBlock,
  splitBlocks,
  writeBlock,
} from "./block.ts";
import { joinPieces, type Piece } from "./rows.ts";
import type { Contents, Saved, State } from "./section.ts";
import type { Sections } from "./sections.ts";

export interface Snapshot {
  /** The capacity of the world that made it. */
  readonly capacity: number;
  readonly state: State;
}

/** The section that lists the entities of a block which holds only some. */
const ROWS = "(rows)";

/** Encodes one world's state. */
export class SnapshotWriter {
  readonly #sections: Sections;
  readonly #capacity: number;
  /** The blocks of the latest snapshot, each with a digest of what it holds if that was asleep. */
  #kept = new Map<string, readonly [digest: number | undefined, block: Block]>();

  constructor(sections: Sections, capacity: number) {
    this.#sections = sections;
    this.#capacity = capacity;
  }

  /**
   * The bytes of each block. That of a sleeping level is the same array as last time, unless the level has changed.
   * `groups` divide all ids among blocks, in a world that has levels. The key of those that are awake is 0.
   */
  write(groups: () => Iterable<readonly [key: number, rows: readonly number[]]>): Uint8Array[] {
    const [sections, capacity, before] = [this.#sections, this.#capacity, this.#kept];
    if (!sections.family) return checked([writeBlock(sections.save(), { capacity })]);
    const kept: typeof before = new Map();
    // A game can write straight to a sleeping level's fields, so only a digest shows that nothing has changed.
    const add = (key: string, digest: number | undefined, save: () => State): void => {
      const known = before.get(key);
      kept.set(key, digest !== undefined && known?.[0] === digest ? known : [digest, writeBlock(save())]);
    };
    for (const [name, member] of sections.family.members())
      add(name, member.asleep ? member.hash() : undefined, () => new Map([[name, member.save()]]));
    for (const [key, rows] of groups()) {
      const ids = (): Contents => new Map([["ids", { kind: "entities", array: new Int32Array(rows) }]]);
      const digest = key === 0 ? undefined : fold(sections.hashRows(rows), sections.replacements);
      add(`${ROWS} ${key}`, digest, () => new Map([[ROWS, ids()], ...sections.saveRows(rows)]));
    }
    this.#kept = kept;
    const first = writeBlock(sections.saveShared(), { capacity, more: kept.size });
    return checked([first, ...Array.from(kept.values(), ([, block]) => block)]);
  }
}

/** Throws if these blocks could not be read back. */
function checked(blocks: readonly Block[]): Uint8Array[] {
  const excess = jsonExcess(blocks.map(({ index }) => index));
  if (excess)
    throw new RangeError(`The world's plain data ${excess}, too large to save. Use typed arrays for it.`);
  assertSize(blocks.reduce((sum, { bytes }) => sum + bytes.length, 0));
  return blocks.map(({ bytes }) => bytes);
}

export function joinBlocks(blocks: readonly Uint8Array[]): Uint8Array {
  if (blocks.length === 1) return blocks[0];
  const file = new Uint8Array(blocks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const block of blocks) {
    file.set(block, at);
    at += block.length;
  }
  return file;
}

/** The result's arrays may share memory with `file`. */
export function readSnapshot(file: Uint8Array): Snapshot {
  const blocks = splitBlocks(file);
  const excess = jsonExcess(blocks.map(({ index }) => index));
  if (excess) throw damaged(`its index is too large: it ${excess}`);
  const [{ capacity, more = 0, state }, ...rest] = blocks.map(readBlock);
  if (capacity === undefined) throw damaged("it has no capacity");
  if (rest.length !== more) throw damaged(rest.length < more ? "it is cut short" : "it has bytes to spare");
  return { capacity, state: more === 0 ? state : joinStates([state, ...rest.map((block) => block.state)]) };
}

function joinStates(states: readonly State[]): State {
  const joined = new Map<string, Map<string, Saved>>();
  const pieces = new Map<string, Map<string, Piece[]>>();
  for (const state of states) {
    const rows = rowsOf(state);
    for (const [section, contents] of state) {
      if (section === ROWS) continue;
      const [whole, partial] = [joined.get(section) ?? new Map(), pieces.get(section) ?? new Map()];
      joined.set(section, whole);
      pieces.set(section, partial);
      for (const [name, saved] of contents) {
        if (!rows) whole.set(name, saved);
        else if (partial.has(name)) partial.get(name).push([rows, saved]);
        else partial.set(name, [[rows, saved]]);
      }
    }
  }
  let room = MOST_SNAPSHOT_BYTES;
  const allot = (bytes: number): void => {
    room -= bytes;
    if (room < 0) throw new Error("is too large");
  };
  for (const [section, fields] of pieces) {
    for (const [name, parts] of fields) {
      try {
        joined.get(section)?.set(name, joinPieces(parts, allot));
      } catch (error) {
        throw damaged(`"${name}" of ${section} ${messageOf(error)}`);
      }
    }
  }
  return joined;
}

function rowsOf(state: State): Int32Array | undefined {
  if (!state.has(ROWS)) return undefined;
  const ids = state.get(ROWS)?.get("ids");
  if (ids?.kind === "entities" && ids.array.every((id, i) => id > (ids.array[i - 1] ?? -1))) return ids.array;
  throw damaged("a list of entities is out of order");
}
