import {
  DIRECTIONS,
  type Direction,
  distance,
  type Entity,
  type Move,
  type Point,
  type Random,
  type Weapon,
} from "keelson";
import { sameCell } from "../deck.ts";
import type { Duel } from "../duel.ts";
import { PARRY_TICKS } from "../parts/guard.ts";
import type { Command } from "../protocol.ts";
import type { Personality } from "./personality.ts";
import { firstSenses, perceive, type Senses } from "./senses.ts";

const STEPS = new Map(DIRECTIONS.map((direction): [Direction, Move] => [direction, `step ${direction}`]));

/** What a mind means to do. */
interface Plan {
  /** What they will do when their nerve goes. */
  readonly lastResort: "flee" | "yield" | "fight";
  /** Where to look for a foe who is out of sight. */
  hunch: Point;
  /** What they mean to do about the attack that lands at `threatAt`. */
  answer: "none" | "parry" | "dodge";
  threatAt: number;
  parryAt: number;
  /** When a blow was last struck or seen. Waiting is counted from here. */
  stirredAt: number;
}

/** All that lasts from one thought to the next. It is plain data, so that a world can keep it. */
export interface Memory {
  readonly senses: Senses;
  readonly plan: Plan;
}

export type Obey = (fighter: Entity, command: Command) => void;

export function firstMemory(duel: Duel, self: Entity, personality: Personality, dice: Random): Memory {
  const senses = firstSenses(duel, self, personality.reaction);
  // Somewhere near where the foe came aboard, so that no two duels open alike.
  const hunch = dice.pick(duel.deck.nearby(senses.foe));
  const roll = dice.roll(100);
  const { flees, yields } = personality;
  const lastResort = roll <= flees ? "flee" : roll <= flees + yields ? "yield" : "fight";
  return { senses, plan: { lastResort, hunch, answer: "none", threatAt: 0, parryAt: 0, stirredAt: 0 } };
}

/**
 * A fighter as the tactics see them. It acts by the commands that a player would give. It reads its own
 * body from the duel, but its foes only through its senses.
 */
export class Mind {
  readonly duel: Duel;
  readonly self: Entity;
  readonly personality: Personality;
  readonly senses: Senses;
  readonly plan: Plan;
  readonly dice: Random;
  readonly #obey: Obey;

  // These are worked out afresh by each `look`, since most tactics ask.
  now = 0;
  here: Point;
  weapon: Weapon;
  /** No change of weapon is under way. */
  settled = true;
  /** The gun in hand is spent, and no other weapon is on its way. */
  empty = false;
  /** How far off the foe should be by now: one who was walking in has had time for another step. */
  range = 1;
  inReach = false;

  constructor(duel: Duel, self: Entity, personality: Personality, memory: Memory, dice: Random, obey: Obey) {
    this.duel = duel;
    this.self = self;
    this.personality = personality;
    this.senses = memory.senses;
    this.plan = memory.plan;
    this.dice = dice;
    this.#obey = obey;
    this.here = duel.movement.position(self);
    this.weapon = duel.weapon(self);
  }

  command(command: Command): void {
    this.#obey(this.self, command);
  }

  /** Takes in what can be seen, and brings the plan up to date. */
  look(): void {
    const { duel, self, senses, plan } = this;
    this.now = duel.world.tick;
    this.here = duel.movement.position(self);
    this.weapon = duel.weapon(self);
    this.settled = duel.combat.gear.wanted(self) === 0;
    this.empty = this.settled && !duel.loaded(self);
    perceive(senses, duel, self, this.here);
    const { foe, visible } = senses;
    const advancing = foe.stance === "ready" && foe.tick - foe.advancedAt < 15;
    this.range = Math.max(1, distance(this.here, foe) - (advancing ? 2 : 0));
    this.inReach = visible && this.range <= this.weapon.reach;
    if (visible) {
      plan.hunch = foe;
      this.#noticeThreat();
    }
    if (this.now > plan.threatAt) plan.answer = "none";
  }

  /** The first step towards `goal`, if there is one to take. */
  wayTo(goal: Point): Direction | undefined {
    return this.duel.deck.way(this.here, goal, this.#blocked);
  }

  /** The foe counts where they were last seen, and anyone else where they are. */
  readonly #blocked = (cell: Point): boolean => {
    const { visible, foe } = this.senses;
    const occupant = this.duel.movement.occupant(cell);
    return (visible && sameCell(cell, foe)) || (occupant !== 0 && occupant !== foe.id);
  };

  walkTo(goal: Point | undefined): void {
    const way = goal && this.wayTo(goal);
    const step = way && STEPS.get(way);
    if (step) this.command(step);
  }

  /** The nearest cell within `steps` that a weapon of `reach` cannot touch from where the foe stands. */
  refuge(reach: number, steps: number): Point | undefined {
    const { deck } = this.duel;
    const { foe } = this.senses;
    for (const cell of deck.nearby(this.here)) {
      if (deck.steps(cell, this.here) > steps) break;
      if (!deck.threatens(foe, cell, reach) && (sameCell(cell, this.here) || this.wayTo(cell))) return cell;
    }
    return undefined;
  }

  /** The slot of the first weapon that passes `test`, or -1. */
  slotOf(test: (weapon: Weapon, loaded: boolean) => boolean): number {
    const { gear } = this.duel.combat;
    for (let slot = 0; gear.slot(this.self, slot); slot++) {
      const item = gear.slot(this.self, slot);
      if (test(gear.weapon(item), gear.loaded(item))) return slot;
    }
    return -1;
  }

  /** Each attack gets one decision. Deciding afresh at every thought would make any chance a certainty. */
  #noticeThreat(): void {
    const { dice, plan } = this;
    const { stance, until } = this.senses.foe;
    if ((stance !== "winding" && stance !== "aiming") || until === plan.threatAt) return;
    const { parries, dodges, dives, sloppiness } = this.personality;
    plan.threatAt = until;
    plan.stirredAt = this.now;
    plan.parryAt = until - PARRY_TICKS / 2 - 2 + dice.roll(2 * sloppiness + 1) - sloppiness - 1;
    if (stance === "winding" && this.duel.hasBladeReady(this.self) && dice.chance(parries))
      plan.answer = "parry";
    else plan.answer = dice.chance(stance === "aiming" ? dives : dodges) ? "dodge" : "none";
  }
}
