import type { Gain, Option, SeaEvent } from "../../content/events.ts";
import { legGold } from "../chart.ts";
import { isUseful, receive, shareOfHp } from "../goods.ts";
import { diceAt, type Good, leaveStop, type Voyage } from "../voyage.ts";
import { cureOf, experienceOf, goldOf, rollGoods } from "./offers.ts";

/** An event's option, with its percentages turned into amounts for this pirate. */
export interface Deal {
  readonly option: Option;
  readonly gold: number;
  readonly wounds: number;
  readonly good: Good;
  /** The wounds taken if the gamble is lost. */
  readonly risk: number;
}

/** Omits the options whose reward is of no use to this pirate. */
export function dealsOf(voyage: Voyage, { options }: SeaEvent): Deal[] {
  return options.flatMap((option) => {
    const good = goodFor(voyage, option.gain);
    if (!good) return [];
    return {
      option,
      gold: legGold(voyage.beaten, option.gold ?? 0),
      wounds: shareOfHp(voyage, option.wounds ?? 0),
      good,
      risk: shareOfHp(voyage, option.gamble?.wounds ?? 0),
    };
  });
}

/** What the pirate lacks for a deal, if anything. A deal that could kill is not allowed. */
export function shortfallFor({ gold, pirate, wounds }: Voyage, deal: Deal): "gold" | "blood" | undefined {
  if (deal.gold > gold) return "gold";
  return wounds + deal.wounds + deal.risk >= pirate.hp ? "blood" : undefined;
}

export function winsGamble(voyage: Voyage, { option }: Deal): boolean {
  return !option.gamble || diceAt(voyage, "gamble").chance(option.gamble.odds);
}

/** Returns `voyage` unchanged if the pirate cannot afford the deal. */
export function accept(voyage: Voyage, deal: Deal): Voyage {
  if (shortfallFor(voyage, deal)) return voyage;
  const paid = { ...voyage, gold: voyage.gold - deal.gold, wounds: voyage.wounds + deal.wounds };
  return leaveStop(
    winsGamble(voyage, deal) ? receive(paid, deal.good) : { ...paid, wounds: paid.wounds + deal.risk },
  );
}

function goodFor(voyage: Voyage, gain: Gain): Good | undefined {
  if (typeof gain === "string") return rollGoods(voyage, gain, diceAt(voyage, gain))[0];
  if ("gold" in gain) return goldOf(voyage, gain.gold);
  if ("experience" in gain) return experienceOf(voyage, gain.experience);
  const cure = cureOf(voyage, gain.cure);
  return isUseful(voyage, cure) ? cure : undefined;
}
