// What a fight is made from. It is plain data, which a recording stores.

import { Random, weaponLimit, whole } from "keelson";
import * as v from "valibot";
import { CAPTAIN_IDS, type Captain } from "../content/captains.ts";
import { GOAL_NAMES, type GoalName } from "../content/goals.ts";
import { LESSON_PARTS, type LessonPart } from "../content/lesson.ts";
import type { Kit, Pirate } from "../content/pirate.ts";
import { HARDSHIPS, type Hardship } from "../content/ranks.ts";
import { SAILOR_KINDS, SAILORS, type SailorKind } from "../content/sailors.ts";
import { WEAPONS } from "../content/weapons.ts";
import { PLACE_CHOICES, type PlaceChoice } from "../places/places.ts";
import { mostHp, PirateSchema, rollTraits, TOP_LEVEL } from "../rules/pirate-stats.ts";
import { HeardSchema } from "../rules/talk/repetition.ts";
import type { TalkHistory } from "../rules/talk/talk.ts";
import { TRINKET_NAMES, type TrinketName } from "../trinkets/trinkets.ts";

export const MOST_CREW = 6;

/** A common sailor, on either side. */
export interface CrewMember {
  readonly kind: SailorKind;
  readonly pirate: Pirate;
  /** Hit points already lost. */
  readonly wounds?: number;
}

export interface Setup extends TalkHistory {
  readonly pirate: Pirate;
  /** Hit points that the pirate has already lost. */
  readonly wounds?: number;
  readonly trinkets?: readonly TrinketName[];
  /** Fights beside the pirate, but the fight is lost without them. */
  readonly mate?: CrewMember;
  /** Another player's pirate, in seat 1, who is the only foe. */
  readonly friend?: Pirate;
  /** The two players come aboard at each other's marks. */
  readonly swapped?: boolean;
  /** A captain's id. With no friend there is a captain, or a crew, or both. */
  readonly captain?: string;
  readonly crew?: readonly CrewMember[];
  /** Another way to beat a crew. */
  readonly goal?: GoalName;
  /** For the goal `prisoner`. */
  readonly prisoner?: Pirate;
  readonly hardships?: readonly Hardship[];
  /** The default is the classic deck. */
  readonly ship?: PlaceChoice;
  /** By default the seed decides, though the classic deck is never dark. */
  readonly night?: boolean;
  /** The voyage's seed. It rolls the captain in place of the duel's, so that the same one waits after an escape. */
  readonly captainSeed?: string;
  /** On a voyage a captain wears their trinket, and has this many levels more, or fewer, than in a single duel. */
  readonly seasoning?: number;
  /** The captain is a sparring partner, who takes the player through the moves. */
  readonly lesson?: boolean;
  readonly lessonPart?: LessonPart;
  /** It was taken over part-way from an earlier run. No rule depends on it. */
  readonly practice?: boolean;
}

const Wounds = v.optional(whole(0, mostHp(TOP_LEVEL)));
const alive = ({ pirate, wounds = 0 }: Omit<CrewMember, "kind">): boolean => wounds < pirate.hp;

export const CrewMemberSchema: v.GenericSchema<CrewMember> = v.pipe(
  v.object({ kind: v.picklist(SAILOR_KINDS), pirate: PirateSchema, wounds: Wounds }),
  v.check((hand) => alive(hand), "more wounds than hit points"),
);

export const SetupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.object({
    pirate: PirateSchema,
    wounds: Wounds,
    trinkets: v.optional(v.pipe(v.array(v.picklist(TRINKET_NAMES)), v.maxLength(TRINKET_NAMES.length))),
    mate: v.optional(CrewMemberSchema),
    friend: v.optional(PirateSchema),
    swapped: v.optional(v.boolean()),
    captain: v.optional(v.picklist(CAPTAIN_IDS)),
    crew: v.optional(v.pipe(v.array(CrewMemberSchema), v.maxLength(MOST_CREW))),
    goal: v.optional(v.picklist(GOAL_NAMES)),
    prisoner: v.optional(PirateSchema),
    hardships: v.optional(v.pipe(v.array(v.picklist(HARDSHIPS)), v.maxLength(HARDSHIPS.length))),
    ship: v.optional(v.picklist(PLACE_CHOICES)),
    night: v.optional(v.boolean()),
    rematch: v.optional(v.boolean()),
    heard: v.optional(HeardSchema),
    captainSeed: v.optional(v.string()),
    seasoning: v.optional(whole(-6, 14)),
    lesson: v.optional(v.boolean()),
    lessonPart: v.optional(v.picklist(LESSON_PARTS)),
    practice: v.optional(v.boolean()),
  }),
  v.check((setup) => alive(setup), "more wounds than hit points"),
  v.check(
    ({ friend, captain, crew = [], lesson }) => !!friend || !!captain || (crew.length > 0 && !lesson),
    "nobody to fight",
  ),
  v.check(
    ({ friend, captain, crew, mate, lesson }) => !friend || !(captain ?? crew ?? mate ?? lesson),
    "a friend fights alone",
  ),
);

export const lessonPartOf = ({ lessonPart }: Setup): LessonPart => lessonPart ?? "blades";

export function rollCaptain(seed: string, captain: Captain, seasoning = 0): Pirate {
  return rollWith(new Random(seed, captain.id), captain, Math.max(1, captain.level + seasoning));
}

export function rollCrewMember(dice: Random, kind: SailorKind, level: number): CrewMember {
  return { kind, pirate: rollWith(dice, SAILORS[kind], level) };
}

function rollWith(
  dice: Random,
  { name, armor, shield, weapons }: Kit & { name: string },
  level: number,
): Pirate {
  const traits = rollTraits(dice, level);
  const limit = weaponLimit(traits.strength);
  // One who can carry only one weapon takes a blade, since a gun cannot parry.
  const blade = limit === 1 && weapons.find((weapon) => WEAPONS[weapon].kind === "blade");
  return { name, ...traits, armor, shield, weapons: blade ? [blade] : weapons.slice(0, limit) };
}
