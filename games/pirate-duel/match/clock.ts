/**
 * Whole milliseconds on a clock that nobody can set, for measuring intervals. While the machine sleeps it
 * stops on some systems and runs on others, and `Heartbeat` allows for both.
 */
export function nowMs(): number {
  // biome-ignore lint/style/noRestrictedGlobals: every host has it, and a match keeps time outside any frame
  return Math.floor(performance.now());
}
