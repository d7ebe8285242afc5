import { component, type Entity, oneOf, type Store, type Timer } from "keelson";
import { type Modifier, modifier } from "./hooks.ts";
import { rosterPlugin } from "./roster.ts";
import type { DuelWorld } from "./world.ts";

/** For this many ticks at the end of a wind-up, the screen shows the cue to parry. It is longer than a slow reaction. */
export const CUE_TICKS = 33;

/** How long each posture lasts, unless a blow ends it. */
export const POSTURE_TICKS = {
  ready: 0,
  /** Longer than the cue, but shorter than a wind-up, so a parry can come too early. */
  parrying: CUE_TICKS + 3,
  /** After a parry that met no blow. They can do nothing, so holding the parry key down is no defence. */
  recovering: 42,
  /** After a blow that was parried. They can only parry. */
  staggered: 78,
  /** After a feint or a shove has gone against them. They can do nothing, for long enough that a slow foe can step in and strike. */
  open: 84,
} as const;

export type Posture = keyof typeof POSTURE_TICKS;

/** How long a fighter who is knocked down stays open: time for a foe to change weapon in one round, and shoot. */
export const DOWN_TICKS = 180;

const GuardState = component("guard", {
  posture: oneOf(Object.keys(POSTURE_TICKS) as Posture[]),
  /** The parry began during a stagger. It lasts until the stagger ends, but does not stagger the attacker. */
  desperate: Uint8Array,
  /** The opening is a knock-down. */
  down: Uint8Array,
});

/** How long a fighter stays staggered or open. */
export const offBalanceTicks = modifier<number>();

export const guardPlugin = (world: DuelWorld): Guard => new Guard(world);

/** Each fighter's posture, and the timer that ends it. */
export class Guard {
  readonly #state: Store<typeof GuardState.fields>;
  readonly #offBalanceTicks: Modifier<number>;
  readonly #timer: Timer;

  constructor(world: DuelWorld) {
    this.#state = world.use(rosterPlugin).giveEveryone(GuardState);
    this.#offBalanceTicks = world.use(offBalanceTicks);
    this.#timer = world.timer("guard", "start", (fighter) => {
      const wasted = this.posture(fighter) === "parrying" && !this.staggered(fighter);
      this.setPosture(fighter, wasted ? "recovering" : "ready");
    });
  }

  posture(fighter: Entity): Posture {
    return this.#state.posture.get(fighter);
  }

  /** Ticks until the posture ends. */
  left(fighter: Entity): number {
    return this.#timer.remaining(fighter);
  }

  /** Staggered, or parrying out of a stagger. */
  staggered(fighter: Entity): boolean {
    return this.posture(fighter) === "staggered" || this.#state.desperate[fighter] === 1;
  }

  /** Open, and knocked down. */
  down(fighter: Entity): boolean {
    return this.#state.down[fighter] === 1;
  }

  setPosture(fighter: Entity, posture: Posture): void {
    const desperate = posture === "parrying" && this.staggered(fighter);
    this.#state.desperate[fighter] = Number(desperate);
    this.#state.down[fighter] = 0;
    this.#state.posture.set(fighter, posture);
    const usual = POSTURE_TICKS[posture];
    const offBalance = posture === "staggered" || posture === "open";
    if (posture === "ready") this.#timer.cancel(fighter);
    else if (!desperate)
      this.#timer.start(fighter, offBalance ? this.#offBalanceTicks.apply(fighter, usual) : usual);
  }

  knockDown(fighter: Entity): void {
    this.setPosture(fighter, "open");
    this.#state.down[fighter] = 1;
    this.#timer.start(fighter, this.#offBalanceTicks.apply(fighter, DOWN_TICKS));
  }

  /** Makes the posture last for at least `ticks` more. */
  prolong(fighter: Entity, ticks: number): void {
    if (this.left(fighter) < ticks) this.#timer.start(fighter, ticks);
  }
}
