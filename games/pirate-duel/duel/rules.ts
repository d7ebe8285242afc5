import { Random, type Rules } from "keelson";
import { NIGHTS } from "../content/legs.ts";
import type { Pirate } from "../content/pirate.ts";
import { SAILORS } from "../content/sailors.ts";
import { CLASSIC, CLASSIC_WITH_KEGS } from "../places/classic.ts";
import { kindOf, planOf } from "../places/places.ts";
import { COMMANDS, type Command } from "../rules/commands.ts";
import { Deck } from "../rules/deck.ts";
import type { Duel } from "../rules/duel.ts";
import { trinketOf } from "../trinkets/wearing.ts";
import { chooseCaptain } from "./choices.ts";
import { lessonLineup } from "./lesson.ts";
import { type CrewMember, lessonPartOf, rollCaptain, type Setup, SetupSchema } from "./setup.ts";
import { type FighterSetup, startDuel } from "./start.ts";

/** Foes stand for one to two times this long, which gives a newcomer time to find the keys. */
const GREETING_TICKS = 105;
/** Each of a crew comes looking this long after the last, so that they arrive a few at a time. */
const WAVE_TICKS = 420;

const CLASSIC_DECK = Deck.parse(CLASSIC);
const DECK_WITH_KEGS = Deck.parse(CLASSIC_WITH_KEGS);

export const RULES: Rules<Setup, Command, Duel> = {
  name: "pirate-duel",
  version: 3,
  commands: COMMANDS,
  parseSetup: SetupSchema,
  start(seed, setup) {
    const { pirate, wounds, trinkets, mate, crew = [], friend, swapped } = setup;
    if (friend)
      return startDuel(seed, { deck: deckFor(seed, setup), fighters: friends(pirate, friend, swapped) });
    const captain = captainFor(seed, setup);
    if (captain && setup.lesson)
      return startDuel(seed, lessonLineup(CLASSIC_DECK, pirate, captain, lessonPartOf(setup)));
    return startDuel(seed, {
      deck: deckFor(seed, setup),
      fighters: [
        { team: 0, seat: 0, pirate, wounds, trinkets },
        ...(captain ? [captain] : []),
        ...crew.map((hand, place) => ({ ...crewFighter(1, hand), lurk: place * WAVE_TICKS })),
        ...(mate ? [shipmate(mate)] : []),
      ],
    });
  },
};

function deckFor(seed: string, { ship = "classic", night, captain }: Setup): Deck {
  const kind = kindOf(ship, seed);
  if (kind === "classic")
    return captain && chooseCaptain(captain).personality.ploy === "powder" ? DECK_WITH_KEGS : CLASSIC_DECK;
  const dark = night ?? new Random(seed, "night").chance(NIGHTS);
  return Deck.parse(planOf(kind, seed).join("\n"), { kind, night: dark });
}

/** The first to board is the first to act in a tick, so that changes sides too. */
function friends(pirate: Pirate, friend: Pirate, swapped = false): FighterSetup[] {
  const seats = swapped ? [1, 0] : [0, 1];
  return seats.map((seat, team) => ({ team, seat, pirate: [pirate, friend][seat] }));
}

function captainFor(seed: string, setup: Setup): FighterSetup | undefined {
  if (setup.captain === undefined) return undefined;
  const { captainSeed, seasoning, rematch, heard } = setup;
  const captain = chooseCaptain(setup.captain);
  return {
    team: 1,
    pirate: rollCaptain(captainSeed ?? seed, captain, seasoning),
    trinkets: seasoning === undefined ? [] : [trinketOf(captain)],
    mind: captain.personality,
    startDelay: GREETING_TICKS,
    captain: captain.id,
    rematch,
    heard,
  };
}

/** A shipmate never surrenders. Their wounds carry over, so they might otherwise do so as the fight began. */
function shipmate(mate: CrewMember): FighterSetup {
  return { ...crewFighter(0, mate), follower: true, mind: { ...SAILORS[mate.kind].personality, yields: 0 } };
}

function crewFighter(team: number, hand: CrewMember): FighterSetup {
  return { ...hand, team, mind: SAILORS[hand.kind].personality, startDelay: GREETING_TICKS };
}
