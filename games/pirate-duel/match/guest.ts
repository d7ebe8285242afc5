import type { Pirate } from "../duel/pirate.ts";
import { Line, type Socket } from "./line.ts";
import { type Invitation, secret } from "./link.ts";
import { Match } from "./match.ts";
import { BadMessage, type Message, VERSION } from "./messages.ts";
import type { Table } from "./terms.ts";

/** A connection that is quiet for this long may be dead with no sign of it, so another is tried. */
const REDIAL_MS = 2500;
const RETRY_MS = 500;
const FIRST_ANSWER_MS = 10_000;

export interface Visit {
  readonly invitation: Invitation;
  readonly wishes: Partial<Pirate>;
  /** Opens a WebSocket. */
  dial(url: string): Socket;
  /** The one that this guest had before a reload. */
  readonly token?: string;
}

/** The side in seat 1. It dials the host, and dials again whenever the line fails. */
export class Guest extends Match {
  readonly seat = 1;
  readonly token: string;
  readonly invitation: Invitation;
  readonly #dial: Visit["dial"];
  readonly #visit = secret();
  #dialedAt = 0;
  /** Whether the host has answered on this line. */
  #seated = false;

  constructor({ invitation, wishes, dial, token = secret() }: Visit) {
    super(wishes);
    this.token = token;
    this.invitation = invitation;
    this.#dial = dial;
    this.#connect();
  }

  override get waiting(): boolean {
    return !this.#seated || super.waiting;
  }

  protected beat(): void {
    const { quietMs, secondsLeft } = this.pulse;
    const sinceDial = Math.abs(Date.now() - this.#dialedAt);
    if (!this.table) {
      if (quietMs > FIRST_ANSWER_MS) this.#unreachable();
    } else if (secondsLeft === 0) this.part("lost");
    else if (this.line ? Math.min(quietMs, sinceDial) > REDIAL_MS : sinceDial > RETRY_MS) this.#connect();
  }

  protected override hear(message: Message): void {
    if (message.type === "table") this.#sitAt(message.table);
    else if (this.#seated || message.type === "bye") super.hear(message);
    else throw new BadMessage("a message out of turn");
  }

  #connect(): void {
    void this.hangUp();
    const { url, code } = this.invitation;
    const socket = this.#dial(url);
    const line = new Line(socket, {
      heard: (message) => this.hear(message),
      offended: (what) => this.offended(what),
      dropped: () => (this.table ? void this.hangUp() : this.#unreachable()),
    });
    socket.addEventListener("open", () => {
      const again = this.table !== undefined;
      line.send({ type: "join", code, version: VERSION, token: this.token, visit: this.#visit, again });
    });
    [this.line, this.#dialedAt, this.#seated] = [line, Date.now(), false];
  }

  #sitAt(table: Table): void {
    const { fight } = table;
    const first = !this.table;
    const untold = !this.#seated || table.deal !== this.table?.deal;
    if (fight && table.fighting && fight.round !== this.round?.round) {
      if (this.fighting) throw new BadMessage("a new fight before the last had ended");
      this.begin(fight, first);
    }
    if (first && fight) {
      // After a reload.
      const { name, armor, shield, weapons } = fight.pirates[1];
      this.wishes = { name, armor, shield, weapons, ...this.wishes };
    }
    this.table = table;
    this.#seated = true;
    this.pulse.heard();
    if (untold) this.sendChoice();
    this.changed();
  }

  #unreachable(): void {
    const place = this.invitation.place;
    this.end(
      "lost",
      `No match answers at ${place}. Is your friend still hosting, and can you reach that machine?`,
    );
  }
}
