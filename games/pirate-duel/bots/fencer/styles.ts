import { LoopGuesser, type Loops } from "./blind-guessers.ts";
import { FoeModel } from "./foe-model.ts";
import type { Style } from "./style.ts";

/** Stands in for a fair player, who fences well but does not always watch the tell. */
export const SKILLED: Style = {
  guesser: (foe, dice) => new FoeModel(foe, dice, { attention: 65, foeWit: 20 }),
  period: 3,
  fumbles: 4,
  boldness: 5,
  flees: 20,
  yields: 10,
  tactical: false,
  crew: { slips: 12, cunning: false },
};

export const EXPERT: Style = {
  guesser: (foe, dice) => new FoeModel(foe, dice, { attention: 100, foeWit: 30 }),
  period: 1,
  fumbles: 0,
  boldness: 1,
  flees: 0,
  yields: 0,
  tactical: true,
  crew: { slips: 0, cunning: true },
};

/** The expert's hands and feet, with loops in place of its guesses. */
export function looping(loops: Loops): Style {
  return {
    ...EXPERT,
    crew: undefined,
    peek: loops.peek,
    boldness: loops.boldness ?? 100,
    guesser: (foe) => new LoopGuesser(foe, loops),
  };
}
