// Buffers what a game prints while it has the terminal, since that would break the picture and vanish with it.

import { MIB } from "../../util/limits.ts";

const MOST_BYTES = 16 * MIB;
/** A bell or a window title does not affect the picture, so it is not buffered. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const HARMLESS = /^(?:\x07|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\))+$/;

type Write = NodeJS.WriteStream["write"];

const writers = new Map<NodeJS.WriteStream, Write>();
let held: Buffer[] = [];
let bytes = 0;

/** A stream that goes to a file or a pipe is left alone. */
export function holdOutput(): void {
  for (const stream of [process.stdout, process.stderr].filter(({ isTTY }) => isTTY)) {
    const { write } = stream;
    writers.set(stream, write);
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      if (typeof chunk === "string" && HARMLESS.test(chunk)) write.call(stream, chunk);
      else hold(Buffer.from(chunk));
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
  }
}

function hold(chunk: Buffer): void {
  bytes += chunk.length;
  if (bytes <= MOST_BYTES) held.push(chunk);
}

/** Lets `paint` write to the terminal. */
export function unheld(paint: () => void): void {
  const { stdout } = process;
  const { write } = stdout;
  stdout.write = writers.get(stdout) ?? write;
  try {
    paint();
  } finally {
    stdout.write = write;
  }
}

/** What `paint` returns, and what it would have written. rot.js writes nowhere but to stdout. */
export function captured<T>(paint: () => T): [result: T, text: string] {
  const { stdout } = process;
  const { write } = stdout;
  let text = "";
  stdout.write = (chunk: string | Uint8Array): boolean => {
    text += chunk;
    return true;
  };
  try {
    return [paint(), text];
  } finally {
    stdout.write = write;
  }
}

/** Stops holding, and returns what was printed meanwhile. */
export function releaseOutput(): Buffer {
  for (const [stream, write] of writers) stream.write = write;
  writers.clear();
  const more = `\nThe game printed more than the ${MOST_BYTES / MIB} MiB that are kept. For all of it, use console.error and 2> FILE.\n`;
  const output = Buffer.concat(bytes > MOST_BYTES ? [...held, Buffer.from(more)] : held);
  [held, bytes] = [[], 0];
  return output;
}
