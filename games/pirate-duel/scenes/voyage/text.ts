// The text that the voyage's screens show for goods, stops and results.

import { armorClass, type Color } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { GOALS } from "../../content/goals.ts";
import { HEALING, type Ship } from "../../content/legs.ts";
import { SAILORS } from "../../content/sailors.ts";
import type { CrewMember } from "../../duel/setup.ts";
import { TRINKETS } from "../../trinkets/trinkets.ts";
import { MOST_WORN, trinketOf } from "../../trinkets/wearing.ts";
import { type Flagship, isRaid, type Raid, type Stop } from "../../voyage/chart.ts";
import { isWeapon } from "../../voyage/chest.ts";
import { receive, totalWounds, withTrinkets } from "../../voyage/goods.ts";
import { type Deal, nextEvent } from "../../voyage/stops/events.ts";
import { foeOf, forfeit } from "../../voyage/stops/fights.ts";
import { lootOf } from "../../voyage/stops/offers.ts";
import { surgeonsFee } from "../../voyage/stops/port.ts";
import { headingsOf } from "../../voyage/stops/sailing.ts";
import { experienceFor, fateOf, type Good, type Voyage } from "../../voyage/voyage.ts";
import { describeItem, describeKit } from "../kit-menu.ts";
import { type Line, plural } from "../page.ts";
import { AMBER, BONE, CYAN, GOLD, GREEN, GREY, WHITE } from "../palette.ts";

const SHIP_NAMES: Readonly<Record<Ship, string>> = {
  sloop: "a sloop",
  galleon: "a galleon",
  lashed: "two ships lashed together",
  wreck: "a wreck",
};
const LOOT_NAMES = { weapons: "a weapon", armour: "armour", trinket: "a trinket", mate: "a shipmate" };
const STOP_COLORS = { prize: GOLD, cave: AMBER, port: GREEN, event: CYAN };

export function colorOf(stop: Stop): Color {
  return stop.kind === "captain" ? stop.captain.color : STOP_COLORS[stop.kind];
}

export function nameGood(good: Good): string {
  if (good.kind === "item") return good.item;
  if (good.kind === "trinket") return good.trinket;
  if (good.kind === "mate") return `${good.mate.pirate.name} as mate`;
  return good.kind === "cure" ? `${plural(good.amount, "wound")} healed` : `${good.amount} ${good.kind}`;
}

/** Describes what `good` would do for this pirate. */
export function describeGood(voyage: Voyage, good: Good): string {
  const { pirate, wounds, mate } = receive(voyage, good);
  switch (good.kind) {
    case "item": {
      const stowed = isWeapon(good.item) && pirate.weapons.length === voyage.pirate.weapons.length;
      return `${describeItem(good.item)}${stowed ? " Your belt is full: swap it in before a fight." : ""}`;
    }
    case "trinket":
      return `${good.trinket}, a trinket. ${TRINKETS[good.trinket].description}${noRoom(voyage)}`;
    case "mate": {
      const replaced = voyage.mate ? ` ${voyage.mate.pirate.name} would leave.` : "";
      return `${describeMate(good.mate)} Fights crews beside you, but not captains.${replaced}`;
    }
    case "cure":
      return `You would have ${hpOf({ pirate, wounds })} HP${mate ? `, and ${mate.pirate.name} ${hpOf(mate)}` : ""}.`;
    case "gold":
      return "Spend it in port. What is left at a victory adds to the score.";
    case "experience":
      return pirate.level > voyage.pirate.level
        ? `${nameGood(good)}: enough for level ${pirate.level}.`
        : `${nameGood(good)}, of the ${experienceFor(pirate.level + 1) - voyage.experience} that the next level takes.`;
  }
}

export function hpOf({ pirate, wounds = 0 }: Omit<CrewMember, "kind">): string {
  return `${pirate.hp - wounds}/${pirate.hp}`;
}

export function describeMate(mate: CrewMember): string {
  const { pirate, kind } = mate;
  return `${pirate.name}, a level-${pirate.level} ${kind}: ${hpOf(mate)} HP, AC ${armorClass(pirate)}, ${describeKit(pirate)}.`;
}

export function describeDeal({ gold, wounds, good, risk, option }: Deal): string {
  const costs = [
    gold > 0 && `${gold} gold`,
    wounds > 0 && plural(wounds, "wound"),
    option.losesMate && "your shipmate",
  ].filter(Boolean);
  const cost = costs.length > 0 ? `Costs ${costs.join(" and ")}.` : "";
  const gain = !good
    ? ""
    : option.gamble
      ? `${option.gamble.odds}% chance: ${nameGood(good)}. Otherwise: ${risk ? plural(risk, "wound") : "nothing"}.`
      : `Gain: ${nameGood(good)}.`;
  return (
    [cost, gain, option.deed && "This may come back to you."].filter(Boolean).join(" ") || "It costs nothing."
  );
}

export function nameStop(stop: Stop): string {
  if (stop.kind === "port") return "A port";
  if (stop.kind === "event") return "Something on the horizon";
  if (stop.kind === "captain") return `${stop.captain.name}, on ${SHIP_NAMES[stop.ship]}`;
  return stop.ship === "cave"
    ? "A cave, in the dark"
    : `A prize: ${SHIP_NAMES[stop.ship]}, by ${stop.night ? "night" : "day"}`;
}

/** Describes a stop on the chart. Each line is a paragraph. */
export function describeStop(voyage: Voyage, stop: Stop): Line[] {
  const heading: Line = [nameStop(stop), colorOf(stop)];
  if (isRaid(stop))
    return [
      heading,
      [describeGoal(stop), GREEN],
      [describeReward(voyage, stop), WHITE],
      ...describeCrew(stop.crew),
    ];
  if (stop.kind === "captain") {
    const healing = `A win heals ${HEALING.captain}% of your wounds.`;
    return [heading, [`${describeStakes(voyage, stop)} ${healing}`, WHITE], [stop.captain.rumor]];
  }
  if (stop.kind === "event") return describeEvent(voyage, stop);
  const cure = totalWounds(voyage) * surgeonsFee(voyage);
  return [
    heading,
    ["No fight. A shop, a surgeon, a fencing master and hands for hire.", WHITE],
    [`The surgeon takes ${surgeonsFee(voyage)} gold a wound${cure ? `: ${cure} for all aboard` : ""}.`],
  ];
}

export function describeStakes({ mate, beaten }: Voyage, { captain }: Flagship): string {
  const alone = mate ? ` ${mate.pirate.name} stays out of a captain's duel.` : "";
  if (beaten === CAPTAINS.length - 1)
    return `He wears the ${trinketOf(captain)}, so kegs, cannon and fire cannot hurt him.${alone}`;
  return `Wears the ${trinketOf(captain)}. ${TRINKETS[trinketOf(captain)].description} It is among the spoils, or a gift if they surrender and you let them go.${alone}`;
}

export function describeForfeit(voyage: Voyage): string | undefined {
  const lost = forfeit(voyage);
  if (!lost) return undefined;
  const parts = [lost.gold > 0 && `${lost.gold} gold`, lost.item && `your ${lost.item}`].filter(Boolean);
  return parts.join(" and ") || "nothing but the reward";
}

/** What a fight has changed. */
export function describeResult(before: Voyage, after: Voyage): string {
  const foe = foeOf(before);
  const won = after.wins > before.wins;
  if (!won && fateOf(after)) return "Your voyage is over.";
  const fallen = before.mate && !after.mate ? ` ${before.mate.pirate.name} is dead.` : "";
  if (won) {
    const { level, hp } = after.pirate;
    const risen = level > before.pirate.level ? ` You reach level ${level}, with ${hp} hit points!` : "";
    return `You earn ${after.experience - before.experience} experience and ${after.gold - before.gold} gold.${risen}${fallen}`;
  }
  const paid = after.chest.length < before.chest.length || after.gold < before.gold;
  const next = foe.kind === "captain" ? `${foe.captain.name} will be waiting` : "sail on with no reward";
  return `${paid ? `You forfeit ${describeForfeit(before)}` : "You keep all you own"}, and ${next}.${fallen}`;
}

function noRoom({ worn }: Voyage): string {
  return worn.length < MOST_WORN ? "" : ` You already wear ${MOST_WORN}: swap it in before a fight.`;
}

function describeReward(voyage: Voyage, raid: Raid): string {
  const { length } = lootOf(voyage, raid);
  const loot =
    length === 0
      ? "a purse"
      : raid.loot === "trinket" && length > 1
        ? "a choice of trinkets"
        : LOOT_NAMES[raid.loot];
  return `${withTrinkets(voyage, "gold", raid.gold)} gold, ${raid.experience} experience and ${loot}.`;
}

function describeCrew(crew: readonly CrewMember[]): Line[] {
  const kinds = [...new Set(crew.map(({ kind }) => kind))].map((kind): Line => {
    const { name, trick } = SAILORS[kind];
    return [`${name} x${crew.filter((hand) => hand.kind === kind).length}. ${trick}`, BONE];
  });
  return [
    [`${plural(crew.length, "sailor")}, with ${crew.map(({ pirate }) => pirate.hp).join(" + ")} HP:`, GREY],
    ...kinds,
  ];
}

export function describeGoal({ goal }: Raid): string {
  return goal ? `Goal: ${GOALS[goal].summary}` : "Goal: Beat the crew.";
}

/** An event is known only from the stop before it, since it depends on what the pirate has done by then. */
function describeEvent(voyage: Voyage, stop: Stop): Line[] {
  if (!headingsOf(voyage).some(({ stop: next }) => next === stop))
    return [
      [nameStop(stop), colorOf(stop)],
      ["No fight. It is too far off to make out.", WHITE],
    ];
  const { title, story } = nextEvent(voyage);
  return [[title, colorOf(stop)], ["No fight, but a choice to make.", WHITE], [story]];
}
