import { BadMessage } from "keelson";
import { nowMs } from "./clock.ts";
import type { DisconnectReason } from "./disconnect-reasons.ts";
import { type Message, readMessage, VERSION, writeMessage } from "./messages.ts";

/** The limit on incoming messages. A fight sends about 50 a second, and a backlog after a stall. */
const RATE = { perSecond: 200, burst: 2000 };
/** The connection is dropped if more than this many bytes are waiting to be sent. */
const MOST_UNSENT = 4 * 1024 * 1024;
const CLOSE_TIMEOUT_MS = 500;
const OPEN = 1;

/** The part of a WebSocket that a match uses. Both the browser's and the one from `ws` fit. */
export interface Socket {
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
}

export interface ConnectionListener {
  /** May throw a `BadMessage`, which is passed to `onBadMessage`. */
  onMessage(message: Message): void;
  /** The other side sent something invalid, described by `what`. */
  onBadMessage(what: string): void;
  /** The connection closed or failed without a call to `close`. */
  onDrop(): void;
}

/** Wraps a socket. It validates incoming messages and limits their rate. */
export class Connection {
  readonly #socket: Socket;
  readonly #listener: ConnectionListener;
  readonly #whenClosed: Promise<void>;
  #closed = false;
  #allowance = RATE.burst;
  #countedAt = nowMs();
  #answering = false;

  constructor(socket: Socket, listener: ConnectionListener) {
    this.#socket = socket;
    this.#listener = listener;
    this.#whenClosed = new Promise((resolve) => socket.addEventListener("close", () => resolve()));
    socket.addEventListener("message", ({ data }) => this.#receive(data));
    socket.addEventListener("close", () => this.#drop());
    socket.addEventListener("error", () => this.#drop());
  }

  send(message: Message): void {
    if (this.#closed || this.#socket.readyState !== OPEN) return;
    // Replies count against the rate limit, because one short message can request a whole fight.
    if (this.#answering) this.#allowance--;
    if (this.#socket.bufferedAmount > MOST_UNSENT) this.#drop();
    else this.#socket.send(writeMessage(message));
  }

  /** Closes the socket, first sending `why` if given. Resolves when it has closed, or after a timeout. */
  close(why?: DisconnectReason): Promise<void> {
    if (why) this.send({ type: "bye", why, version: VERSION });
    if (!this.#closed) this.#socket.close();
    this.#closed = true;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, CLOSE_TIMEOUT_MS);
      this.#whenClosed.then(resolve).then(() => clearTimeout(timer));
    });
  }

  #receive(data: unknown): void {
    if (this.#closed) return;
    const now = nowMs();
    const earned = ((now - this.#countedAt) * RATE.perSecond) / 1000;
    this.#allowance = Math.min(RATE.burst, this.#allowance + earned) - 1;
    this.#countedAt = now;
    this.#answering = true;
    try {
      if (this.#allowance < 0) throw new BadMessage("messages too fast");
      this.#listener.onMessage(readMessage(data));
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      this.#listener.onBadMessage(error.message);
    } finally {
      this.#answering = false;
    }
  }

  #drop(): void {
    if (this.#closed) return;
    void this.close();
    this.#listener.onDrop();
  }
}
