import { attempt } from "../node/file-errors.ts";
import { bufferOutput, endBuffering } from "./output.ts";

/** The alternate screen, focus reports, mouse buttons and motion in SGR form, and bracketed paste. */
const MODES = [1049, 1004, 1000, 1003, 1006, 2004];
/** Sets all five flags of the kitty keyboard protocol, and sends a query that only such terminals answer. */
const PUSH_KEYS = "\x1b[>31u\x1b[?u";
const POP_KEYS = "\x1b[<u";
/** Every terminal answers this query. */
const DEVICE_QUERY = "\x1b[c";
const ANSWER_MS = 700;

const modes = (list: readonly number[], state: string): string =>
  list.map((mode) => `\x1b[?${mode}${state}`).join("");
// Each screen has key flags of its own, so they are pushed and popped on the alternate one.
const ENTER = `${modes(MODES, "h")}\x1b[?25l${PUSH_KEYS}`;
const LEAVE = `\x1b[?2026l${POP_KEYS}\x1b[0m\x1b[?25h${modes(MODES.toReversed(), "l")}`;

let taken = false;

/** Whether there is a terminal to play in, on both standard input and output. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

export function takeTerminal(): void {
  // SIGSTOP gives no chance to restore it, and the key flags must not be pushed twice.
  restoreTerminal();
  // Node remembers the mode, but a shell resets it while the game is stopped.
  process.stdin.setRawMode(false);
  process.stdin.setRawMode(true);
  process.stdout.write(ENTER);
  bufferOutput();
  taken = true;
  // A resize while the game was stopped sent no signal, and Node reads the size only on SIGWINCH.
  if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
}

export function restoreTerminal(): void {
  if (leaveScreen()) attempt(() => process.stdin.setRawMode(false));
}

/**
 * Like `restoreTerminal`, for a terminal that reports key-up or the mouse. Reports still in transit would be typed
 * into the shell, so it sends a query and discards input until the answer arrives.
 */
export async function drainTerminal(): Promise<void> {
  if (!leaveScreen()) return;
  const { stdin, stdout } = process;
  await new Promise<void>((drained) => {
    let heard = "";
    const listen = (text: string): void => {
      heard = heard.slice(-100) + text;
      if (/\[\?[\d;]*c/.test(heard)) finish();
    };
    const finish = (): void => {
      clearTimeout(timeout);
      stdin.off("data", listen);
      drained();
    };
    const timeout = setTimeout(finish, ANSWER_MS);
    stdin.on("data", listen);
    attempt(() => stdout.write(DEVICE_QUERY));
  });
  if (!taken) attempt(() => stdin.setRawMode(false));
}

/** Returns false if the terminal was not taken. Write errors after a hangup are ignored. */
function leaveScreen(): boolean {
  if (!taken) return false;
  taken = false;
  const held = endBuffering();
  attempt(() => {
    // An error in mid-frame leaves the output corked.
    while (process.stdout.writableCorked) process.stdout.uncork();
    process.stdout.write(LEAVE);
    process.stdout.write(held);
  });
  return true;
}
