import { component, type Entity, oneOf, type Store, type System, type Timer } from "keelson";
import type { DuelWorld } from "./events.ts";
import type { Roster } from "./roster.ts";

/** The end of a wind-up that is marked for a parry: longer than a slow reaction. */
export const CUE_TICKS = 33;

/** How long each posture lasts, unless a blow ends it. */
export const POSTURE_TICKS = {
  ready: 0,
  /** Outlasts the cue from its first frame, but not a whole wind-up, so a parry can come too early. */
  parrying: CUE_TICKS + 3,
  /** After a parry that met nothing: holding the key down guards against little, and allows nothing else. */
  recovering: 42,
  /** After a blow that was parried. They can only guard. */
  staggered: 78,
  /** After losing a guess. They can do nothing, for long enough that a slow foe can step in and strike. */
  open: 84,
} as const;

export type Posture = keyof typeof POSTURE_TICKS;

export const Footwork = component("footwork", {
  posture: oneOf(Object.keys(POSTURE_TICKS) as Posture[]),
  /** The guard was thrown up while staggered, so it lasts the stagger out, but wins no opening. */
  desperate: Uint8Array,
});

/** Each fighter's posture, and its running out. */
export class Guard {
  readonly system: System;
  readonly #footwork: Store<typeof Footwork.fields>;
  readonly #roster: Roster;
  readonly #timer: Timer;

  constructor(world: DuelWorld, roster: Roster) {
    this.#roster = roster;
    this.#footwork = world.store(Footwork);
    this.#timer = world.timer("guard");
    this.system = this.#timer.system((fighter) =>
      this.adopt(
        fighter,
        this.posture(fighter) === "parrying" && !this.reeling(fighter) ? "recovering" : "ready",
      ),
    );
  }

  posture(fighter: Entity): Posture {
    return this.#footwork.posture.get(fighter);
  }

  left(fighter: Entity): number {
    return this.#timer.remaining(fighter);
  }

  /** Staggered, or guarding out of a stagger. */
  reeling(fighter: Entity): boolean {
    return this.posture(fighter) === "staggered" || this.#footwork.desperate[fighter] === 1;
  }

  adopt(fighter: Entity, posture: Posture): void {
    const desperate = posture === "parrying" && this.reeling(fighter);
    this.#footwork.desperate[fighter] = Number(desperate);
    this.#footwork.posture.set(fighter, posture);
    const poise =
      posture === "staggered" || posture === "open" ? (this.#roster.knacks(fighter).poise ?? 0) : 0;
    const ticks = Math.round((POSTURE_TICKS[posture] * (100 - poise)) / 100);
    if (posture === "ready") this.#timer.cancel(fighter);
    else this.#timer.start(fighter, Math.max(ticks, desperate ? this.left(fighter) : 0));
  }
}
