// The sparring lesson: a duel whose captain follows a script, and in which nobody can die.

import { component, type Entity, type Point } from "keelson";
import { LESSONS, type LessonPart, type Step } from "../content/lesson.ts";
import type { Pirate } from "../content/pirate.ts";
import { HAZARD_LESSON } from "../places/classic.ts";
import { Deck } from "../rules/deck.ts";
import { type Duel, duelPlugin } from "../rules/duel.ts";
import { actorOf } from "../rules/events.ts";
import { START_MOVE } from "../rules/fencing/start-move.ts";
import { POSTURE_TICKS } from "../rules/guard.ts";
import { propsPlugin } from "../rules/hazards/props.ts";
import type { DuelWorld } from "../rules/world.ts";
import type { FighterSetup, Lineup } from "./start.ts";

/** Time to read a step before the partner begins it, and to think between two tries. */
const READING_TICKS = 180;
const REST_TICKS = 150;
/** The partner strikes back this long into the pupil's stagger, which leaves time to block. */
const REPLY_TICKS = 20;
/** More than any blow, so that healing after each keeps both alive. */
const HP = 24;

/** Where the two begin. For guns, the pupil is one step from the cover of a sail. */
// biome-ignore format: a table
const PLACES: Readonly<Record<LessonPart, readonly [pupil: Point, partner: Point]>> = {
  blades: [{ x: 33, y: 6 }, { x: 28, y: 6 }],
  guns: [{ x: 16, y: 4 }, { x: 21, y: 4 }],
  hazards: [{ x: 24, y: 5 }, { x: 3, y: 5 }],
};

/** He changes weapon in no time, so that one pistol is always loaded for the pupil's next try. */
const GUNNER: Partial<Pirate> = {
  strength: 13,
  dexterity: 18,
  armor: "none",
  weapons: ["pistol", "pistol", "cutlass"],
};

const Teacher = component("teacher", { step: Uint8Array, restUntil: Int32Array });

export function lessonLineup(
  classic: Deck,
  pupil: Pirate,
  { pirate, captain }: FighterSetup,
  part: LessonPart,
): Lineup {
  return {
    deck: part === "hazards" ? Deck.parse(HAZARD_LESSON) : classic,
    fighters: [
      { team: 0, seat: 0, pirate: { ...pupil, hp: HP } },
      { team: 1, pirate: { ...pirate, ...(part === "guns" && GUNNER), hp: HP }, captain },
    ],
    plugins: [(world) => teach(world, part)],
  };
}

/** The step under way, from 1, and one more than there are at the end. It is 0 in any other duel. */
export function lessonStep({ world, roster }: Duel): number {
  const teacher = roster.everyone().find((fighter) => world.has(fighter, Teacher));
  return teacher ? world.store(Teacher).step[teacher] + 1 : 0;
}

function teach(world: DuelWorld, part: LessonPart): void {
  const duel = world.use(duelPlugin);
  const props = world.use(propsPlugin);
  const { roster, movement, deck, endings } = duel;
  const { steps } = LESSONS[part];
  const pupil = roster.inSeat(0);
  const partner = duel.opponent(pupil);
  const { step, restUntil } = world.store(Teacher);
  const [start, post] = PLACES[part];
  movement.place(pupil, start);
  movement.place(partner, post);
  world.add(partner, Teacher, { restUntil: READING_TICKS });

  function advance(): void {
    restUntil[partner] = world.tick + READING_TICKS;
    step[partner]++;
  }

  world.listen((event) => {
    const until = steps[step[partner]]?.until;
    if (typeof until !== "object" || actorOf(event) !== (until[0] === "pupil" ? pupil : partner)) return;
    const wanted = Object.entries({ type: "exchange", ...until[1] });
    if (wanted.every(([key, value]) => Reflect.get(event, key) === value)) advance();
  });

  /** Whether a step that waits for no event is over. */
  function isDone({ until }: Step): boolean {
    if (!until) return duel.reaches(partner, pupil, 1);
    return typeof until === "string" && !props.all().some((prop) => props.kind(prop) === until);
  }

  function walkTo(goal: Point): void {
    const way = deck.way(movement.position(partner), goal, (cell) => movement.occupant(cell) === pupil);
    if (way) movement.order(partner, `step ${way}`);
  }

  world.schedule("resolve", function lesson() {
    if (!roster.stands(pupil) || !roster.stands(partner) || endings.surrender.running(partner)) return;
    for (const fighter of [pupil, partner]) healAndReload(duel, fighter);
    const now: Step | undefined = steps[step[partner]];
    const rested = world.tick >= restUntil[partner];
    if (!now) {
      if (rested) endings.yield(partner);
      return;
    }
    draw(duel, partner, now.partner === "shoot" ? "gun" : "blade");
    if (isDone(now)) advance();
    else if (now.partner === "stay") walkTo(post);
    else if (now.partner === "lie") duel.guard.knockDown(partner);
    else if (!duel.reaches(partner, pupil, duel.weapon(partner).reach)) walkTo(movement.position(pupil));
    else if (spar(duel, partner, pupil, now.partner, rested)) restUntil[partner] = world.tick + REST_TICKS;
  });
}

function healAndReload({ combat }: Duel, fighter: Entity): void {
  const { gear } = combat;
  if (combat.stats.hp[fighter] < HP) combat.heal(fighter, HP);
  for (const item of gear.carried(fighter))
    if (item !== gear.held(fighter)) gear.reloadStowed(item, gear.reloadLeft(fighter, item));
}

/** Has `fighter` change to a usable weapon of this kind, if another is in hand. */
function draw({ combat: { gear } }: Duel, fighter: Entity, kind: "blade" | "gun"): void {
  const suits = (item: Entity): boolean => gear.weapon(item).kind === kind && gear.loaded(item);
  const item = gear.carried(fighter).find(suits);
  if (item && !suits(gear.wanted(fighter) || gear.held(fighter))) gear.swap(fighter, item);
}

/** Plays the partner's part. True if that began a move, after which they rest. */
function spar(
  duel: Duel,
  partner: Entity,
  pupil: Entity,
  part: Exclude<Step["partner"], "stay" | "lie">,
  rested: boolean,
): boolean {
  duel.movement.interrupt(partner);
  if (part === "wait") return false;
  if (part !== "parry" && part !== "guard")
    return (
      rested &&
      duel.stance(pupil) === "ready" &&
      START_MOVE[part === "shoot" ? "attack" : part](duel, partner) === "done"
    );
  const replyIsDue =
    duel.guard.staggered(pupil) && duel.guard.left(pupil) <= POSTURE_TICKS.staggered - REPLY_TICKS;
  if (replyIsDue) START_MOVE.attack(duel, partner);
  else if (part === "guard" || duel.cue(pupil) === "now") START_MOVE.parry(duel, partner);
  return false;
}
