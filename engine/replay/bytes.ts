import { parseJson } from "../util/json.ts";

const UTF8 = new TextDecoder();

/** A growing buffer of variable-length integers: seven bits a byte, lowest first. */
export class ByteWriter {
  length = 0;
  #bytes = new Uint8Array(4096);

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }

  number(value: number): void {
    this.#reserve(5);
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) this.#bytes[this.length++] = (rest & 0x7f) | 0x80;
    this.#bytes[this.length++] = rest;
  }

  /** A length, then that many bytes. */
  section(bytes: Uint8Array): void {
    this.number(bytes.length);
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#bytes.length) return;
    const grown = new Uint8Array(2 * (this.length + count));
    grown.set(this.#bytes);
    this.#bytes = grown;
  }
}

/** Reads what ByteWriter wrote. Each read names a limit, so a bad file cannot ask for too much. */
export class ByteReader {
  #at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A new reader that starts at this one's position. */
  fork(): ByteReader {
    return new ByteReader(this.#bytes.subarray(this.#at));
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  number(what: string, most = 0xffffffff): number {
    let value = 0;
    for (let scale = 1; scale <= 0x10000000 && !this.done; scale *= 0x80) {
      const byte = this.#bytes[this.#at++];
      value += (byte & 0x7f) * scale;
      if (value > most) break;
      if (byte < 0x80) return value;
    }
    throw damaged(`${what} is out of range`);
  }

  section(what: string, most?: number): Uint8Array {
    const end = this.number(`the size of ${what}`, most) + this.#at;
    if (end > this.#bytes.length) throw damaged(`${what} runs past the end`);
    const section = this.#bytes.subarray(this.#at, end);
    this.#at = end;
    return section;
  }

  text(what: string, most?: number): string {
    return UTF8.decode(this.section(what, most));
  }
}

/** Parses JSON from a recording. `what` names it in the error. */
export function readJson(text: string, what: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw damaged(
      error instanceof RangeError ? `${what} is too large: ${error.message}` : `${what} is not JSON`,
    );
  }
}

export function damaged(cause: string): Error {
  return new Error(`The recording is damaged: ${cause}. Try another copy of the file.`);
}
