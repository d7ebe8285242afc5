// The sparring lesson: a duel whose captain follows a script, and in which nobody can die.

import { component, type Entity } from "keelson";
import { STEPS, type Step } from "../content/lesson.ts";
import type { Pirate } from "../content/pirate.ts";
import type { Deck } from "../rules/deck.ts";
import { type Duel, duelPlugin } from "../rules/duel.ts";
import type { Exchange } from "../rules/events.ts";
import { START_MOVE } from "../rules/fencing/start-move.ts";
import { POSTURE_TICKS } from "../rules/guard.ts";
import type { DuelWorld } from "../rules/world.ts";
import type { FighterSetup, Lineup } from "./start.ts";

/** Time to read a step before the partner begins it, and to think between two tries. */
const READING_TICKS = 180;
const REST_TICKS = 150;
/** The partner strikes back this long into the pupil's stagger, which leaves time to block. */
const REPLY_TICKS = 20;
const PACES_APART = 5;
/** More than any blow, so that healing after each keeps both alive. */
const HP = 24;

const Teacher = component("teacher", { step: Uint8Array, restUntil: Int32Array });

export function lessonLineup(deck: Deck, pupil: Pirate, { pirate, captain }: FighterSetup): Lineup {
  return {
    deck,
    fighters: [
      { team: 0, seat: 0, pirate: { ...pupil, hp: HP } },
      { team: 1, pirate: { ...pirate, hp: HP }, captain },
    ],
    plugins: [lessonPlugin],
  };
}

/** The step under way, from 1, and one more than there are at the end. It is 0 in any other duel. */
export function lessonStep({ world, roster }: Duel): number {
  const teacher = roster.everyone().find((fighter) => world.has(fighter, Teacher));
  return teacher ? world.store(Teacher).step[teacher] + 1 : 0;
}

function lessonPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { roster, combat, movement, deck, endings } = duel;
  const pupil = roster.inSeat(0);
  const partner = duel.opponent(pupil);
  const { step, restUntil } = world.store(Teacher);
  const { x, y } = movement.position(pupil);
  movement.place(partner, { x: x - PACES_APART, y });
  world.add(partner, Teacher);

  function advance(): void {
    restUntil[partner] = world.tick + READING_TICKS;
    step[partner]++;
  }

  world.listen((event) => {
    const until = STEPS[step[partner]]?.until;
    if (event.type !== "exchange" || !until) return;
    if (event.attacker === (until[0] === "pupil" ? pupil : partner) && matches(event, until[1])) advance();
  });

  world.schedule("resolve", function lesson() {
    if (!roster.stands(pupil) || !roster.stands(partner) || endings.surrender.running(partner)) return;
    for (const fighter of [pupil, partner]) if (combat.stats.hp[fighter] < HP) combat.heal(fighter, HP);
    const now: Step | undefined = STEPS[step[partner]];
    const rested = world.tick >= restUntil[partner];
    const beside = duel.reaches(partner, pupil, 1);
    if (!now) {
      if (rested) endings.yield(partner);
    } else if (!now.until) {
      if (beside) advance();
    } else if (!beside) {
      const way = deck.way(movement.position(partner), movement.position(pupil), () => false);
      if (way) movement.order(partner, `step ${way}`);
    } else if (spar(duel, partner, pupil, now.partner, rested)) {
      restUntil[partner] = world.tick + REST_TICKS;
    }
  });
}

function matches(exchange: Exchange, wanted: NonNullable<Step["until"]>[1]): boolean {
  return Object.entries(wanted).every(([key, value]) => exchange[key as keyof Exchange] === value);
}

/** Plays the partner's part. True if that began a move, after which they rest. */
function spar(duel: Duel, partner: Entity, pupil: Entity, part: Step["partner"], rested: boolean): boolean {
  duel.movement.interrupt(partner);
  if (part === "wait") return false;
  if (part !== "parry" && part !== "guard")
    return rested && duel.stance(pupil) === "ready" && START_MOVE[part](duel, partner) === "done";
  const replyIsDue =
    duel.guard.staggered(pupil) && duel.guard.left(pupil) <= POSTURE_TICKS.staggered - REPLY_TICKS;
  if (replyIsDue) START_MOVE.attack(duel, partner);
  else if (part === "guard" || duel.cue(pupil) === "now") START_MOVE.parry(duel, partner);
  return false;
}
