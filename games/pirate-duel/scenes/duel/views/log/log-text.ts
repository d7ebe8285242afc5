import { type Color, type Entity, TICKS_PER_SECOND } from "keelson";
import type { Captain } from "../../../../content/captains.ts";
import { GOALS } from "../../../../content/goals.ts";
import { SIGNS } from "../../../../content/signs.ts";
import type { PropKind } from "../../../../content/tiles.ts";
import type { Habit, Ploy } from "../../../../content/vocabulary.ts";
import type { PlaceKind } from "../../../../places/places.ts";
import { goalOf } from "../../../../rules/crew/goals.ts";
import type { Duel } from "../../../../rules/duel.ts";
import type { CaptainEvent, Exchange, HazardEvent } from "../../../../rules/events.ts";
import type { Hazards } from "../../../../rules/hazards/hazards.ts";
import { TRINKETS, type TrinketName } from "../../../../trinkets/trinkets.ts";
import { plural } from "../../../page.ts";
import { AMBER, GOLD, PALE, RED } from "../../../palette.ts";
import { BOTH, playersOf } from "../sight.ts";

export type LogEntry = readonly [text: string, color: Color];

const HABITS: Readonly<Record<Habit, string>> = {
  parrying: "you keep parrying.",
  dodging: "you keep stepping away.",
  trading: "you never defend.",
  swinging: "your blows are all real.",
  feinting: "you keep feinting.",
  shoving: "you keep shoving.",
  ducking: "you duck every shot, and will close in.",
  reading: "you read the tells. They may change.",
  camping: "you stay on one spot. Expect a shove.",
};

const PLOYS: Readonly<Record<Ploy, string>> = {
  rum: "runs for the rum.",
  wall: "circles to put your back to the wall.",
  snipe: "falls back to cover, to shoot.",
  narrows: "goes to hold a narrow gap.",
  ambush: "slips away to lie in ambush.",
  powder: "lures you towards a powder keg.",
};

const ARRIVALS: Readonly<Record<Exclude<PlaceKind, "classic">, string>> = {
  sloop: "You board a sloop",
  galleon: "You board a galleon",
  lashed: "Two hulls lie lashed",
  wreck: "You climb a wreck",
  cave: "You enter a cave",
};

/** The first line of the log, for a fight that is just beginning or that goes on from a snapshot. */
export function describeOpening(duel: Duel, viewer: Entity): string {
  const { world, roster, combat } = duel;
  if (viewer === BOTH) {
    const [first, second] = playersOf(duel, viewer).map((player) => roster.pirate(player).name);
    return `${first} is the 1, and ${second} is the 2.`;
  }
  if (world.tick === 0) return describeBoarding(duel, viewer);
  const goal = goalOf(duel, viewer);
  const foes = roster.standing().filter((other) => roster.foes(viewer, other));
  const against = foes.length === 1 ? roster.pirate(foes[0]).name : `${foes.length} foes`;
  const seconds = plural(Math.floor(world.tick / TICKS_PER_SECOND), "second");
  const health = plural(combat.stats.hp[viewer], "hit point");
  return `You are ${seconds} into the fight with ${against}, and have ${health}.${goal ? ` ${GOALS[goal.name].summary}` : ""}`;
}

function describeBoarding(duel: Duel, viewer: Entity): string {
  const { deck, roster } = duel;
  const goal = goalOf(duel, viewer);
  if (goal) return `${GOALS[goal.name].summary} ${SIGNS.goal} shows where.`;
  const foes = roster.standing().filter((other) => roster.foes(viewer, other));
  const { name } = roster.pirate(foes[0]);
  if (deck.kind === "classic")
    return roster.team(viewer) === 0
      ? `You board at the bow. ${name} is somewhere astern.`
      : `You board at the stern. ${name} is somewhere forward.`;
  const who = foes.length > 1 ? `${foes.length} foes are` : `${roster.kind(foes[0]) ? "One foe" : name} is`;
  return `${ARRIVALS[deck.kind]}. ${who} waiting.${deck.night ? " Only lanterns show who is where." : ""}`;
}

/** The start of a warning, in the log or in speech, which sets it apart with no need for colour. */
export const WARNING = "!! ";

/** Describes a captain's change of plan. */
export function describeWarning(captain: Captain, event: CaptainEvent): LogEntry {
  let does = `is badly hurt, and ${captain.hurtText}.`;
  if (event.type === "notice") does = `has noticed that ${HABITS[event.habit]}`;
  if (event.type === "ploy") does = PLOYS[event.ploy];
  return [`${WARNING}${captain.nickname} ${does}`, AMBER];
}

/** Describes the result of a feint or a shove. Returns undefined for other moves. */
export function describeFeintOrShove(
  { attacker, target, move, against, answer, landed, loser }: Exchange,
  viewer: Entity,
  nameOf: (fighter: Entity) => string,
): LogEntry | undefined {
  if (move !== "feint" && move !== "shove") return undefined;
  // The knock-down that follows has its own line.
  if (against === "open" && landed && loser === null) return undefined;
  const whose = attacker === viewer ? "Your" : `${nameOf(attacker)}'s`;
  const whom = target === viewer ? "you" : nameOf(target);
  let does: string;
  if (against === "open" && answer === "dodge") does = "meets thin air";
  else if (move === "feint")
    does = answer === "parry" || answer === "dodge" ? `fools ${whom}` : "fools nobody";
  else if (!landed && loser && answer !== "strike" && answer !== "dodge") does = "bounces off";
  else if (!landed && answer === "none" && against !== "far") does = `cannot move ${whom}`;
  else if (!landed)
    does = answer !== "strike" ? "meets thin air" : loser ? "runs into a blow" : "meets another";
  else if (loser === null) does = `drives ${whom} back`;
  else if (answer === "none") does = `pins ${whom} with no room to give`;
  else does = answer === "parry" ? "breaks the guard" : `knocks ${whom} off balance`;
  const sentence = `${whose} ${move} ${does}.`;
  if (loser === null) return [sentence, PALE];
  if (loser === viewer) return [`${sentence} You are open!`, RED];
  return [
    `${sentence} ${nameOf(loser)} is open${[attacker, target].includes(viewer) ? ": strike!" : "."}`,
    GOLD,
  ];
}

export const nameOfProp = (kind: PropKind): string => kind.replace(/^\w+ /, "");

/** Describes one use of a trinket with limited uses, by the viewer or by the fighter called `nickname`. */
export function describeTrinketUse(name: string, mine: boolean, nickname: string): LogEntry | undefined {
  const { useMessage } = TRINKETS[name as TrinketName];
  const text = mine ? useMessage?.own : useMessage?.foe?.(nickname);
  return text ? [text, mine ? GOLD : RED] : undefined;
}

export function describeHazard(
  event: HazardEvent,
  hazards: Hazards,
  viewer: Entity,
  nameOf: (fighter: Entity) => string,
): LogEntry | undefined {
  const does = (who: Entity, you: string, they: string): string =>
    who === viewer ? `You ${you}` : `${nameOf(who)} ${they}`;
  switch (event.type) {
    case "lit": {
      const what = `a ${nameOfProp(event.prop)}`;
      const sentence = event.fighter
        ? `${does(event.fighter, "light", "lights")} ${what}`
        : `The fuse of ${what} catches`;
      return [
        `${sentence}! Keep off the ${event.prop === "keg" ? SIGNS.blast : SIGNS.shot[1]} marks.`,
        AMBER,
      ];
    }
    case "broken":
      if (event.prop === "lantern") return ["A lantern breaks, and its oil catches fire.", AMBER];
      return event.fighter ? [`${does(event.fighter, "smash", "smashes")} a barrel.`, PALE] : undefined;
    case "harm": {
      const [whom, color] = event.fighter === viewer ? ["you", RED] : [nameOf(event.fighter), AMBER];
      return [`${hazards.kind(event.by).text} ${whom} for ${event.damage}!`, color];
    }
    case "overboard":
      return [`${does(event.fighter, "go", "goes")} overboard!`, event.fighter === viewer ? RED : GOLD];
    case "wave":
      return [`A wave is coming! Keep off the ${SIGNS.blast} marks.`, AMBER];
    case "blast":
    case "cannonade":
      return undefined;
  }
}
