import { Random, type Rules } from "keelson";
import { NIGHTS } from "../content/legs.ts";
import { SAILORS } from "../content/sailors.ts";
import { CLASSIC } from "../places/classic.ts";
import { kindOf, planOf } from "../places/places.ts";
import { Deck } from "../rules/deck.ts";
import type { Duel } from "../rules/duel.ts";
import { COMMANDS, type Command } from "../rules/events.ts";
import type { Pirate } from "../rules/pirate.ts";
import { parse } from "../schema.ts";
import { chooseCaptain } from "./choices.ts";
import { lessonLineup } from "./lesson.ts";
import { type Hand, rollCaptain, type Setup, SetupSchema } from "./setup.ts";
import { type Boarder, startDuel } from "./start.ts";

/** Foes stand for one to two times this long, which gives a newcomer time to find the keys. */
const GREETING_TICKS = 105;
/** Each of a crew comes looking this long after the last, so that they arrive a few at a time. */
const WAVE_TICKS = 420;

const CLASSIC_DECK = Deck.parse(CLASSIC);

export const RULES: Rules<Setup, Command, Duel> = {
  name: "pirate-duel",
  version: 2,
  commands: COMMANDS,
  parseSetup: (data) => parse(SetupSchema, data),
  start(seed, setup) {
    const { pirate, wounds, trinkets, mate, crew = [], friend, swapped } = setup;
    if (friend)
      return startDuel(seed, { deck: deckFor(seed, setup), boarders: pair(pirate, friend, swapped) });
    const captain = captainFor(seed, setup);
    if (captain && setup.lesson) return startDuel(seed, lessonLineup(CLASSIC_DECK, pirate, captain));
    return startDuel(seed, {
      deck: deckFor(seed, setup),
      boarders: [
        { team: 0, seat: 0, pirate, wounds, trinkets },
        ...(captain ? [captain] : []),
        ...crew.map((hand, place) => ({ ...handOn(1, hand), lurk: place * WAVE_TICKS })),
        ...(mate ? [mateOf(mate)] : []),
      ],
    });
  },
};

function deckFor(seed: string, { ship = "classic", night }: Setup): Deck {
  const kind = kindOf(ship, seed);
  if (kind === "classic") return CLASSIC_DECK;
  const dark = night ?? new Random(seed, "night").chance(NIGHTS);
  return Deck.parse(planOf(kind, seed).join("\n"), { kind, night: dark });
}

/** The first to board is the first to act in a tick, so that changes sides too. */
function pair(pirate: Pirate, friend: Pirate, swapped = false): Boarder[] {
  const seats = swapped ? [1, 0] : [0, 1];
  return seats.map((seat, team) => ({ team, seat, pirate: [pirate, friend][seat] }));
}

function captainFor(seed: string, setup: Setup): Boarder | undefined {
  if (setup.captain === undefined) return undefined;
  const { captainSeed, seasoning, rematch, heard } = setup;
  const captain = chooseCaptain(setup.captain);
  return {
    team: 1,
    pirate: rollCaptain(captainSeed ?? seed, captain, seasoning),
    trinkets: seasoning === undefined ? [] : [captain.trinket],
    mind: captain.personality,
    dawdle: GREETING_TICKS,
    captain: captain.id,
    rematch,
    heard,
  };
}

/** With wounds that carry over, an enemy's nerve would have them give up as they came aboard. */
function mateOf(mate: Hand): Boarder {
  return { ...handOn(0, mate), follower: true, mind: { ...SAILORS[mate.kind].personality, yields: 0 } };
}

function handOn(team: number, hand: Hand): Boarder {
  return { ...hand, team, mind: SAILORS[hand.kind].personality, dawdle: GREETING_TICKS };
}
