import type { Recorder } from "../replay/recorder.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Rules, Simulation } from "../sim/rules.ts";
import type { NetFault } from "./fault.ts";
import { PROTOCOL } from "./messages.ts";
import { Peer } from "./peer.ts";
import { Rollback } from "./rollback.ts";

/** One side of a run for two. Both sides give the same rules, seed and set-up. */
export interface NetOptions<Setup, Command extends AnyCommand, Sim> {
  readonly rules: Rules<Setup, Command, Sim>;
  readonly seed: string;
  readonly setup: NoInfer<Setup>;
  /** 0 on one side, and 1 on the other. */
  readonly seat: number;
  /** Sends text to the other side's `receive`. It must arrive in order, or else be followed by `reconnect`. */
  send(text: string): void;
  /**
   * Set it to resume a run in progress, for example after a reload. The other side sends the past commands.
   * This side's earlier pause ends, unless you call `pause`, or the `Play`'s `interrupt`, before the first update.
   */
  readonly rejoin?: boolean;
}

/** Runs a game for two seats on two machines. It sends only commands, predicts the other's, and rolls back. */
export class NetSession<Setup, Command extends AnyCommand, Sim> {
  /** The predicted run: draw it, and give this seat's commands to it. The next update may correct it. */
  readonly sim: Sim & Simulation<Command>;
  /** The run as far as both seats' commands are known. Listen to this world, whose events never repeat. */
  readonly confirmed: Sim & Simulation<Command>;
  readonly seat: number;
  /** @internal */
  readonly recorder: Recorder<Sim & Simulation<Command>>;
  readonly #run: Rollback<Sim & Simulation<Command>>;
  readonly #peer: Peer;
  #stalls = 0;

  constructor({ rules, seed, setup, seat, send, rejoin }: NetOptions<Setup, Command, Sim>) {
    if (seat !== 0 && seat !== 1) throw new RangeError(`A session has seats 0 and 1, and no seat ${seat}.`);
    this.#run = new Rollback(rules, seed, setup, seat);
    this.sim = this.#run.predicted;
    this.recorder = this.#run.recorder;
    this.confirmed = this.recorder.sim;
    this.seat = seat;
    this.#peer = new Peer(this.#run, [PROTOCOL, rules.name, rules.version], send, rejoin ?? false);
  }

  /** It is "waiting" while the other side is not heard from, and "ended" once both agree on the last tick. */
  get state(): "waiting" | "paused" | "countdown" | "running" | "ended" | "failed" {
    const { fault, ended, pauses, link, rejoining } = this.#peer;
    if (fault) return "failed";
    if (ended) return "ended";
    if (pauses.anyPaused && !this.confirmed.world.over) return "paused";
    if (link !== "met" || rejoining || pauses.stalledTooLong) return "waiting";
    return this.countdown > 0 ? "countdown" : "running";
  }

  /** The seconds to go, from 3 down to 0. It is counted at the start, after a pause and after `reconnect`. */
  get countdown(): number {
    return this.confirmed.world.over ? 0 : Math.ceil(this.#peer.pauses.countdownMs / 1000);
  }

  /** The seats that have paused, and not yet resumed. */
  get pausedBy(): number[] {
    return [0, 1].filter((seat) => this.#peer.pauses.paused[seat]);
  }

  get fault(): NetFault | undefined {
    return this.#peer.fault;
  }

  /** How often a late command has corrected `sim`. */
  get rollbacks(): number {
    return this.#run.rollbacks;
  }

  /** The ticks that were due, but had to wait for the other side. */
  get stalls(): number {
    return this.#stalls;
  }

  /** Why the session is not running, in words for the player. `name` is the other player. Empty while it runs. */
  notice(name: string): string {
    const notices = {
      waiting: `Waiting for ${name}...`,
      paused: `Paused by ${this.pausedBy.includes(1 - this.seat) ? name : "you"}.`,
      countdown: `Get ready: ${this.countdown}`,
      running: "",
      ended: "",
      failed: this.fault?.message ?? "",
    };
    return notices[this.state];
  }

  /** The confirmed run so far. After `rejoin` it begins at that moment. */
  recording(): Uint8Array {
    return this.recorder.file();
  }

  /** Stops both sides, until this one resumes. */
  pause(): void {
    this.#peer.setPaused(true);
  }

  resume(): void {
    this.#peer.setPaused(false);
  }

  /** Call it on either side when messages may have been lost. Both then send again whatever the other lacks. */
  reconnect(): void {
    if (this.#peer.link !== "new") this.#peer.greet(true);
  }

  /** Lets `ms` pass, and calls `beforeTick` for each tick that is due. The first call greets the other side. */
  update(ms: number, beforeTick?: () => void): void {
    const peer = this.#peer;
    const { pauses } = peer;
    if (peer.link === "new") peer.greet(true);
    if (peer.fault || peer.rejoining) return;
    const going = peer.link === "met" && !pauses.anyPaused;
    peer.stepWorlds();
    if (this.confirmed.world.over) pauses.stalledMs += ms;
    else if (going && pauses.countdownMs > 0) pauses.countdownMs = Math.max(0, pauses.countdownMs - ms);
    else if (going) this.#runFor(ms, beforeTick);
  }

  /** Takes a message from the other side. An invalid one sets `fault` and does not throw. */
  receive(text: string): void {
    this.#peer.receive(text);
  }

  #runFor(ms: number, beforeTick?: () => void): void {
    const [run, peer] = [this.#run, this.#peer];
    const from = run.now;
    for (let due = peer.clock.advance(ms); due > 0 && !peer.stopped; due--) {
      if (run.stalled) {
        this.#stalls++;
        continue;
      }
      beforeTick?.();
      run.tick();
      peer.sendTick();
      peer.stepWorlds();
    }
    // Any progress resets the stall, so a slow peer does not show as waiting.
    peer.pauses.stalledMs = run.stalled && run.now === from ? peer.pauses.stalledMs + ms : 0;
  }
}
