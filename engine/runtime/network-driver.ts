import { LOST_FOCUS } from "../ui/scene.ts";
import type { App } from "./app.ts";
import { Driver } from "./driver.ts";
import type { AnyOptions } from "./play-options.ts";

type Session = NonNullable<AnyOptions["session"]>;

/** Drives a run against another machine. The session keeps the time, and a pause stops both sides. */
export class NetworkDriver extends Driver {
  readonly ignoresResumeKey = true;
  protected override readonly usualSettleTicks = 0;
  readonly #session: Session;

  constructor(app: App, options: AnyOptions, session: Session) {
    const { snapshot, checkpoint, save, inspector, speed = 1 } = options;
    if ((snapshot ?? checkpoint ?? save ?? inspector) || speed !== 1)
      throw new TypeError(
        "A session keeps its own time and state: leave out snapshot, checkpoint, save, inspector and speed.",
      );
    super(app, options, session.recorder, session.sim, session.seat);
    this.#session = session;
  }

  get waiting(): boolean {
    return this.#session.state !== "running" && this.#session.state !== "ended";
  }

  override get notice(): string {
    return this.paused && !this.#session.fault ? super.notice : this.#session.notice("the other player");
  }

  start(): void {
    this.app.recordings.begin(this.recorder);
    if (!this.app.host.page?.isHidden() && !this.app.display.tooSmall) return;
    // No frames will run, so greet the other side and tell it of the pause now.
    this.interrupt("the game began out of sight");
    this.#session.update(0);
  }

  update(ms: number): void {
    this.#session.update(ms, () => this.beforeTick());
    // The prediction steps back from an unconfirmed ending, but animation must not run backwards.
    this.age = Math.max(this.age, this.sim.world.tick);
    if (this.#session.state !== "ended" || this.paused) return;
    for (let due = this.clock.advance(ms, 1); due > 0 && !this.ended; due--) this.tickAfterEnd();
  }

  protected override pause(reason: string): void {
    // Two windows side by side cannot both have the focus.
    if (reason === LOST_FOCUS) return;
    this.#session.pause();
    super.pause(reason);
  }

  override resume(): void {
    super.resume();
    this.#session.resume();
  }
}
