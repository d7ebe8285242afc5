import { nowMs } from "./clock.ts";
import { REJOIN_SECONDS } from "./disconnect-reasons.ts";

/** Each side sends a ping this often. */
export const HEARTBEAT_MS = 250;
const SILENT_MS = 700;
const WAKING_MS = 6000;
/** The weight of each new round trip in the average. */
const SMOOTHING = 0.2;

/** Tracks when the other side was last heard from, and the round-trip time. */
export class Heartbeat {
  /** The average round-trip time. Undefined until the first pong. */
  pingMs: number | undefined;
  #heardAt = nowMs();
  #beatAt = nowMs();

  get quietMs(): number {
    return nowMs() - this.#heardAt;
  }

  get silent(): boolean {
    return this.quietMs > SILENT_MS;
  }

  /** Seconds until the connection counts as lost. */
  get secondsLeft(): number {
    return Math.max(0, Math.ceil(REJOIN_SECONDS - this.quietMs / 1000));
  }

  heard(): void {
    this.#heardAt = nowMs();
  }

  /** Records the pong for a ping sent `at`. Pongs that were delayed by an outage are ignored. */
  answered(at: number): void {
    const ms = Math.max(0, nowMs() - at);
    if (ms > 2 * SILENT_MS) return;
    this.pingMs = this.pingMs === undefined ? ms : this.pingMs + SMOOTHING * (ms - this.pingMs);
  }

  /** Call it every `HEARTBEAT_MS`. After this machine has slept, the other side gets `WAKING_MS` to answer. */
  beat(): void {
    const now = nowMs();
    if (now - this.#beatAt > 10 * HEARTBEAT_MS)
      this.#heardAt = Math.max(this.#heardAt, now - 1000 * REJOIN_SECONDS + WAKING_MS);
    this.#beatAt = now;
  }
}
