import RNG from "rot-js/lib/rng.js";
import type { Random } from "../../sim/random.ts";

/** Runs `generate` with rot.js's one global generator seeded from `random`, and then puts that back as it was. */
export function withDice<T>(random: Random, generate: () => T): T {
  const borrowed = RNG.getState();
  const fraction = (): number => random.roll(0x3fffffff) / 0x40000000;
  RNG.setState([fraction(), fraction(), fraction(), 1]);
  try {
    return generate();
  } finally {
    RNG.setState(borrowed);
  }
}
