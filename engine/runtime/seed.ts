/** A fresh seed that is short enough to read out to a friend. Never call it inside a tick. */
export function randomSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}
