import { component, type Entity, type System, type Timer } from "keelson";
import type { DuelWorld } from "./protocol.ts";

/** Shorter than any wind-up, so a parry can come too early. */
export const PARRY_TICKS = 24;
/** Long enough that holding the key down guards against little and allows no attack. */
export const RECOVERY_TICKS = 42;
/** Time to see the opening and land a quick blade. */
export const STAGGER_TICKS = 66;

const POSTURES = ["ready", "parrying", "recovering", "staggered"] as const;
export type Posture = (typeof POSTURES)[number];

const Footwork = component("footwork", { posture: Uint8Array });

/** Parries, and what follows one that works or does not. */
export class Guard {
  readonly system: System;
  readonly #postures: Uint8Array;
  readonly #timer: Timer;

  constructor(world: DuelWorld, fighters: readonly Entity[]) {
    for (const fighter of fighters) world.add(fighter, Footwork);
    this.#postures = world.store(Footwork).posture;
    this.#timer = world.timer();
    this.system = this.#timer.system((fighter) => {
      if (this.posture(fighter) === "parrying") this.#adopt(fighter, "recovering", RECOVERY_TICKS);
      else this.#adopt(fighter, "ready");
    });
  }

  posture(fighter: Entity): Posture {
    return POSTURES[this.#postures[fighter]];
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
    this.#postures[fighter] = POSTURES.indexOf(posture);
    if (ticks) this.#timer.start(fighter, ticks);
    else this.#timer.cancel(fighter);
  }
}
