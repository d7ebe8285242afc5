// The words for feints, shoves, habits and keys.

import { type App, type Color, type Entity, keyLabel } from "keelson";
import { type Action, BUTTONS, type Settings } from "../../../../content/settings.ts";
import type { Habit } from "../../../../content/vocabulary.ts";
import type { PlaceKind } from "../../../../places/places.ts";
import type { Duel } from "../../../../rules/duel.ts";
import type { Exchange } from "../../../../rules/events.ts";
import { GOLD, PALE, RED, WHITE } from "../../../palette.ts";

export type Entry = readonly [text: string, color: Color];

const HABITS: Readonly<Record<Habit, string>> = {
  parrying: "you keep parrying. Expect a feint.",
  dodging: "you keep stepping away. Expect a feint.",
  trading: "you never defend. Expect a real blow.",
  swinging: "your blows are all real. Expect a parry.",
  feinting: "you keep feinting, and will stand firm.",
  shoving: "you keep shoving, and will be ready.",
  ducking: "you duck every shot, and will close in.",
  reading: "you know the routine. Expect anything.",
  camping: "you stay on one spot. Expect a shove.",
};

const ARRIVALS: Readonly<Record<Exclude<PlaceKind, "classic">, string>> = {
  sloop: "You board a sloop",
  galleon: "You board a galleon",
  lashed: "Two hulls lie lashed",
  wreck: "You climb a wreck",
  cave: "You enter a cave",
};

/** "Press G", or "Tap Take". */
export function prompt(app: App, { keys }: Settings, action: Action): string {
  const [label] = BUTTONS.find((button) => button[1] === action) ?? [];
  return app.touch ? `Tap ${label}` : `Press ${keyLabel(keys[action][0])}`;
}

export function tellBoarding({ deck, roster }: Duel, viewer: Entity): string {
  const foes = roster.standing().filter((other) => roster.foes(viewer, other));
  const { name } = roster.pirate(foes[0]);
  if (deck.kind === "classic")
    return roster.team(viewer) === 0
      ? `You board at the bow. ${name} is somewhere astern.`
      : `You board at the stern. ${name} is somewhere forward.`;
  const who = foes.length > 1 ? `${foes.length} foes are` : `${roster.kind(foes[0]) ? "One foe" : name} is`;
  return `${ARRIVALS[deck.kind]}. ${who} waiting.${deck.night ? " Only lanterns show who is where." : ""}`;
}

export function tellNotice(nickname: string, habit: Habit): Entry {
  return [`${nickname} has noticed that ${HABITS[habit]}`, WHITE];
}

/** How a feint or a shove turned out. Blows and shots have lines of their own. */
export function tellTrick(
  { attacker, target, move, answer, landed, loser }: Exchange,
  viewer: Entity,
  nameOf: (fighter: Entity) => string,
): Entry | undefined {
  if (move !== "feint" && move !== "shove") return undefined;
  const whose = attacker === viewer ? "Your" : `${nameOf(attacker)}'s`;
  const whom = target === viewer ? "you" : nameOf(target);
  let does: string;
  if (move === "feint") does = answer === "parry" || answer === "dodge" ? `fools ${whom}` : "fools nobody";
  else if (!landed && loser && answer !== "strike" && answer !== "dodge") does = "bounces off";
  else if (!landed)
    does = answer !== "strike" ? "meets thin air" : loser ? "runs into a blow" : "meets another";
  else if (loser === null) does = `drives ${whom} back`;
  else if (answer === "none") does = `pins ${whom} with no room to give`;
  else does = answer === "parry" ? "breaks the guard" : `knocks ${whom} off balance`;
  const told = `${whose} ${move} ${does}.`;
  if (loser === null) return [told, PALE];
  if (loser === viewer) return [`${told} You are open!`, RED];
  return [`${told} ${nameOf(loser)} is open${[attacker, target].includes(viewer) ? ": strike!" : "."}`, GOLD];
}
