import { BadMessage, randomSeed } from "keelson";
import type { Pirate } from "../content/pirate.ts";
import type { PlaceChoice } from "../places/places.ts";
import { nowMs } from "./clock.ts";
import { Connection, type Socket } from "./connection.ts";
import { type DisconnectReason, describeDisconnect } from "./disconnect-reasons.ts";
import { sameSecret, secret } from "./link.ts";
import { Match } from "./match.ts";
import { type JoinMessage, type MatchState, type Message, VERSION } from "./messages.ts";
import { dealTraits, roundSeed, type Terms } from "./terms.ts";

/** The time that a new connection has to send the code. */
const JOIN_TIMEOUT_MS = 5000;

export interface HostOptions {
  readonly seed: string;
  readonly ship?: PlaceChoice;
  readonly preferences: Partial<Pirate>;
}

/** The player in seat 0. It admits the guest, sets the terms and starts each fight. */
export class Host extends Match {
  readonly seat = 0;
  readonly code = secret();
  override table: MatchState;
  /** A message about the latest visitor who had the right code but left or was refused. */
  news = "";
  readonly #seed: string;
  /** Connections that have not yet sent the code, with their times of arrival. */
  readonly #pending = new Map<Connection, number>();
  #guest: JoinMessage | undefined;
  /** The guest who last left the seat, kept in case their page was only reloading. */
  #formerGuest: { readonly token?: string; readonly pirate?: Pirate } = {};
  /** The seed that the traits were rolled from. */
  #traitSeed: string;

  constructor({ seed, ship = "classic", preferences }: HostOptions) {
    super(preferences);
    this.#seed = this.#traitSeed = seed;
    this.table = { deal: 1, equal: true, traits: this.#traits(true), ship, score: [0, 0], fighting: false };
  }

  /** Accepts a new connection. Nothing is sent to it until it has sent the code. Calls `seated` if it gets the seat. */
  admit(socket: Socket, seated?: () => void): void {
    const connection: Connection = new Connection(socket, {
      onMessage: (message) =>
        connection === this.connection
          ? this.receive(message)
          : this.#handleJoin(connection, message, seated),
      onBadMessage: (what) =>
        connection === this.connection ? this.onBadMessage(what) : this.#refuse(connection),
      onDrop: () => (connection === this.connection ? this.#onGuestDrop() : this.#refuse(connection)),
    });
    this.#pending.set(connection, nowMs());
  }

  rollAgain(): void {
    this.#traitSeed = randomSeed();
    this.setTerms({});
  }

  setTerms({ equal = this.table.equal, ship = this.table.ship }: Partial<Terms>): void {
    this.#publish({ deal: this.table.deal + 1, equal, traits: this.#traits(equal), ship });
    this.changed();
  }

  protected beat(): void {
    for (const [connection, since] of this.#pending)
      if (nowMs() - since > JOIN_TIMEOUT_MS) this.#refuse(connection);
    if (!this.#guest || !this.heartbeat.lost) return;
    if (this.round && this.unattended) this.onPeerGone("lost");
    // Otherwise pings would pile up for a sleeping guest, and exceed its rate limit when it wakes.
    else this.#onGuestDrop();
  }

  protected override changed(): void {
    if (this.table.fighting && !this.fighting) this.#publish({ fighting: false, score: this.score });
    if (this.isReady(0) && this.isReady(1) && !this.waiting) this.#start();
    super.changed();
  }

  /** A guest who leaves before the first fight only frees the seat. */
  protected override onPeerGone(why: DisconnectReason, version?: string): void {
    if (this.round) super.onPeerGone(why, version);
    else this.#freeSeat(`${this.friendsName} has gone.`, why);
  }

  protected override onBadMessage(what: string): void {
    if (this.round) super.onBadMessage(what);
    else this.#freeSeat(`A visitor's game sent ${what}, and was turned away.`, "fault");
  }

  #traits(equal: boolean): MatchState["traits"] {
    return dealTraits(this.#traitSeed, equal, this.preferences);
  }

  #handleJoin(connection: Connection, message: Message, seated?: () => void): void {
    if (message.type !== "join") throw new BadMessage("a message out of turn");
    const refusal = this.#refusal(message);
    if (refusal) this.#refuse(connection, refusal);
    else {
      seated?.();
      this.#seatGuest(connection, message);
    }
    if (refusal === "version") this.news = describeDisconnect(refusal, "A visitor", VERSION, message.version);
    this.changed();
  }

  #refusal({ code, version, token, visit, again }: JoinMessage): DisconnectReason | undefined {
    const guest = this.#guest;
    if (!sameSecret(code, this.code)) return "code";
    if (version !== VERSION) return "version";
    if (this.disconnect) return "over";
    if (!guest) return undefined;
    if (!token || !sameSecret(token, guest.token)) return "full";
    // Refuse a page that another has replaced, because its state of the fight is out of date.
    return again && visit !== guest.visit ? "moved" : undefined;
  }

  #seatGuest(connection: Connection, guest: JoinMessage): void {
    this.#pending.delete(connection);
    void this.closeConnection(guest.visit === this.#guest?.visit ? undefined : "moved");
    [this.connection, this.#guest, this.news] = [connection, guest, ""];
    this.heartbeat.heard();
    const yours =
      this.friend ?? (guest.token === this.#formerGuest.token ? this.#formerGuest.pirate : undefined);
    this.#publish({}, yours);
    this.round?.session.reconnect();
  }

  #refuse(connection: Connection, why?: DisconnectReason): void {
    this.#pending.delete(connection);
    void connection.close(why);
  }

  /** The guest is sent no `bye`, so it reconnects when it can. */
  #onGuestDrop(): void {
    if (this.round) void this.closeConnection();
    else this.#freeSeat(`${this.friendsName} has lost the connection, and can still come back.`);
    this.changed();
  }

  #freeSeat(news: string, why?: DisconnectReason): void {
    void this.closeConnection(why);
    this.#formerGuest = { token: this.#guest?.token, pirate: this.friend };
    [this.#guest, this.friend, this.news] = [undefined, undefined, news];
    this.setReady(false);
  }

  #start(): void {
    const { pirate, friend, score, table } = this;
    if (!pirate || !friend) return;
    const round = (this.round?.round ?? 0) + 1;
    const seed = roundSeed(this.#seed, round);
    const fight = { round, seed, ship: table.ship, pirates: [pirate, friend] as const, score };
    this.begin(fight, false);
    this.#publish({ deal: table.deal + 1, fight, fighting: true });
  }

  #publish(changes: Partial<MatchState>, yours?: Pirate): void {
    this.table = { ...this.table, ...changes };
    this.connection?.send({ type: "table", table: this.table, ...this.choiceAt(this.table), yours });
  }
}
