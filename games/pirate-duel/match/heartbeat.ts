import { nowMs } from "./clock.ts";
import { REJOIN_SECONDS } from "./partings.ts";

/** Each side pings this often, so that a healthy line is never quiet for long. */
export const HEARTBEAT_MS = 250;
const SILENT_MS = 700;
const WAKING_MS = 6000;
/** The weight of each new round trip. */
const SMOOTHING = 0.2;

/** How lately the other side was heard from, and how quickly it answers. */
export class Heartbeat {
  /** The round trip, once one has been made. */
  pingMs: number | undefined;
  #heardAt = nowMs();
  #beatAt = nowMs();

  get quietMs(): number {
    return nowMs() - this.#heardAt;
  }

  get silent(): boolean {
    return this.quietMs > SILENT_MS;
  }

  /** Until the other side is given up for lost. */
  get secondsLeft(): number {
    return Math.max(0, Math.ceil(REJOIN_SECONDS - this.quietMs / 1000));
  }

  heard(): void {
    this.#heardAt = nowMs();
  }

  /** Takes the answer to the ping that was sent `at`. One that sat out a silence says nothing of the line. */
  answered(at: number): void {
    const ms = Math.max(0, nowMs() - at);
    if (ms > 2 * SILENT_MS) return;
    this.pingMs = this.pingMs === undefined ? ms : this.pingMs + SMOOTHING * (ms - this.pingMs);
  }

  /** Call it every `HEARTBEAT_MS`. A side that has itself been asleep listens a while before it gives up. */
  beat(): void {
    const now = nowMs();
    if (now - this.#beatAt > 10 * HEARTBEAT_MS)
      this.#heardAt = Math.max(this.#heardAt, now - 1000 * REJOIN_SECONDS + WAKING_MS);
    this.#beatAt = now;
  }
}
