import { component, type Entity, oneOf, type Store, type System, type Timer } from "keelson";
import type { DuelWorld } from "../protocol.ts";

/** Shorter than any wind-up, so a parry can come too early. */
export const PARRY_TICKS = 24;
/** Long enough that holding the key down guards against little and allows no attack. */
export const RECOVERY_TICKS = 42;
/** Time to see the opening and land a quick blade. */
export const STAGGER_TICKS = 66;

const POSTURES = ["ready", "parrying", "recovering", "staggered"] as const;
export type Posture = (typeof POSTURES)[number];

export const Footwork = component("footwork", { posture: oneOf(POSTURES) });

/** Parries, and what follows one that works or does not. */
export class Guard {
  readonly system: System;
  readonly #footwork: Store<typeof Footwork.fields>;
  readonly #timer: Timer;

  constructor(world: DuelWorld) {
    this.#footwork = world.store(Footwork);
    this.#timer = world.timer("guard");
    this.system = this.#timer.system((fighter) => {
      if (this.posture(fighter) === "parrying") this.#adopt(fighter, "recovering", RECOVERY_TICKS);
      else this.#adopt(fighter, "ready");
    });
  }

  posture(fighter: Entity): Posture {
    return this.#footwork.posture.get(fighter);
  }

  left(fighter: Entity): number {
    return this.#timer.remaining(fighter);
  }

  raise(fighter: Entity): void {
    this.#adopt(fighter, "parrying", PARRY_TICKS);
  }

  /** The parry met a blade: the defender is free to answer, and the attacker is not. */
  turn(defender: Entity, attacker: Entity): void {
    this.#adopt(defender, "ready");
    this.#adopt(attacker, "staggered", STAGGER_TICKS);
  }

  #adopt(fighter: Entity, posture: Posture, ticks?: number): void {
    this.#footwork.posture.set(fighter, posture);
    if (ticks) this.#timer.start(fighter, ticks);
    else this.#timer.cancel(fighter);
  }
}
