import { BadMessage, NetSession } from "keelson";
import type { Pirate } from "../content/pirate.ts";
import { RULES } from "../duel/rules.ts";
import type { Setup } from "../duel/setup.ts";
import type { Command } from "../rules/commands.ts";
import type { Duel } from "../rules/duel.ts";
import { nowMs } from "./clock.ts";
import type { Connection } from "./connection.ts";
import { type Disconnect, type DisconnectReason, describeDisconnect } from "./disconnect-reasons.ts";
import { HEARTBEAT_MS, Heartbeat } from "./heartbeat.ts";
import {
  type Fight,
  type MatchState,
  type Message,
  type Pair,
  type PlayerChoice,
  VERSION,
} from "./messages.ts";
import { buildPirate, sameTraits, setupOf, winnerOf } from "./terms.ts";

/** The least time between taunts. Incoming ones need only half, since the network may bunch them. */
const TAUNT_MS = 2000;

export type DuelSession = NetSession<Setup, Command, Duel>;

/** A fight, with this player's network session. */
export interface Round extends Fight {
  readonly session: DuelSession;
  /** Whether the fight was already under way, as it is for a reloaded page. */
  readonly rejoin: boolean;
}

export interface MatchListener {
  /** Called whenever the state of the match may have changed. */
  changed(): void;
  taunted?(seat: number, line: number): void;
}

/** A series of duels between two players, as one of them sees it. It runs on its own timer, not on frames. */
export abstract class Match {
  abstract readonly seat: number;
  readonly heartbeat = new Heartbeat();
  listener: MatchListener | undefined;
  /** Undefined until a guest has been seated. */
  table: MatchState | undefined;
  /** The other player's pirate, once it is known. */
  friend: Pirate | undefined;
  /** The latest fight. */
  round: Round | undefined;
  /** Set once the match is over. */
  disconnect: Disconnect | undefined;
  /** The parts of the pirate that this player has chosen. The rest comes from the dealt traits. */
  preferences: Partial<Pirate>;
  /** Set if nobody is there to choose when to stop waiting. A lost connection then ends the match. */
  unattended = false;
  protected connection: Connection | undefined;
  /** For each seat, the deal that it is ready for. */
  readonly #ready = [0, 0];
  readonly #tauntedAt = [-Infinity, -Infinity];
  readonly #timer = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #closing: Promise<void> | undefined;

  constructor(preferences: Partial<Pirate>) {
    this.preferences = preferences;
  }

  get pirate(): Pirate | undefined {
    return this.table && this.choiceAt(this.table).pirate;
  }

  get friendsName(): string {
    const friend = this.fighting ? this.round?.pirates[1 - this.seat] : this.friend;
    return friend?.name ?? (this.seat === 0 ? "Your friend" : "The host");
  }

  get fighting(): boolean {
    return this.round !== undefined && this.round.session.state !== "ended";
  }

  /** Whether the other side is disconnected or silent. */
  get waiting(): boolean {
    return !this.connection || this.heartbeat.silent;
  }

  /** Each side adds the latest result itself, so that the ending screen need not wait for the host. */
  get score(): Pair<number> {
    if (!this.round || this.fighting) return this.table?.score ?? [0, 0];
    const { score, session } = this.round;
    const winner = winnerOf(session.confirmed);
    return [score[0] + Number(winner === 0), score[1] + Number(winner === 1)];
  }

  /** The recording of the latest fight, ended or not. Undefined until a tick has been played. */
  recording(): Uint8Array | undefined {
    const session = this.round?.session;
    return session?.confirmed.world.tick ? session.recording() : undefined;
  }

  isReady(seat: number): boolean {
    return this.#ready[seat] === this.table?.deal;
  }

  setReady(ready: boolean): void {
    this.#ready[this.seat] = ready && this.table && !this.fighting ? this.table.deal : 0;
    this.sendChoice();
    this.changed();
  }

  /** Changes this player's pirate, who is then no longer ready. */
  setPreferences(changes: Partial<Pirate>): void {
    this.preferences = { ...this.preferences, ...changes };
    this.setReady(false);
  }

  /** Says one of `BANTER_LINES`, unless it is too soon after the last. Returns whether it did. */
  taunt(line: number): boolean {
    const said = this.#taunt(this.seat, line, TAUNT_MS);
    if (said) this.connection?.send({ type: "taunt", line });
    return said;
  }

  /** Ends the match. Resolves when the connection has closed, or after a timeout. */
  async leave(): Promise<void> {
    this.end("left", "You have left the match.");
    await this.#closing;
  }

  /** Called every `HEARTBEAT_MS`. */
  protected abstract beat(): void;

  protected receive(message: Message): void {
    const { round, heartbeat } = this;
    const back = heartbeat.silent;
    heartbeat.heard();
    // Reconnect after a silence, so that both sides get a countdown.
    if (back && this.fighting) round?.session.reconnect();
    if (message.type === "fight") {
      if (message.round === round?.round) round.session.receive(message.text);
    } else if (message.type === "ping") this.connection?.send({ type: "pong", at: message.at });
    else if (message.type === "pong") heartbeat.answered(message.at);
    else if (message.type === "taunt") this.#taunt(1 - this.seat, message.line, TAUNT_MS / 2);
    else if (message.type === "choice") this.#receiveChoice(message.pirate, message.ready);
    else if (message.type === "bye") this.onPeerGone(message.why, message.version);
    else throw new BadMessage("a message that is not for it to send");
    this.changed();
  }

  protected changed(): void {
    const fault = this.round?.session.fault;
    if (fault) this.end(fault.kind === "desync" ? "desync" : "fault", fault.message);
    this.listener?.changed();
  }

  protected choiceAt({ traits }: MatchState): PlayerChoice {
    return { pirate: buildPirate(traits[this.seat], this.preferences), ready: this.#ready[this.seat] };
  }

  protected sendChoice(): void {
    if (this.table) this.connection?.send({ type: "choice", ...this.choiceAt(this.table) });
  }

  protected begin(fight: Fight, rejoin: boolean): void {
    const send = (text: string): void => this.connection?.send({ type: "fight", round: fight.round, text });
    const setup = setupOf(fight);
    const session = new NetSession({ rules: RULES, seed: fight.seed, setup, seat: this.seat, send, rejoin });
    this.round = { ...fight, session, rejoin };
  }

  /** Closes the connection without ending the match. */
  protected closeConnection(why?: DisconnectReason): Promise<void> | undefined {
    const { connection } = this;
    this.connection = undefined;
    this.#ready[1 - this.seat] = 0;
    return connection?.close(why);
  }

  protected onPeerGone(why: DisconnectReason, version = VERSION): void {
    this.end(why, describeDisconnect(why, this.friendsName, VERSION, version));
  }

  protected onBadMessage(what: string): void {
    this.end("fault", `${this.friendsName}'s game sent ${what}, so the match is over.`);
  }

  protected end(why: DisconnectReason, message: string): void {
    if (this.disconnect) return;
    this.disconnect = { why, message };
    clearInterval(this.#timer);
    this.#closing = this.closeConnection(why);
    this.listener?.changed();
  }

  #beat(): void {
    this.heartbeat.beat();
    this.connection?.send({ type: "ping", at: nowMs() });
    this.beat();
    this.changed();
  }

  #receiveChoice(pirate: Pirate, ready: number): void {
    const traitsChanged = !this.friend || !sameTraits(this.friend, pirate);
    this.friend = pirate;
    this.#ready[1 - this.seat] = ready;
    // Cancel this player's Ready if the opponent's traits have changed.
    if (traitsChanged && this.isReady(this.seat)) this.setReady(false);
  }

  #taunt(seat: number, line: number, restMs: number): boolean {
    if (nowMs() - this.#tauntedAt[seat] < restMs) return false;
    this.#tauntedAt[seat] = nowMs();
    this.listener?.taunted?.(seat, line);
    return true;
  }
}
