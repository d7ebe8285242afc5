import { MOST_SUMS } from "./messages.ts";

/** Compares the checksums of confirmed ticks with the other side's. Either side may reach a tick first. */
export class DesyncCheck {
  /** The first tick after which the two worlds differed. */
  mismatch: number | undefined;
  /** The latest tick after which the two worlds were the same. */
  agreed = -1;
  /** This side's latest checksums: enough to resend whatever a dropped connection can lose. */
  #own: number[] = [];
  #next = 0;
  unsent = 0;
  readonly #theirs = new Map<number, number>();

  add(tick: number, sum: number): void {
    this.#own = tick === this.#next ? [...this.#own.slice(1 - MOST_SUMS), sum] : [sum];
    this.#next = tick + 1;
    this.unsent = Math.min(this.unsent + 1, this.#own.length);
    const theirs = this.#theirs.get(tick);
    if (this.#theirs.delete(tick)) this.#compare(tick, sum === theirs);
  }

  receive(from: number, sums: readonly number[]): void {
    const oldest = this.#next - this.#own.length;
    for (const [index, sum] of sums.entries()) {
      const tick = from + index;
      if (tick >= this.#next) this.#theirs.set(tick, sum);
      else if (tick >= oldest) this.#compare(tick, sum === this.#own[tick - oldest]);
    }
  }

  /** The checksums to send, with their first tick: those not yet sent, or with `again` all that are kept. */
  take(again: boolean): readonly [from: number, sums: number[]] {
    const sums = this.#own.slice(again ? 0 : this.#own.length - this.unsent);
    this.unsent = 0;
    return [this.#next - sums.length, sums];
  }

  #compare(tick: number, same: boolean): void {
    if (same) this.agreed = Math.max(this.agreed, tick);
    else this.mismatch = Math.min(this.mismatch ?? tick, tick);
  }
}
