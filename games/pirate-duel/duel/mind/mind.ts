import {
  DIRECTIONS,
  type Direction,
  distance,
  type Entity,
  type Move,
  type Point,
  type Random,
  utility,
  type Weapon,
} from "keelson";
import { sameCell } from "../deck.ts";
import type { Duel } from "../duel.ts";
import { PARRY_TICKS } from "../guard.ts";
import type { Command } from "../protocol.ts";
import type { Personality } from "./personality.ts";
import { Senses } from "./senses.ts";
import { TACTICS } from "./tactics.ts";

const STEPS = new Map(DIRECTIONS.map((direction): [Direction, Move] => [direction, `step ${direction}`]));
const ANSWERS = ["none", "parry", "dodge"] as const;

/**
 * Fights for one side, by giving the commands that a player would. It reads its own body from the
 * duel, but its opponent only through its senses.
 */
export class Mind {
  readonly duel: Duel;
  readonly self: Entity;
  readonly personality: Personality;
  readonly senses: Senses;
  readonly dice: Random;
  readonly command: (command: Command) => void;
  /** What they will do when their nerve goes. */
  readonly lastResort: "flee" | "yield" | "fight";
  here: Point;
  /** Where to look for a foe who is out of sight. */
  hunch: Point;
  /** What they mean to do about the attack that lands at `threatAt`. */
  answer: (typeof ANSWERS)[number] = "none";
  threatAt = 0;
  parryAt = 0;
  /** When a blow was last struck or seen. Waiting is counted from here. */
  stirredAt = 0;
  readonly #decide: (mind: Mind) => void;

  constructor(
    duel: Duel,
    self: Entity,
    personality: Personality,
    dice: Random,
    command: (command: Command) => void,
  ) {
    this.duel = duel;
    this.self = self;
    this.personality = personality;
    this.dice = dice;
    this.command = command;
    this.senses = new Senses(duel, self, personality.reaction);
    this.here = duel.movement.position(self);
    // Somewhere near where the foe came aboard, so that no two duels open alike.
    this.hunch = dice.pick(duel.deck.nearby(this.senses.foe));
    const roll = dice.roll(100);
    const { flees, yields } = personality;
    this.lastResort = roll <= flees ? "flee" : roll <= flees + yields ? "yield" : "fight";
    this.#decide = utility(TACTICS, personality.weights);
  }

  get now(): number {
    return this.duel.world.tick;
  }

  get weapon(): Weapon {
    return this.duel.weapon(this.self);
  }

  /** How far off the foe should be by now: one who was walking in has had time for another step. */
  get range(): number {
    const { foe } = this.senses;
    const advancing = foe.stance === "ready" && foe.tick - foe.advancedAt < 15;
    return Math.max(1, distance(this.here, foe) - (advancing ? 2 : 0));
  }

  /** Call every THOUGHT_TICKS. */
  think(): void {
    this.here = this.duel.movement.position(this.self);
    this.senses.perceive(this.here);
    if (this.senses.visible) {
      this.hunch = this.senses.foe;
      this.#noticeThreat();
    }
    if (this.now > this.threatAt) this.answer = "none";
    if (!this.duel.rooted(this.self)) this.#decide(this);
  }

  /** The first step towards `goal`, if there is one to take. */
  wayTo(goal: Point): Direction | undefined {
    return this.duel.deck.way(this.here, goal, this.senses.visible ? this.senses.foe : this.here);
  }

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

  /** Everything remembered, for the checksum. */
  memory(): number[] {
    const { hunch, answer, threatAt, parryAt, stirredAt } = this;
    return [hunch.x, hunch.y, ANSWERS.indexOf(answer), threatAt, parryAt, stirredAt, ...this.senses.memory()];
  }

  /** Each attack gets one decision. Deciding afresh at every thought would make any chance a certainty. */
  #noticeThreat(): void {
    const { stance, until } = this.senses.foe;
    if ((stance !== "winding" && stance !== "aiming") || until === this.threatAt) return;
    const { dice } = this;
    const { parries, dodges, dives, sloppiness } = this.personality;
    this.threatAt = until;
    this.stirredAt = this.now;
    this.parryAt = until - PARRY_TICKS / 2 - 2 + dice.roll(2 * sloppiness + 1) - sloppiness - 1;
    if (stance === "winding" && this.duel.orders.hasBladeReady(this.self) && dice.chance(parries))
      this.answer = "parry";
    else this.answer = dice.chance(stance === "aiming" ? dives : dodges) ? "dodge" : "none";
  }
}
