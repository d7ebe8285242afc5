import {
  DIRECTIONS,
  type Direction,
  distance,
  type Entity,
  type Move,
  type Point,
  type Random,
  type Tactic,
  utility,
  type Weapon,
} from "keelson";
import type { Personality, TacticName } from "../../content/personality.ts";
import type { Habit } from "../../content/vocabulary.ts";
import type { Command } from "../commands.ts";
import { type Volleys, volleysPlugin } from "../crew/volleys.ts";
import { sameCell } from "../deck.ts";
import type { Duel } from "../duel.ts";
import { type Hazards, hazardsPlugin } from "../hazards/hazards.ts";
import { type Props, propsPlugin } from "../hazards/props.ts";
import { type Loot, lootPlugin } from "../loot.ts";
import { type Obey, ordersPlugin } from "../orders.ts";
import { predict, type Situation, trustIn } from "./habits.ts";
import type { Memory, Plan } from "./memory.ts";
import { perceive, type Senses } from "./senses.ts";
import { type Intent, intentOf } from "./tells.ts";

const STEPS = new Map(DIRECTIONS.map((direction): [Direction, Move] => [direction, `step ${direction}`]));

export const isBlade = (weapon: Weapon): boolean => weapon.kind === "blade";
export const isLoadedGun = (weapon: Weapon, loaded: boolean): boolean => weapon.kind === "gun" && loaded;

/**
 * A fighter as the tactics see them. It acts by the commands that a player would give. It reads its own
 * body from the duel, but its foes only through its senses.
 */
export class Mind {
  readonly duel: Duel;
  readonly self: Entity;
  readonly personality: Personality;
  readonly memory: Memory;
  readonly senses: Senses;
  readonly plan: Plan;
  readonly dice: Random;
  readonly props: Props;
  readonly loot: Loot;
  readonly volleys: Volleys;
  /** Carries out the tactic that scores highest. */
  readonly decide: (mind: Mind) => void;
  readonly #hazards: Hazards;
  readonly #obey: Obey;

  // These are worked out afresh by each `look`, since most tactics ask.
  now = 0;
  here: Point;
  weapon: Weapon;
  /** No change of weapon is under way. */
  weaponReady = true;
  /** The gun in hand is spent, and no other weapon is on its way. */
  gunEmpty = false;
  /** How far off the foe should be by now: one who was walking in has had time for another step. */
  range = 1;
  inReach = false;

  constructor(
    duel: Duel,
    self: Entity,
    personality: Personality,
    memory: Memory,
    dice: Random,
    tactics: Readonly<Record<TacticName, Tactic<Mind>>>,
  ) {
    this.duel = duel;
    this.self = self;
    this.personality = personality;
    this.memory = memory;
    this.senses = memory.senses;
    this.plan = memory.plan;
    this.dice = dice;
    this.props = duel.world.use(propsPlugin);
    this.loot = duel.world.use(lootPlugin);
    this.volleys = duel.world.use(volleysPlugin);
    this.#hazards = duel.world.use(hazardsPlugin);
    this.#obey = duel.world.use(ordersPlugin);
    this.decide = utility(tactics, personality.weights);
    this.here = duel.movement.position(self);
    this.weapon = duel.weapon(self);
  }

  command(command: Command): void {
    this.#obey(this.self, command);
  }

  /** Updates the senses, and the fields above. */
  look(): void {
    const { duel, self, senses, plan } = this;
    this.now = duel.world.tick;
    this.here = duel.movement.position(self);
    this.weapon = duel.weapon(self);
    this.weaponReady = duel.combat.gear.wanted(self) === 0;
    this.gunEmpty = this.weaponReady && !duel.loaded(self);
    perceive(senses, duel, self, this.here, this.loot.spots());
    const { foe, visible } = senses;
    const advancing = foe.stance === "ready" && foe.tick - foe.advancedAt < 15 && plan.whiffs === 0;
    this.range = Math.max(1, distance(this.here, foe) - (advancing ? 2 : 0));
    // The sighting is delayed. After two blows that reached nobody, attack only from an adjacent cell.
    const reach = plan.whiffs >= 2 && this.weapon.kind === "blade" ? 1 : this.weapon.reach;
    this.inReach = visible && this.range <= reach && duel.deck.sees(this.here, foe);
    if (visible) plan.hunch = foe;
  }

  /** Undefined for anyone but a captain. */
  get intent(): Intent | undefined {
    return intentOf(this.duel, this.self);
  }

  /** Whether `cell` has been marked as dangerous for long enough that they have noticed. */
  fears(cell: Point): boolean {
    const { avoidsMarks, reaction, heedless } = this.personality;
    if (avoidsMarks && this.now - this.volleys.beganAt >= reaction + heedless && this.volleys.isMarked(cell))
      return true;
    const danger = this.#hazards.dangerAt(cell);
    if (!danger || !this.#hazards.hurts(this.self, danger.by)) return false;
    return this.now - danger.since >= reaction + heedless;
  }

  /** Whether the foe has ducked the last two shots. */
  get foeDucks(): boolean {
    const shots = this.memory.habits.fire ?? [];
    return this.personality.wit > 0 && shots.at(-1) === "ducking" && shots.at(-2) === "ducking";
  }

  /** The foe's next choice, if their last ones follow a pattern and the dice say to trust it. */
  expect(situation: Situation): Habit | undefined {
    const prediction = predict(this.memory.habits[situation]);
    return prediction && this.dice.chance(trustIn(prediction, this.personality.wit))
      ? prediction.next
      : undefined;
  }

  get besideFoe(): boolean {
    const { visible, foe } = this.senses;
    return visible && this.duel.deck.threatens(this.here, foe, 1);
  }

  /** The first step towards `goal`, if there is one to take. */
  wayTo(goal: Point): Direction | undefined {
    return this.duel.deck.way(this.here, goal, this.#blocked);
  }

  /** The foe counts where they were last seen, and anyone else where they are. Nobody walks into danger. */
  readonly #blocked = (cell: Point): boolean => {
    const { visible, foe } = this.senses;
    const occupant = this.duel.movement.occupant(cell);
    if (this.fears(cell) && !this.fears(this.here)) return true;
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
}
