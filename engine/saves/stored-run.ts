// A run as it is written in a save.

import { gzipSync } from "fflate/browser";
import * as v from "valibot";
import { unpack } from "../replay/envelope.ts";
import { MOST_SNAPSHOT_BYTES } from "../snapshot/snapshot.ts";

/** What a `Play` carries on from. */
export interface Run<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly snapshot: Uint8Array;
  /** The version of the rules that saved it, if the save says. */
  readonly rulesVersion?: number;
}

const StoredRun = v.object({
  seed: v.string(),
  setup: v.optional(v.unknown()),
  rulesVersion: v.optional(v.number()),
  snapshot: v.string(),
});

const GZIP = { firstByte: 0x1f, headBytes: 10, tailBytes: 8 };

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

/** It stops at the size that the data states, which fflate's own `gunzipSync` does not. */
function gunzip(bytes: Uint8Array): Uint8Array {
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  if (size > MOST_SNAPSHOT_BYTES) throw new RangeError("It is too large.");
  return unpack(bytes.subarray(GZIP.headBytes, -GZIP.tailBytes), size);
}
