import { MOST_TICKS } from "../replay/recording.ts";
import type { AnySimulation, AnyWorld } from "../sim/rules.ts";
import { clamp } from "../util/clamp.ts";
import { quotable } from "../util/errors.ts";
import { DesyncCheck } from "./desync-check.ts";
import type { NetFault } from "./fault.ts";
import {
  BadMessage,
  type Greeting,
  type Message,
  readGreeting,
  readMessage,
  type Version,
} from "./messages.ts";
import { PauseState } from "./pause-state.ts";
import { INPUT_DELAY, MOST_PREDICTED, type Rollback } from "./rollback.ts";
import { SyncedClock } from "./synced-clock.ts";

const TICKS_PER_MESSAGE = 2;
const TICKS_PER_CHECK = 15;

/** Sends greetings, commands and checksums to the other side, and checks those that it receives. */
export class Peer {
  readonly pauses = new PauseState();
  readonly clock = new SyncedClock();
  link: "new" | "asked" | "met" = "new";
  fault: NetFault | undefined;
  readonly #run: Rollback<AnySimulation>;
  readonly #seat: number;
  readonly #world: AnyWorld;
  readonly #version: Version;
  readonly #start: number;
  readonly #send: (message: Message) => void;
  readonly #desync = new DesyncCheck();
  /** While rejoining, the number of past ticks to receive for each seat. Infinity until the greeting says. */
  #past: readonly number[] | undefined;
  /** The first tick whose commands have yet to be sent. */
  #sent: number;
  /** The other side's last tick. It is accepted only once, or that side could keep advancing this one's clock. */
  #theirEnd: number | undefined;

  constructor(run: Rollback<AnySimulation>, version: Version, send: (text: string) => void, rejoin: boolean) {
    this.#run = run;
    this.#seat = run.seat;
    this.#world = run.recorder.world;
    this.#version = version;
    this.#start = this.#world.checksum();
    this.#send = (message) => send(JSON.stringify(message));
    this.#sent = run.own.known;
    this.#past = rejoin ? [Infinity, Infinity] : undefined;
  }

  get rejoining(): boolean {
    return this.#past !== undefined;
  }

  /** Whether this side will play no further tick. */
  get stopped(): boolean {
    return this.fault !== undefined || this.#world.over;
  }

  /** Whether both sides agree on the last tick. */
  get ended(): boolean {
    return !this.fault && this.#world.over && this.#desync.agreed === this.#world.tick - 1;
  }

  greet(asks: boolean): void {
    const [first, second] = this.#run.logs;
    if (asks) this.link = "asked";
    const greeting: Greeting = {
      asks,
      seat: this.#seat,
      start: this.#start,
      known: [first.known, second.known],
      paused: this.pauses.paused[this.#seat],
    };
    this.#send(["hello", this.#version, greeting]);
  }

  setPaused(paused: boolean): void {
    if (this.pauses.setPaused(this.#seat, paused)) this.#send(["pause", paused]);
  }

  /** Sends the unsent ticks if the latest has a command, or enough have built up, or this side is stalled. */
  sendTick(): void {
    const { own, stalled } = this.#run;
    if (own.at(own.known - 1).length > 0 || own.known - this.#sent >= TICKS_PER_MESSAGE || stalled)
      this.#sendCommands();
  }

  /** Steps and checks the confirmed world as far as commands are known, and predicts the rest. */
  stepWorlds(): void {
    const world = this.#world;
    while (!this.fault && this.#run.confirm()) {
      this.#desync.add(world.tick - 1, this.#run.recorder.checksum ?? world.checksum());
      this.#checkDesync();
      if (world.over || this.#desync.unsent >= TICKS_PER_CHECK) this.#sendSums();
    }
    this.#run.predict();
    this.#checkLength();
  }

  receive(text: string): void {
    // An early greeting can be dropped, since this side sends its own when it is ready.
    if (this.link === "new") return;
    try {
      const message = readMessage(text);
      if (message[0] === "hello") this.#receiveGreeting(message[1], message[2]);
      else if (this.fault || this.ended) return;
      else if (message[0] === "pause") this.pauses.setPaused(1 - this.#seat, message[1]);
      else if (message[0] === "sums") this.#receiveSums(message[1], message[2], message[3]);
      else this.#receiveCommands(message);
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      this.#fail("message", `The other side sent ${error.message}.`);
    }
  }

  #fail(kind: NetFault["kind"], message: string): void {
    if (!this.ended) this.fault ??= { kind, message };
  }

  #receiveGreeting(version: Version, data: unknown): void {
    if (version.some((part, index) => part !== this.#version[index])) {
      // Greet back once, so that the other side can report the mismatch too.
      const first = !this.fault && !this.ended;
      const [ours, theirs] = [this.#version, version].map(nameOf);
      this.#fail("version", `This side runs ${ours}, but the other runs ${theirs}.`);
      if (first) this.greet(false);
      return;
    }
    const greeting = readGreeting(data);
    try {
      this.#accept(greeting);
    } finally {
      // Reply last, since a channel may deliver at once. Reply even when refusing, so that both sides can say why.
      if (greeting.asks) this.greet(false);
    }
    this.#sent = this.#run.own.known;
    // Send the other side's own commands first, since it checks how far ahead ours are against them.
    for (const whose of [greeting.seat, this.#seat]) this.#sendBatches(whose, greeting.known[whose]);
    this.#sendSums(true);
    this.#catchUp();
  }

  #accept({ seat, start, known, paused }: Greeting): void {
    const { own } = this.#run;
    if (seat === this.#seat) throw new BadMessage(`a claim to seat ${seat}, which is this side's`);
    if (start !== this.#start)
      this.#fail("desync", "The two games differ from the start: the seed or the set-up is not the same.");
    if (Math.max(...known) > this.#run.now + MOST_TICKS || (!this.#past && known[this.#seat] > own.known))
      throw new BadMessage("word of ticks that have not been played");
    this.link = "met";
    this.pauses.paused[seat] = paused;
    this.pauses.restartCountdown();
    this.#past &&= known;
  }

  #receiveCommands([, seat, from, to, given, lead]: Extract<Message, { 0: "commands" }>): void {
    const run = this.#run;
    const mine = seat === this.#seat;
    // A dropped connection leaves a gap. The next greeting fills it.
    if (to <= run.logs[seat].known || from > run.logs[seat].known) return;
    if (mine && !this.#past) throw new BadMessage("commands for this side's seat");
    if (this.#past && this.link !== "met") return;
    const own = this.#past?.[this.#seat] ?? run.own.known;
    if (to > own + (mine ? 0 : MOST_PREDICTED + INPUT_DELAY))
      throw new BadMessage("commands for too far ahead");
    run.learn(seat, to, given);
    if (this.#past) this.#catchUp();
    else this.clock.compare(run.now + INPUT_DELAY - to, lead);
  }

  #receiveSums(from: number, sums: readonly number[], last: boolean): void {
    const run = this.#run;
    const to = from + sums.length;
    if (to > run.own.known) {
      if (this.#past) return;
      throw new BadMessage("checksums of ticks that have not been played");
    }
    // Ignore checksums that depend on lost commands, since a reload of the other side would undo those.
    if (to > run.logs[1 - this.#seat].known) return;
    this.#desync.receive(from, sums);
    this.#checkDesync();
    if (!last || this.#past) return;
    // Answer now, since this side may be paused or get no frames while the other waits.
    this.#theirEnd ??= to;
    while (run.now < this.#theirEnd) run.tick();
    this.stepWorlds();
  }

  #catchUp(): void {
    const run = this.#run;
    const past = this.#past;
    if (past) this.#checkLength();
    if (!past || this.fault || run.logs.some(({ known }, seat) => known < past[seat])) return;
    this.#past = undefined;
    this.#sent = run.own.known;
    run.catchUp();
    this.#sendCommands();
    this.stepWorlds();
  }

  #checkLength(): void {
    if (this.#run.full && !this.#world.over)
      this.#fail("length", "The game has gone on for longer than it can be recorded.");
  }

  #checkDesync(): void {
    const { mismatch } = this.#desync;
    if (mismatch === undefined || this.fault) return;
    this.#fail("desync", `The two games went out of step at tick ${mismatch}.`);
    this.#sendSums(true);
  }

  #sendCommands(): void {
    const from = this.#sent;
    this.#sent = this.#run.own.known;
    this.#sendBatches(this.#seat, from);
  }

  #sendBatches(seat: number, from: number): void {
    for (const batch of this.#run.logs[seat].batches(from))
      this.#send(["commands", seat, ...batch, clamp(this.clock.lead, -1000, 1000)]);
  }

  /** Sends the commands first, since the checksums depend on them. */
  #sendSums(again = false): void {
    this.#sendCommands();
    const [from, sums] = this.#desync.take(again);
    if (sums.length > 0) this.#send(["sums", from, sums, this.stopped]);
  }
}

function nameOf([protocol, game, rules]: Version): string {
  return `${quotable(game, 40)} with rules ${rules} and protocol ${protocol}`;
}
