// Buffers what a game prints while it has the terminal, since that would break the picture and vanish with it.

import { MIB } from "../../util/limits.ts";

const MOST_BYTES = 16 * MIB;
/** A bell or a window title does not affect the picture, so it is not buffered. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const HARMLESS = /^(?:\x07|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\))+$/;

type Write = NodeJS.WriteStream["write"];

const writers = new Map<NodeJS.WriteStream, Write>();
let buffered: Buffer[] = [];
let bytes = 0;

/** A stream that goes to a file or a pipe is left alone. */
export function bufferOutput(): void {
  for (const stream of [process.stdout, process.stderr].filter(({ isTTY }) => isTTY)) {
    const { write } = stream;
    writers.set(stream, write);
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      if (typeof chunk === "string" && HARMLESS.test(chunk)) write.call(stream, chunk);
      else append(Buffer.from(chunk));
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
  }
}

function append(chunk: Buffer): void {
  bytes += chunk.length;
  if (bytes <= MOST_BYTES) buffered.push(chunk);
}

/** Lets `paint` write to the terminal. */
export function unbuffered(paint: () => void): void {
  withWrite(writers.get(process.stdout) ?? process.stdout.write, paint);
}

/** What `paint` returns, and what it would have written. rot.js can only write to stdout. */
export function captured<T>(paint: () => T): [result: T, text: string] {
  const chunks: unknown[] = [];
  return [withWrite((chunk: unknown) => chunks.push(chunk) > 0, paint), chunks.join("")];
}

function withWrite<T>(replacement: Write, paint: () => T): T {
  const { write } = process.stdout;
  process.stdout.write = replacement;
  try {
    return paint();
  } finally {
    process.stdout.write = write;
  }
}

/** Stops buffering, and returns what was printed meanwhile. */
export function endBuffering(): Buffer {
  for (const [stream, write] of writers) stream.write = write;
  writers.clear();
  const more = `\nThe game printed more than the ${MOST_BYTES / MIB} MiB that are kept. For all of it, use console.error and 2> FILE.\n`;
  const output = Buffer.concat(bytes > MOST_BYTES ? [...buffered, Buffer.from(more)] : buffered);
  [buffered, bytes] = [[], 0];
  return output;
}
