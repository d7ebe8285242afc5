import { nowMs } from "./clock.ts";
import { LOST_SECONDS } from "./disconnect-reasons.ts";

/** Each side sends a ping this often. */
export const HEARTBEAT_MS = 250;
const SILENT_MS = 700;
/** The weight of each new round trip in the average. */
const SMOOTHING = 0.2;

/** Tracks when the other side was last heard from, and the round-trip time. */
export class Heartbeat {
  /** The average round-trip time. Undefined until the first pong. */
  pingMs: number | undefined;
  #heardAt = nowMs();
  #unansweredBeats = 0;

  get quietMs(): number {
    return nowMs() - this.#heardAt;
  }

  get silent(): boolean {
    return this.quietMs > SILENT_MS;
  }

  /** The seconds spent waiting for the other side. It counts beats, so this machine's own sleep is left out. */
  get waitedSeconds(): number {
    return Math.floor((this.#unansweredBeats * HEARTBEAT_MS) / 1000);
  }

  /** Whether the connection counts as lost. */
  get lost(): boolean {
    return this.waitedSeconds >= LOST_SECONDS;
  }

  heard(): void {
    this.#heardAt = nowMs();
    this.#unansweredBeats = 0;
  }

  /** Records the pong for a ping sent `at`. Pongs that were delayed by an outage are ignored. */
  answered(at: number): void {
    const ms = Math.max(0, nowMs() - at);
    if (ms > 2 * SILENT_MS) return;
    this.pingMs = this.pingMs === undefined ? ms : this.pingMs + SMOOTHING * (ms - this.pingMs);
  }

  /** Call it every `HEARTBEAT_MS`. */
  beat(): void {
    this.#unansweredBeats++;
  }
}
