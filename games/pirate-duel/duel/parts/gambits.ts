import { component, type Entity, EntityRef, oneOf, plainData, type Store, type Timer } from "keelson";
import { type DuelWorld, type Exchange, FOOTINGS, GAMBITS, type Gambit } from "../protocol.ts";

export const Engaged = component("engaged", {
  move: oneOf(GAMBITS),
  target: EntityRef,
  against: oneOf(FOOTINGS),
  ticks: Uint8Array,
});

/** The latest openers that a fighter has been seen to use, oldest first. A saved or rewound fight keeps them. */
export const Openers = component("openers", { latest: plainData<readonly Gambit[]>() });

const MOST_OPENERS = 5;

/** The blow, shot, feint or shove that each fighter last began. The rules for them are in `fencing/`. */
export class Gambits {
  /** Runs during a feint or a shove. `Combat` times the others. */
  readonly trick: Timer;
  /** Runs for a moment after a blow that its target did not parry. */
  readonly unmet: Timer;
  readonly #engaged: Store<typeof Engaged.fields>;
  readonly #openers: Store<typeof Openers.fields>;

  constructor(world: DuelWorld) {
    this.#openers = world.store(Openers);
    this.#engaged = world.store(Engaged);
    this.trick = world.timer("trick");
    this.unmet = world.timer("unmet blow");
  }

  move(fighter: Entity): Gambit {
    return this.#engaged.move.get(fighter);
  }

  /** 0 if they have been despawned. */
  target(fighter: Entity): Entity {
    return this.#engaged.target[fighter];
  }

  against(fighter: Entity): Exchange["against"] {
    return this.#engaged.against.get(fighter);
  }

  /** From its start to its end. */
  ticks(fighter: Entity): number {
    return this.#engaged.ticks[fighter];
  }

  feinting(fighter: Entity): boolean {
    return this.trick.running(fighter) && this.move(fighter) === "feint";
  }

  openers(fighter: Entity): readonly Gambit[] {
    return this.#openers.latest[fighter];
  }

  /** Counts the gambit that has just ended among the fighter's openers. */
  noteOpener(fighter: Entity): void {
    this.#openers.latest[fighter] = [...this.openers(fighter), this.move(fighter)].slice(-MOST_OPENERS);
  }

  note(fighter: Entity, move: Gambit, target: Entity, against: Exchange["against"], ticks: number): void {
    const engaged = this.#engaged;
    engaged.move.set(fighter, move);
    engaged.target[fighter] = target;
    engaged.against.set(fighter, against);
    engaged.ticks[fighter] = ticks;
  }
}
