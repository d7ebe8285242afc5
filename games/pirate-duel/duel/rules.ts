import { Random, type Rules } from "keelson";
import { NIGHTS } from "../content/legs.ts";
import { crewPersonality, SHIPMATE } from "../content/personalities.ts";
import type { Pirate } from "../content/pirate.ts";
import type { Hardship } from "../content/ranks.ts";
import { SAILORS } from "../content/sailors.ts";
import { CLASSIC, CLASSIC_WITH_KEGS } from "../places/classic.ts";
import { kindOf, planOf } from "../places/places.ts";
import { COMMANDS, type Command } from "../rules/commands.ts";
import { siteOf } from "../rules/crew/goals.ts";
import { Deck } from "../rules/deck.ts";
import type { Duel } from "../rules/duel.ts";
import { blazePlugin } from "../rules/hazards/blaze.ts";
import { trinketOf } from "../trinkets/wearing.ts";
import { chooseCaptain } from "./choices.ts";
import { hardenCaptain, hardenSailor, hardshipPlugins } from "./hardships.ts";
import { lessonLineup } from "./lesson.ts";
import { type CrewMember, lessonPartOf, rollCaptain, type Setup, SetupSchema } from "./setup.ts";
import { type FighterSetup, startDuel } from "./start.ts";

/** Foes stand for one to two times this long, which gives a newcomer time to find the keys. */
const GREETING_TICKS = 105;

const CLASSIC_DECK = Deck.parse(CLASSIC);
const DECK_WITH_KEGS = Deck.parse(CLASSIC_WITH_KEGS);

export const RULES: Rules<Setup, Command, Duel> = {
  name: "pirate-duel",
  version: 3,
  commands: COMMANDS,
  parseSetup: SetupSchema,
  start(seed, setup) {
    const {
      pirate,
      wounds,
      trinkets,
      mate,
      crew = [],
      friend,
      swapped,
      goal,
      prisoner,
      hardships = [],
    } = setup;
    if (friend)
      return startDuel(seed, { deck: deckFor(seed, setup), fighters: friends(pirate, friend, swapped) });
    const captain = captainFor(seed, setup);
    if (captain && setup.lesson)
      return startDuel(seed, lessonLineup(CLASSIC_DECK, pirate, captain, lessonPartOf(setup)));
    const deck = deckFor(seed, setup);
    return startDuel(seed, {
      deck,
      plugins: [...hardshipPlugins(hardships), ...(goal === "burning" ? [blazePlugin] : [])],
      fighters: [
        { team: 0, seat: 0, pirate, wounds, trinkets, goal },
        ...(captain ? [captain] : []),
        ...crew.map((hand) => crewFighter(hand, hardships)),
        ...(prisoner ? [{ team: 0, follower: true, pirate: prisoner, at: siteOf(deck, "prisoner") }] : []),
        ...(mate ? [{ ...mate, team: 0, follower: true, mind: SHIPMATE }] : []),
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
    mind: hardenCaptain(captain.personality, setup.hardships ?? []),
    startDelay: GREETING_TICKS,
    captain: captain.id,
    rematch,
    heard,
  };
}

function crewFighter(hand: CrewMember, hardships: readonly Hardship[]): FighterSetup {
  const mind = hardenSailor(crewPersonality(SAILORS[hand.kind]), hardships);
  return { ...hand, team: 1, mind, startDelay: GREETING_TICKS >> 1 };
}
