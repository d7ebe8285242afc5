/** The moment after a pause in which the player can walk but not act, so that pausing wins no time to react. */
export class Settling {
  readonly #ticks: number | undefined;
  #left = 0;
  #owesWalk = false;
  #begun = false;

  /** With no `ticks` there is no such moment. */
  constructor(ticks: number | undefined) {
    if (ticks !== undefined && !(Number.isInteger(ticks) && ticks >= 0))
      throw new RangeError(`settleTicks cannot be ${ticks}: give a whole number, 0 or more.`);
    this.#ticks = ticks;
  }

  get active(): boolean {
    return this.#left > 0;
  }

  /** Whether a pause at this tick of the world ends in settling. The wait for a fresh run's first key does not. */
  follows(worldTick: number): boolean {
    return this.#ticks !== undefined && (this.#begun || worldTick > 0);
  }

  /** A pause has ended. */
  resume(worldTick: number): void {
    this.#owesWalk = this.follows(worldTick);
    this.#left = this.#owesWalk ? (this.#ticks ?? 0) : 0;
    this.#begun = true;
  }

  tick(): void {
    if (this.#left > 0) this.#left--;
  }

  /** True once after each settling begins: the directions that were down as the pause ended have yet to walk. */
  takeOwedWalk(): boolean {
    const owed = this.#owesWalk;
    this.#owesWalk = false;
    return owed;
  }
}
