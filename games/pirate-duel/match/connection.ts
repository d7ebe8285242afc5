import { nowMs } from "./clock.ts";
import { BadMessage, type Message, readMessage, VERSION, writeMessage } from "./messages.ts";
import type { Reason } from "./partings.ts";

/** A fight sends some fifty a second, and after a long stall they all come at once. */
const RATE = { perSecond: 200, burst: 2000 };
/** In bytes. Whoever has not read this much is not reading. */
const MOST_UNSENT = 4 * 1024 * 1024;
const FAREWELL_MS = 500;
const OPEN = 1;

/** As much of a WebSocket as a match needs. A browser's has it, and so has one from `ws`. */
export interface Socket {
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
}

export interface Listener {
  /** It may throw a `BadMessage`. */
  heard(message: Message): void;
  /** The other side sent `what`, which breaks the rules. */
  offended(what: string): void;
  /** The connection has gone, and not by this side's `close`. */
  dropped(): void;
}

/** One connection. It hands on only messages that are well formed, and that come no faster than a game's. */
export class Connection {
  readonly #socket: Socket;
  readonly #listener: Listener;
  readonly #gone: Promise<void>;
  #closed = false;
  #allowance = RATE.burst;
  #countedAt = nowMs();
  #answering = false;

  constructor(socket: Socket, listener: Listener) {
    this.#socket = socket;
    this.#listener = listener;
    this.#gone = new Promise((resolve) => socket.addEventListener("close", () => resolve()));
    socket.addEventListener("message", ({ data }) => this.#receive(data));
    socket.addEventListener("close", () => this.#drop());
    socket.addEventListener("error", () => this.#drop());
  }

  send(message: Message): void {
    if (this.#closed || this.#socket.readyState !== OPEN) return;
    // Answers count too, since one short greeting can ask for a whole fight.
    if (this.#answering) this.#allowance--;
    if (this.#socket.bufferedAmount > MOST_UNSENT) this.#drop();
    else this.#socket.send(writeMessage(message));
  }

  /** Hangs up, saying `why` if it is for good. Resolves once that has had its chance to arrive. */
  close(why?: Reason): Promise<void> {
    if (why) this.send({ type: "bye", why, version: VERSION });
    if (!this.#closed) this.#socket.close();
    this.#closed = true;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, FAREWELL_MS);
      this.#gone.then(resolve).then(() => clearTimeout(timer));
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
      this.#listener.heard(readMessage(data));
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      this.#listener.offended(error.message);
    } finally {
      this.#answering = false;
    }
  }

  #drop(): void {
    if (this.#closed) return;
    void this.close();
    this.#listener.dropped();
  }
}
