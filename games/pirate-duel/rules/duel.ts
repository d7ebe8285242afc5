import { type Combat, distance, type Entity, type Movement, type Point, type Weapon } from "keelson";
import { combatPlugin } from "./combat.ts";
import type { Deck } from "./deck.ts";
import { type Endings, endingsPlugin } from "./endings.ts";
import { type MovesInProgress, movesPlugin } from "./fencing/moves-in-progress.ts";
import { CUE_TICKS, type Guard, guardPlugin, type Posture } from "./guard.ts";
import { type Modifier, modifier } from "./hooks.ts";
import { movementPlugin } from "./movement.ts";
import { stepTicks } from "./pirate-stats.ts";
import { type Roster, rosterPlugin } from "./roster.ts";
import type { DuelWorld } from "./world.ts";

/** What a fighter is doing. A feint shows as `winding`, like a blow, unless it has been revealed. */
export type Stance =
  Posture | "winding" | "feinting" | "aiming" | "shoving" | "swapping" | "fleeing" | "yielding";

/** What a fighter's wind-up tells a foe: that a blow is coming, or that a parry raised now will meet it. */
export type Cue = "none" | "early" | "now";

/** By night anyone this close is seen. */
export const DARK_SIGHT = 3;
/** More than any distance on deck, and any hit points. */
const FAR = 1000;

/** Ticks for a fighter's straight step, before any slowing for a reload. */
export const walkingTicks = modifier<number>();
/** How many cells a fighter sees by night, where there is no light. */
export const nightSightRange = modifier<number>();
/** Whether a light shows a fighter from afar by night. */
export const showsInLight = modifier<boolean>();
/** Whether a cell is lit. */
export const cellIsLit = modifier<boolean, [], Point>();
/** Whether something other than a wall or the dark hides a cell from a fighter who stands at `eye`. */
export const viewIsBlocked = modifier<boolean, [eye: Point, cell: Point]>();

export const duelPlugin = (world: DuelWorld): Duel => new Duel(world);

/** The queries that the rules, the minds and the screen share. It holds no state, and changes none. */
export class Duel {
  readonly world: DuelWorld;
  readonly deck: Deck;
  readonly roster: Roster;
  readonly combat: Combat;
  readonly movement: Movement;
  readonly guard: Guard;
  readonly moves: MovesInProgress;
  readonly endings: Endings;
  readonly #viewIsBlocked: Modifier<boolean, [eye: Point, cell: Point]>;

  constructor(world: DuelWorld) {
    this.world = world;
    this.deck = world.deck;
    this.roster = world.use(rosterPlugin);
    this.combat = world.use(combatPlugin);
    this.movement = world.use(movementPlugin);
    this.guard = world.use(guardPlugin);
    this.moves = world.use(movesPlugin);
    this.endings = world.use(endingsPlugin);
    this.#viewIsBlocked = world.use(viewIsBlocked);
  }

  /** The foe that a move would be aimed at, or 0. */
  foe(fighter: Entity): Entity {
    let best = 0;
    let lowest = Infinity;
    for (const other of this.roster.standing()) {
      if (!this.roster.foes(fighter, other)) continue;
      const apart = distance(this.movement.position(fighter), this.movement.position(other));
      const rank =
        FAR * (FAR * this.#targetRank(fighter, other, apart) + apart) + this.combat.stats.hp[other];
      if (rank >= lowest) continue;
      best = other;
      lowest = rank;
    }
    return best;
  }

  /** The foe with the lowest rank is the target. Among equals, it is the nearest, and then the weakest. */
  #targetRank(fighter: Entity, foe: Entity, apart: number): number {
    const chosen = foe === this.roster.chosenTarget[fighter];
    if (!this.sees(fighter, foe)) return 5;
    if (apart > this.weapon(fighter).reach) return chosen ? 3 : 4;
    if (chosen) return 0;
    return this.offBalance(foe) ? 1 : 2;
  }

  /** The opponent to show: `foe`, or a beaten foe if none is left, or else the fighter themselves. */
  opponent(fighter: Entity): Entity {
    const beaten = (): Entity | undefined =>
      this.roster.everyone().find((other) => this.roster.foes(fighter, other));
    return this.foe(fighter) || (beaten() ?? fighter);
  }

  /** Smoke and the dark never hide a gunner who is aiming, or a blade raised at `fighter`, so every attack has a warning. */
  sees(fighter: Entity, other: Entity): boolean {
    const eye = this.movement.position(fighter);
    const cell = this.movement.position(other);
    if (!this.deck.sees(eye, cell)) return false;
    const dark = this.deck.night && this.#hiddenByNight(fighter, other, eye, cell);
    if (!dark && !this.#viewIsBlocked.apply(fighter, false, eye, cell)) return true;
    const stance = this.stance(other);
    return stance === "aiming" || (stance === "winding" && this.moves.target(other) === fighter);
  }

  #hiddenByNight(fighter: Entity, other: Entity, eye: Point, cell: Point): boolean {
    if (distance(eye, cell) <= this.nightSight(fighter)) return false;
    return !(this.lit(cell) && this.world.use(showsInLight).apply(other, true));
  }

  /** Whether `fighter`, at `eye`, would see someone standing on `cell`. Smoke is ignored. */
  inPlainSight(fighter: Entity, eye: Point, cell: Point): boolean {
    return this.deck.sees(eye, cell) && (this.lit(cell) || distance(eye, cell) <= this.nightSight(fighter));
  }

  nightSight(fighter: Entity): number {
    return this.world.use(nightSightRange).apply(fighter, DARK_SIGHT);
  }

  /** Whether whoever stands on `cell` can be seen from afar. */
  lit(cell: Point): boolean {
    return this.world.use(cellIsLit).apply(cell, this.deck.lit(cell));
  }

  /** Whether something of this reach, used by `fighter` now, would touch `other`. */
  reaches(fighter: Entity, other: Entity, reach: number): boolean {
    const apart = distance(this.movement.position(fighter), this.movement.position(other));
    return apart <= reach && this.sees(fighter, other);
  }

  offBalance(fighter: Entity): boolean {
    return this.guard.staggered(fighter) || this.guard.posture(fighter) === "open";
  }

  weapon(fighter: Entity): Weapon {
    return this.combat.gear.wielded(fighter);
  }

  loaded(fighter: Entity): boolean {
    return this.combat.gear.loaded(this.combat.gear.held(fighter));
  }

  hasBladeReady(fighter: Entity): boolean {
    return this.weapon(fighter).kind === "blade" && this.combat.gear.drawn(fighter);
  }

  /** Hit points left, in per cent. */
  health(fighter: Entity): number {
    return Math.ceil((100 * this.combat.stats.hp[fighter]) / this.combat.stats.maxHp[fighter]);
  }

  /** Near enough to death that the screen and the captain remark on it. */
  dying(fighter: Entity): boolean {
    return this.health(fighter) <= 34;
  }

  stance(fighter: Entity): Stance {
    if (this.endings.surrender.running(fighter)) return "yielding";
    if (this.combat.windingUp(fighter)) return this.weapon(fighter).kind === "gun" ? "aiming" : "winding";
    if (this.moves.feinting(fighter)) return this.moves.revealed(fighter) ? "feinting" : "winding";
    if (this.moves.feintOrShove.running(fighter)) return "shoving";
    const posture = this.guard.posture(fighter);
    if (posture !== "ready") return posture;
    if (this.endings.flight.running(fighter)) return "fleeing";
    return this.combat.gear.swapLeft(fighter) > 0 ? "swapping" : "ready";
  }

  /** The stance as `viewer` sees it. To others a block looks like the stagger that it is made from, so a riposte is a guess. */
  shownStance(fighter: Entity, viewer: Entity): Stance {
    const stance = this.stance(fighter);
    return stance === "parrying" && fighter !== viewer && this.guard.staggered(fighter)
      ? "staggered"
      : stance;
  }

  /** Ticks until the stance ends. */
  stanceLeft(fighter: Entity): number {
    const { endings, combat, moves, guard } = this;
    return (
      endings.surrender.remaining(fighter) ||
      combat.windUpLeft(fighter) ||
      moves.feintOrShove.remaining(fighter) ||
      guard.left(fighter) ||
      endings.flight.remaining(fighter) ||
      combat.gear.swapLeft(fighter)
    );
  }

  cue(fighter: Entity): Cue {
    if (this.stance(fighter) !== "winding") return "none";
    return this.stanceLeft(fighter) <= CUE_TICKS ? "now" : "early";
  }

  /** Whether a fighter can start a move or a step. */
  free(fighter: Entity): boolean {
    const stance = this.stance(fighter);
    return stance === "ready" || stance === "fleeing" || stance === "swapping";
  }

  canAttack(fighter: Entity): boolean {
    return this.combat.canAttack(fighter) && this.free(fighter);
  }

  /** Ticks for a straight step: more in armour, and double while reloading. */
  pace(fighter: Entity): number {
    const reloading = !this.loaded(fighter) && this.combat.gear.swapLeft(fighter) === 0;
    const ticks = this.world.use(walkingTicks).apply(fighter, stepTicks(this.combat.armor.ac[fighter]));
    return reloading ? 2 * ticks : ticks;
  }
}
