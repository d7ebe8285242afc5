import { BadMessage } from "keelson";
import type { Pirate } from "../content/pirate.ts";
import { nowMs } from "./clock.ts";
import { Connection, type Socket } from "./connection.ts";
import { type Invitation, secret } from "./link.ts";
import { Match } from "./match.ts";
import { type Fight, type Message, type TableMessage, VERSION } from "./messages.ts";
import { preferencesOf } from "./terms.ts";

/** Reconnect after this much silence, because a connection can die without closing. */
const REDIAL_MS = 2500;
/** The time allowed for a new connection, which takes three round trips. */
const DIAL_MS = 5000;
const RETRY_MS = 500;
const FIRST_ANSWER_SECONDS = 10;

export interface GuestOptions {
  readonly invitation: Invitation;
  readonly preferences: Partial<Pirate>;
  /** Opens a WebSocket. */
  dial(url: string): Socket;
  /** The token that this guest had before the page was reloaded. */
  readonly token?: string;
}

/** The player in seat 1. It connects to the host, and reconnects whenever the connection fails. */
export class Guest extends Match {
  readonly seat = 1;
  readonly token: string;
  readonly invitation: Invitation;
  readonly #dial: GuestOptions["dial"];
  readonly #visit = secret();
  /** Only a reloaded page accepts a fight that is already under way. */
  readonly #reloaded: boolean;
  /** The fights that this player has been ready for in this deal. The host may start one before a cancel arrives. */
  readonly #agreed = new Set<string>();
  #dialedAt = 0;
  /** Whether the host has answered on the current connection. */
  #seated = false;

  constructor({ invitation, preferences, dial, token }: GuestOptions) {
    super(preferences);
    this.token = token ?? secret();
    this.#reloaded = token !== undefined;
    this.invitation = invitation;
    this.#dial = dial;
    this.#connect();
  }

  override get waiting(): boolean {
    return !this.#seated || super.waiting;
  }

  override setReady(ready: boolean): void {
    const { table, pirate, friend, score } = this;
    if (ready && table && pirate && friend && !this.fighting)
      this.#agreed.add(agreementKey({ pirates: [friend, pirate], ship: table.ship, score }));
    super.setReady(ready);
  }

  protected beat(): void {
    const { quietMs, waitedSeconds, lost } = this.heartbeat;
    const sinceDial = nowMs() - this.#dialedAt;
    const stale = quietMs > REDIAL_MS && (this.#seated || sinceDial > DIAL_MS);
    const needsRedial = this.connection ? stale : sinceDial > RETRY_MS;
    if (this.#neverSeated) {
      if (waitedSeconds >= FIRST_ANSWER_SECONDS) this.#unreachable();
    } else if (lost && !this.table) this.#unreachable();
    else if (lost && this.unattended) this.onPeerGone("lost");
    else if (needsRedial) this.#connect();
  }

  protected override receive(message: Message): void {
    if (message.type === "table") this.#receiveTable(message);
    else if (this.#seated || message.type === "bye") super.receive(message);
    else throw new BadMessage("a message out of turn");
  }

  /** Whether this guest has never been seated. If so, a failed connection is not retried. */
  get #neverSeated(): boolean {
    return !this.table && !this.#reloaded;
  }

  #connect(): void {
    void this.closeConnection();
    const { url, code } = this.invitation;
    const socket = this.#dial(url);
    const connection = new Connection(socket, {
      onMessage: (message) => this.receive(message),
      onBadMessage: (what) => this.onBadMessage(what),
      onDrop: () => (this.#neverSeated ? this.#unreachable() : void this.closeConnection()),
    });
    socket.addEventListener("open", () => {
      const again = this.table !== undefined;
      connection.send({ type: "join", code, version: VERSION, token: this.token, visit: this.#visit, again });
    });
    [this.connection, this.#dialedAt, this.#seated] = [connection, nowMs(), false];
  }

  #receiveTable({ table, pirate, ready, yours }: TableMessage): void {
    const { fight } = table;
    const rejoin = this.#reloaded && !this.table;
    const choiceNeeded = !this.#seated || table.deal !== this.table?.deal;
    if (fight && table.fighting && fight.round !== this.round?.round) {
      if (this.fighting || !(rejoin || this.#agreed.has(agreementKey(fight))))
        throw new BadMessage("a fight that was not agreed to");
      this.begin(fight, rejoin);
    }
    if (rejoin && yours) this.preferences = { ...preferencesOf(yours), ...this.preferences };
    if (table.deal !== this.table?.deal) this.#agreed.clear();
    this.table = table;
    this.#seated = true;
    this.heartbeat.heard();
    super.receive({ type: "choice", pirate, ready });
    if (choiceNeeded) this.sendChoice();
  }

  #unreachable(): void {
    const question = "Is your friend still hosting, and can you reach that machine?";
    this.end("lost", `No match answers at ${this.invitation.address}. ${question}`);
  }
}

/** A key for what the guest agrees to by being ready. It omits the host's name and kit, which may change. */
function agreementKey({
  pirates: [host, guest],
  ship,
  score,
}: Pick<Fight, "pirates" | "ship" | "score">): string {
  const traits = [host, guest].map(({ strength, dexterity, hp, level }) => [strength, dexterity, hp, level]);
  return JSON.stringify([traits, guest.armor, guest.shield, guest.weapons, ship, score]);
}
