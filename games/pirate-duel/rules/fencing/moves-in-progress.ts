import { component, type Entity, EntityRef, oneOf, plainData, type Store, type Timer } from "keelson";
import type { FencingMove, TargetState } from "../../content/vocabulary.ts";
import { FENCING_MOVES, TARGET_STATES } from "../../content/vocabulary.ts";
import { rosterPlugin } from "../roster.ts";
import type { DuelWorld } from "../world.ts";

const CurrentMove = component("engaged", {
  move: oneOf(FENCING_MOVES),
  target: EntityRef,
  against: oneOf(TARGET_STATES),
  ticks: Uint8Array,
  /** The feint under way is shown as a feint. */
  called: Uint8Array,
});

/** The latest moves that a fighter was seen to choose freely, oldest first. */
const Openers = component("openers", { latest: plainData<readonly FencingMove[]>() });

const MOST_OPENERS = 5;

export const movesPlugin = (world: DuelWorld): MovesInProgress => new MovesInProgress(world);

/** The blow, shot, feint or shove that each fighter last began. */
export class MovesInProgress {
  /** Runs during a feint or a shove. `Combat` times the others. */
  readonly feintOrShove: Timer;
  /** Runs for a moment after a blow that its target did not parry. */
  readonly missedParry: Timer;
  readonly #current: Store<typeof CurrentMove.fields>;
  readonly #openers: Store<typeof Openers.fields>;

  constructor(world: DuelWorld) {
    const roster = world.use(rosterPlugin);
    this.#openers = roster.giveEveryone(Openers, { latest: [] });
    this.#current = roster.giveEveryone(CurrentMove);
    this.feintOrShove = world.timer("trick");
    this.missedParry = world.timer("unmet blow");
  }

  move(fighter: Entity): FencingMove {
    return this.#current.move.get(fighter);
  }

  /** 0 if they have been despawned. */
  target(fighter: Entity): Entity {
    return this.#current.target[fighter];
  }

  targetState(fighter: Entity): TargetState {
    return this.#current.against.get(fighter);
  }

  /** The move's whole length. */
  ticks(fighter: Entity): number {
    return this.#current.ticks[fighter];
  }

  feinting(fighter: Entity): boolean {
    return this.feintOrShove.running(fighter) && this.move(fighter) === "feint";
  }

  revealed(fighter: Entity): boolean {
    return this.#current.called[fighter] === 1;
  }

  reveal(fighter: Entity): void {
    this.#current.called[fighter] = 1;
  }

  openers(fighter: Entity): readonly FencingMove[] {
    return this.#openers.latest[fighter];
  }

  /** Counts the move that has just ended among the fighter's openers. */
  addOpener(fighter: Entity): void {
    this.#openers.latest[fighter] = [...this.openers(fighter), this.move(fighter)].slice(-MOST_OPENERS);
  }

  start(fighter: Entity, move: FencingMove, target: Entity, against: TargetState, ticks: number): void {
    const current = this.#current;
    current.move.set(fighter, move);
    current.target[fighter] = target;
    current.against.set(fighter, against);
    current.ticks[fighter] = ticks;
    current.called[fighter] = 0;
  }

  retarget(fighter: Entity, target: Entity): void {
    this.#current.target[fighter] = target;
  }
}
