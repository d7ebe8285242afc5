/** Monotonic time in milliseconds. It may or may not advance while the machine sleeps. */
export function nowMs(): number {
  // biome-ignore lint/style/noRestrictedGlobals: every host has it, and a match keeps time outside any frame
  return Math.floor(performance.now());
}
