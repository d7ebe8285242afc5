import { Random } from "keelson";
import { CHANCE_MEETINGS } from "../../content/events/chance-meetings.ts";
import { CONSEQUENCES } from "../../content/events/consequences.ts";
import type { Gain, Needs, Option, SeaEvent } from "../../content/events/event.ts";
import { LEGS } from "../../content/legs.ts";
import { legGold } from "../chart.ts";
import { isUseful, receive, shareOfHp } from "../goods.ts";
import { diceAt, type Good, leaveStop, type Voyage } from "../voyage.ts";
import { cureOf, experienceOf, goldOf, rollGoods } from "./offers.ts";

/** An event's option, with its percentages turned into amounts for this pirate. */
export interface Deal {
  readonly event: SeaEvent;
  readonly option: Option;
  readonly gold: number;
  readonly wounds: number;
  readonly good: Good | undefined;
  /** The wounds taken if the gamble is lost. */
  readonly risk: number;
}

/** The event at the next event stop, or at this one. A consequence that is due comes first, and none comes twice. */
export function nextEvent(voyage: Voyage): SeaEvent {
  const meetings = new Random(voyage.seed, "events").shuffle([...CHANCE_MEETINGS]);
  const due = ({ title, needs }: SeaEvent): boolean =>
    !voyage.eventsSeen.includes(title) && has(voyage, needs);
  const possible = [...CONSEQUENCES, ...meetings].filter(due);
  // Nothing that is done in the last leg can come back.
  const timely = ({ options }: SeaEvent): boolean =>
    voyage.beaten < LEGS.length - 1 || !options.some(({ deed }) => deed);
  return possible.find(timely) ?? possible[0] ?? meetings[0];
}

/** Omits the options that need what this pirate lacks, and those whose reward is of no use. */
export function dealsOf(voyage: Voyage, event = nextEvent(voyage)): Deal[] {
  return event.options.flatMap((option) => {
    const last = option === event.options.at(-1);
    const good = option.gain && goodFor(voyage, option.gain);
    if (!last && (!has(voyage, option.needs) || (option.gain && !good))) return [];
    const [gold, wounds] = [legGold(voyage.beaten, option.gold ?? 0), shareOfHp(voyage, option.wounds ?? 0)];
    return {
      event,
      option,
      gold: last ? Math.min(gold, voyage.gold) : gold,
      wounds: last ? Math.min(wounds, voyage.pirate.hp - voyage.wounds - 1) : wounds,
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
  const { event, option, good } = deal;
  const paid: Voyage = {
    ...voyage,
    gold: voyage.gold - deal.gold,
    wounds: voyage.wounds + deal.wounds,
    mate: option.losesMate ? undefined : voyage.mate,
    eventsSeen: [...voyage.eventsSeen, event.title],
  };
  if (!winsGamble(voyage, deal)) return leaveStop({ ...paid, wounds: paid.wounds + deal.risk });
  const deeds = option.deed ? [...voyage.deeds, { deed: option.deed, leg: voyage.beaten }] : voyage.deeds;
  return leaveStop({ ...(good ? receive(paid, good) : paid), deeds });
}

function has(voyage: Voyage, { trinket, items, mate, deed }: Needs = {}): boolean {
  return (
    (!trinket || voyage.trinkets.some((name) => name === trinket)) &&
    (!items || items.some((item) => voyage.chest.includes(item))) &&
    (!mate || voyage.mate !== undefined) &&
    (!deed || voyage.deeds.some((done) => done.deed === deed && done.leg < voyage.beaten))
  );
}

function goodFor(voyage: Voyage, gain: Gain): Good | undefined {
  if (typeof gain === "string") return rollGoods(voyage, gain, diceAt(voyage, gain))[0];
  if ("gold" in gain) return goldOf(voyage, gain.gold);
  if ("experience" in gain) return experienceOf(voyage, gain.experience);
  const cure = cureOf(voyage, gain.cure);
  return isUseful(voyage, cure) ? cure : undefined;
}
