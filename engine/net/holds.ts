const COUNTDOWN_MS = 3000;
/** A stall shorter than this is not shown to the player. */
const PATIENCE_MS = 400;

/** Why a session is not running: a pause, the countdown after it, or a wait for the other side. */
export class Holds {
  readonly paused = [false, false];
  countdownMs = COUNTDOWN_MS;
  stalledMs = 0;

  get anyPaused(): boolean {
    return this.paused.includes(true);
  }

  get outOfPatience(): boolean {
    return this.stalledMs > PATIENCE_MS;
  }

  /** Returns whether this changed anything. */
  setPaused(seat: number, paused: boolean): boolean {
    if (this.paused[seat] === paused) return false;
    this.paused[seat] = paused;
    this.recount();
    return true;
  }

  recount(): void {
    this.countdownMs = COUNTDOWN_MS;
    this.stalledMs = 0;
  }
}
