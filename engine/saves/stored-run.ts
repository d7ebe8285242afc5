import { gzipSync } from "fflate/browser";
import * as v from "valibot";
import { unpack } from "../replay/envelope.ts";
import { MOST_SNAPSHOT_BYTES } from "../snapshot/block.ts";
import { joinBlocks } from "../snapshot/snapshot.ts";
import { fromBase64, toBase64 } from "../util/base64.ts";
import { quotable } from "../util/errors.ts";
import { fieldOf, runParser, type SaveFormat } from "./save-format.ts";

/** What a `Play` needs to continue a run. */
export interface Run<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly snapshot: Uint8Array;
  /** The version of the rules that saved it, if the save says. */
  readonly rulesVersion?: number;
}

/** A run to store, with its snapshot as `world.snapshots.blocks` gives it. */
export interface RunInBlocks<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly blocks: readonly Uint8Array[];
}

/** The part of a `Play` that a `SavedRun` uses. */
export interface RunSource<Setup> {
  readonly world: { readonly tick: number; readonly over: boolean };
  readonly recorder: { betweenTicks(work: () => void): void };
  /** The run as it is now. Call it between ticks. */
  run(): RunInBlocks<Setup>;
  checkpoint(): void;
}

const StoredRun = v.object({
  seed: v.string(),
  setup: v.optional(v.unknown()),
  rulesVersion: v.optional(v.number()),
  snapshot: v.union([v.string(), v.array(v.string())]),
});

const GZIP = { firstByte: 0x1f, headBytes: 10, tailBytes: 8 };

const RUN_ONLY: Omit<SaveFormat<object>, "name"> = { label: "the run", version: 2, parse: () => ({}) };

/** The format of a slot's file: the game's `progress`, if any, with a `run` field beside it. */
export function slotFormat<Progress extends object>(
  slot: string,
  progress: Omit<SaveFormat<Progress>, "name"> | undefined,
  rulesVersion = Infinity,
): SaveFormat<Progress & { readonly run?: unknown }> {
  if (!/^[a-z\d-]{1,40}$/.test(slot))
    throw new RangeError(
      `A slot cannot be "${quotable(slot, 50)}": give up to 40 lower-case letters, digits and hyphens.`,
    );
  if (progress && slot === "run" && progress.version <= RUN_ONLY.version)
    throw new RangeError(`Progress needs a slot of its own, or a version above ${RUN_ONLY.version}.`);
  const format = progress ?? (RUN_ONLY as Omit<SaveFormat<Progress>, "name">);
  const parse = (data: unknown, version: number): Progress => ({
    run: fieldOf(data, "run"),
    ...runParser(format, data, version, ["version", "holder", "run"]),
  });
  // A slot with progress has a version of its own to say so, and loses little with its run.
  const isNewer = (data: unknown): boolean =>
    !progress && Number(fieldOf(fieldOf(data, "run"), "rulesVersion")) > rulesVersion;
  return { ...format, name: `${slot}.json`, parse, isNewer };
}

/** The text of each block, so that one which has not changed is not compressed again. */
const packed = new WeakMap<Uint8Array, string>();

export function packRun({ seed, setup, blocks }: RunInBlocks<unknown>, rulesVersion: number): object {
  const texts = blocks.map((block) => {
    // The usual level takes twice as long, to save under a tenth of the size.
    const text = packed.get(block) ?? toBase64(gzipSync(block, { mtime: 0, level: 3 }));
    packed.set(block, text);
    return text;
  });
  return { seed, setup, snapshot: texts.length === 1 ? texts[0] : texts, rulesVersion };
}

export function unpackRun(data: unknown): Run<unknown> {
  try {
    const { setup, ...run } = v.parse(StoredRun, data);
    let room = MOST_SNAPSHOT_BYTES;
    const blocks = [run.snapshot].flat().map((text) => {
      const bytes = fromBase64(text);
      // Version 1 did not compress it.
      const block = bytes[0] === GZIP.firstByte ? gunzip(bytes, room) : bytes;
      room -= block.length;
      return block;
    });
    return { ...run, setup, snapshot: joinBlocks(blocks) };
  } catch (cause) {
    throw new Error("Its snapshot is damaged.", { cause });
  }
}

/** Unlike fflate's `gunzipSync`, this stops at the size that the data states. */
function gunzip(bytes: Uint8Array, mostBytes: number): Uint8Array {
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  if (size > mostBytes) throw new RangeError("It is too large.");
  return unpack(bytes.subarray(GZIP.headBytes, -GZIP.tailBytes), size);
}
