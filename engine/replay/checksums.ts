// The checksum track of a recording. A large world has a checksum only every few ticks.

import { TICKS_PER_SECOND } from "../sim/clock.ts";
import type { AnyWorld } from "../sim/rules.ts";
import { ByteReader, ByteWriter, damaged } from "./bytes.ts";

const SMALL_STATE_BYTES = 128 * 1024;
const BYTES_PER_TICK = 16 * 1024;
const LONGEST_INTERVAL = TICKS_PER_SECOND;

/** Ticks from one checksum to the next, for a state of this size. */
export function checksumInterval(bytes: number): number {
  return bytes <= SMALL_STATE_BYTES ? 1 : Math.min(Math.floor(bytes / BYTES_PER_TICK), LONGEST_INTERVAL);
}

export class ChecksumWriter {
  readonly track = new ByteWriter();
  everyTick = false;
  /** Ticks from one checksum to the next. It depends on the size of the state, and never on the clock. */
  interval = 1;
  /** Ticks since the last checksum. */
  #skipped = 0;

  /** Call it after each tick. Returns the tick's checksum if one is due, as it always is when the world finishes. */
  afterTick(world: AnyWorld): number | undefined {
    if (this.#skipped + 1 < this.interval && !world.over) {
      this.#skipped++;
      return undefined;
    }
    const checksum = world.checksum();
    this.track.number(this.#skipped);
    this.track.number(checksum);
    this.#skipped = 0;
    this.interval = this.everyTick ? 1 : checksumInterval(world.sections.checksumBytes);
    return checksum;
  }

  /** The track, with a checksum for the latest tick too. `world` must be as that tick left it. */
  completed(world: AnyWorld): Uint8Array {
    // Only something outside a tick can have finished a world whose latest tick has no checksum.
    if (this.#skipped === 0 || world.over) return this.track.bytes;
    const { length } = this.track;
    try {
      for (const number of [this.#skipped - 1, world.checksum()]) this.track.number(number);
    } catch {
      // A state that cannot be hashed, such as one with a NaN, must not prevent saving the recording.
    }
    const { bytes } = this.track;
    this.track.length = length;
    return bytes;
  }
}

/** The checksum after each tick that has one, by tick. */
export function readChecksums(track: Uint8Array, ticks: number): Map<number, number> {
  const reader = new ByteReader(track);
  const checksums = new Map<number, number>();
  let tick = 0;
  for (; !reader.done; tick++) {
    tick += reader.number("a checksum's tick", Math.min(LONGEST_INTERVAL, ticks - tick) - 1);
    checksums.set(tick, reader.number("a checksum"));
  }
  if ((ticks > 0 && !checksums.has(0)) || ticks - tick >= LONGEST_INTERVAL)
    throw damaged("a checksum is missing");
  return checksums;
}
