import { REJOIN_SECONDS } from "./partings.ts";

/** Each side pings this often, so that a healthy line is never quiet for long. */
export const PULSE_MS = 250;
const SILENT_MS = 700;
/** The weight of each new round trip. */
const SMOOTHING = 0.2;

/** How lately the other side was heard from, and how quickly it answers. */
export class Pulse {
  /** The round trip, once one has been made. */
  pingMs: number | undefined;
  #heardAt = Date.now();
  #beatAt = Date.now();

  get quietMs(): number {
    return Date.now() - this.#heardAt;
  }

  get silent(): boolean {
    return this.quietMs > SILENT_MS;
  }

  /** Until the other side is given up for lost. */
  get secondsLeft(): number {
    return Math.max(0, Math.ceil(REJOIN_SECONDS - this.quietMs / 1000));
  }

  heard(): void {
    this.#heardAt = Date.now();
  }

  /** Takes the answer to the ping that was sent `at`. One that sat out a silence says nothing of the line. */
  answered(at: number): void {
    const ms = Math.max(0, Date.now() - at);
    if (ms > 2 * SILENT_MS) return;
    this.pingMs = this.pingMs === undefined ? ms : this.pingMs + SMOOTHING * (ms - this.pingMs);
  }

  /** Call it every `PULSE_MS`. Time for which this side was itself asleep is not held against the other. */
  beat(): void {
    const now = Date.now();
    const gap = now - this.#beatAt;
    this.#heardAt = Math.min(now, this.#heardAt + (gap > 10 * PULSE_MS ? gap : 0));
    this.#beatAt = now;
  }
}
