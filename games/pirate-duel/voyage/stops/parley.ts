// What becomes of a captain who has surrendered.

import type { Captain } from "../../content/captains.ts";
import { PURSES } from "../../content/legs.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import { trinketOf } from "../../trinkets/wearing.ts";
import { receive } from "../goods.ts";
import type { Good, Voyage } from "../voyage.ts";
import { captainSpoils, goldOf } from "./offers.ts";

export type Verdict = "spared a captain" | "sold a captain";

export function captiveOf({ captains, beaten }: Voyage): Captain {
  return chooseCaptain(captains[beaten - 1]);
}

/** A captain who is spared hands over their trinket. One who is sold earns a bounty. */
export function rewardFor(voyage: Voyage, verdict: Verdict): Good {
  if (verdict === "sold a captain") return goldOf(voyage, PURSES.bounty);
  return { kind: "trinket", trinket: trinketOf(captiveOf(voyage)) };
}

/** The usual spoils follow. The deed belongs to the leg that has just ended. */
export function passVerdict(voyage: Voyage, verdict: Verdict): Voyage {
  const paid = receive(voyage, rewardFor(voyage, verdict));
  const deeds = [...voyage.deeds, { deed: verdict, leg: voyage.beaten - 1 }];
  return { ...paid, deeds, phase: "spoils", offers: captainSpoils(paid, false) };
}
