import { gzipSync } from "fflate/browser";
import * as v from "valibot";
import { unpack } from "../replay/envelope.ts";
import { MOST_SNAPSHOT_BYTES } from "../snapshot/snapshot.ts";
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

/** The part of a `Play` that a `SavedRun` uses. */
export interface RunSource<Setup> {
  readonly world: { readonly tick: number; readonly over: boolean };
  readonly recorder: { betweenTicks(work: () => void): void };
  /** The run as it is now. Call it between ticks. */
  run(): Run<Setup>;
  checkpoint(): void;
}

const StoredRun = v.object({
  seed: v.string(),
  setup: v.optional(v.unknown()),
  rulesVersion: v.optional(v.number()),
  snapshot: v.string(),
});

const GZIP = { firstByte: 0x1f, headBytes: 10, tailBytes: 8 };

const RUN_ONLY: Omit<SaveFormat<object>, "name"> = { label: "the run", version: 2, parse: () => ({}) };

/** The format of a slot's file: the game's `progress`, if any, with a `run` field beside it. */
export function slotFormat<Progress extends object>(
  slot: string,
  progress: Omit<SaveFormat<Progress>, "name"> | undefined,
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
  return { ...format, name: `${slot}.json`, parse };
}

export function packRun(run: Run<unknown>): object {
  const packed = gzipSync(run.snapshot, { mtime: 0 });
  return { ...run, snapshot: btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join("")) };
}

export function unpackRun(data: unknown): Run<unknown> {
  try {
    const { setup, ...run } = v.parse(StoredRun, data);
    const bytes = Uint8Array.from(atob(run.snapshot), (letter) => letter.charCodeAt(0));
    // Version 1 did not compress it.
    return { ...run, setup, snapshot: bytes[0] === GZIP.firstByte ? gunzip(bytes) : bytes };
  } catch (cause) {
    throw new Error("Its snapshot is damaged.", { cause });
  }
}

/** Unlike fflate's `gunzipSync`, this stops at the size that the data states. */
function gunzip(bytes: Uint8Array): Uint8Array {
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  if (size > MOST_SNAPSHOT_BYTES) throw new RangeError("It is too large.");
  return unpack(bytes.subarray(GZIP.headBytes, -GZIP.tailBytes), size);
}
