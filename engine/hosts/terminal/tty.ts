// The alternate screen, a hidden cursor and focus reports; and the same undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?1004h";
const LEAVE = "\x1b[?2026l\x1b[?1004l\x1b[0m\x1b[?25h\x1b[?1049l";

let taken = false;

/** Whether there is a terminal to play in, on both standard input and output. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

export function takeTerminal(): void {
  // Node remembers the mode, but a shell resets it while the game is stopped.
  process.stdin.setRawMode(false);
  process.stdin.setRawMode(true);
  process.stdout.write(ENTER);
  taken = true;
  // A window resized while the game was stopped sent it no signal, and only that makes Node look.
  if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
}

export function restoreTerminal(): void {
  if (!taken) return;
  taken = false;
  try {
    // An error in mid-frame leaves the output corked.
    while (process.stdout.writableCorked) process.stdout.uncork();
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  } catch {
    // After a hangup there is no terminal to restore.
  }
}
