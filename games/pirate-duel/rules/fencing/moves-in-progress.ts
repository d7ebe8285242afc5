import { component, type Entity, EntityRef, oneOf, plainData, type Store, type Timer } from "keelson";
import { type DuelWorld, type Exchange, FOOTINGS, GAMBITS, type Gambit } from "../events.ts";

export const Engaged = component("engaged", {
  move: oneOf(GAMBITS),
  target: EntityRef,
  against: oneOf(FOOTINGS),
  ticks: Uint8Array,
  /** The feint under way shows for what it is. */
  called: Uint8Array,
  /** Who last went for this fighter, and the tick until which others leave them to it. */
  besetBy: EntityRef,
  besetUntil: Int32Array,
});

/** The latest openers that a fighter has been seen to use, oldest first. A saved or rewound fight keeps them. */
export const Openers = component("openers", { latest: plainData<readonly Gambit[]>() });

const MOST_OPENERS = 5;
/** After one foe's move, time to answer it before another foe begins. */
const BREATH_TICKS = 45;

/** The blow, shot, feint or shove that each fighter last began. The rules for them are in `fencing/`. */
export class Gambits {
  /** Runs during a feint or a shove. `Combat` times the others. */
  readonly trick: Timer;
  /** Runs for a moment after a blow that its target did not parry. */
  readonly unmet: Timer;
  readonly #world: DuelWorld;
  readonly #engaged: Store<typeof Engaged.fields>;
  readonly #openers: Store<typeof Openers.fields>;

  constructor(world: DuelWorld) {
    this.#world = world;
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

  called(fighter: Entity): boolean {
    return this.#engaged.called[fighter] === 1;
  }

  call(fighter: Entity): void {
    this.#engaged.called[fighter] = 1;
  }

  /** Who last went for `fighter`, or 0. */
  assailant(fighter: Entity): Entity {
    return this.#engaged.besetBy[fighter];
  }

  /** Whether that is under way, or has only just ended. `longer` draws it out. */
  beset(fighter: Entity, longer = 0): boolean {
    return this.#world.tick < this.#engaged.besetUntil[fighter] + longer;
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
    engaged.called[fighter] = 0;
    if (!this.#world.has(target, Engaged)) return;
    engaged.besetBy[target] = fighter;
    engaged.besetUntil[target] = this.#world.tick + ticks + BREATH_TICKS;
  }
}
