const HINTS = [
  ["Space pause  ", "pause"],
  ["< ", "back"],
  ["> seek  ", "forward"],
  ["- ", "slower"],
  ["+ speed  ", "faster"],
  [", ", "previous"],
  [". step  ", "next"],
  ["V verify  ", "verify"],
  ["T take over  ", "takeOver"],
  ["Q close", "close"],
] as const;

type Action = (typeof HINTS)[number][1];
type Hint = readonly [text: string, action: Action];

const SPEED: readonly Action[] = ["slower", "faster"];
const STEP: readonly Action[] = ["previous", "next"];

/** The viewer's key hints, for a row of `room` columns. A `narrow` window gets only the main ones. */
export function keyHints(
  room: number,
  { narrow, playing, takeOver }: { narrow: boolean; playing: boolean; takeOver: boolean },
): readonly Hint[] {
  const without = (hints: readonly Hint[], actions: readonly Action[]): Hint[] =>
    hints.filter(([, action]) => !actions.includes(action));
  const fits = (hints: readonly Hint[]): boolean => hints.map(([text]) => text).join("").length <= room;
  const all = without(HINTS, takeOver ? [] : ["takeOver"]);
  if (!narrow && fits(all)) return all;
  const tight = all.map(([text, action]): Hint => [text.replace("  ", " "), action]);
  // If both do not fit, show the speed keys while playing and the step keys while paused.
  if (!narrow) return fits(tight) ? tight : without(tight, playing ? STEP : SPEED);
  const brief = without(tight, [...SPEED, ...STEP]);
  return takeOver && !fits(brief) ? without(brief, ["verify"]) : brief;
}
