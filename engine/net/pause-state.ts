const COUNTDOWN_MS = 3000;
/** A stall shorter than this is not shown to the player. */
const STALL_NOTICE_MS = 400;

/** Why a session is not running: a pause, the countdown after it, or a wait for the other side. */
export class PauseState {
  readonly paused = [false, false];
  countdownMs = COUNTDOWN_MS;
  stalledMs = 0;

  get anyPaused(): boolean {
    return this.paused.includes(true);
  }

  get stalledTooLong(): boolean {
    return this.stalledMs > STALL_NOTICE_MS;
  }

  /** Returns whether this changed anything. */
  setPaused(seat: number, paused: boolean): boolean {
    if (this.paused[seat] === paused) return false;
    this.paused[seat] = paused;
    this.restartCountdown();
    return true;
  }

  restartCountdown(): void {
    this.countdownMs = COUNTDOWN_MS;
    this.stalledMs = 0;
  }
}
