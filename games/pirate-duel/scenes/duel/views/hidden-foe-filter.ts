import type { Entity, Point } from "keelson";
import type { Duel } from "../../../rules/duel.ts";
import { actorOf, type DuelEvent } from "../../../rules/events.ts";
import { smokePlugin } from "../../../rules/hazards/smoke.ts";
import { aimsAt, BOTH } from "./sight.ts";

const SILENT_EVENTS: readonly DuelEvent["type"][] = [
  "windup",
  "feint",
  "shove",
  "lowered",
  "tumble",
  "swap",
  "reloaded",
  "drink",
  "take",
];

/** Hides what a foe does out of sight. It is active only between two machines: nothing is hidden of an AI foe. */
export class HiddenFoeFilter {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #active: boolean;
  readonly #hp = new Map<Entity, number>();

  /** `confirmed` is restored when a reloaded page catches up. The remembered hit points are then out of date. */
  constructor(duel: Duel, viewer: Entity, confirmed = duel) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#active = duel.roster.seated().length > 1 && viewer !== BOTH;
    confirmed.world.onRestore(() => this.#hp.clear());
  }

  /** A fighter who aims a gun at the viewer is never hidden. */
  hides(fighter: Entity): boolean {
    const [duel, viewer] = [this.#duel, this.#viewer];
    if (!this.#active || fighter === viewer || duel.world.over || duel.sees(viewer, fighter)) return false;
    return !aimsAt(duel, fighter, viewer);
  }

  /** Whether someone standing there could be hidden. */
  hidesCell(cell: Point): boolean {
    if (!this.#active) return false;
    const { world, movement } = this.#duel;
    const eye = movement.position(this.#viewer);
    return !this.#duel.inPlainSight(this.#viewer, eye, cell) || world.use(smokePlugin).between(eye, cell);
  }

  /** Returns the part of an event that the viewer sees or hears. Shots, fuses and surrenders are always heard. */
  filter(event: DuelEvent): DuelEvent | undefined {
    const actor = actorOf(event);
    if (!actor || !this.hides(actor)) return event;
    if (event.type === "lit" || event.type === "broken") return { ...event, fighter: null };
    // The event comes before the damage is applied. Fatal harm is shown, so that the death has a cause.
    if (event.type === "harm") return event.damage < this.#duel.combat.stats.hp[actor] ? undefined : event;
    if (event.type === "foiled") return event.by === "reach" && event.kind !== "gun" ? undefined : event;
    if (event.type === "exchange") return !event.landed && event.loser === null ? undefined : event;
    return SILENT_EVENTS.includes(event.type) ? undefined : event;
  }

  /** The fighter's hit points when the viewer last saw them. */
  hp(fighter: Entity): number {
    const hp = (this.hides(fighter) && this.#hp.get(fighter)) || this.#duel.combat.stats.hp[fighter];
    this.#hp.set(fighter, hp);
    return hp;
  }
}
