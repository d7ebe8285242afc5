import type { Entity, Point } from "keelson";
import type { Duel } from "../../../rules/duel.ts";
import { actorOf, type DuelEvent } from "../../../rules/events.ts";
import { smokePlugin } from "../../../rules/hazards/smoke.ts";
import { aimsAt, inPlainSight } from "./sight.ts";

const QUIET: readonly DuelEvent["type"][] = [
  "windup",
  "feint",
  "shove",
  "lowered",
  "swap",
  "reloaded",
  "drink",
  "take",
];

/** What a player does not learn of a foe who is out of sight. It is drawn only in a match: a captain's doings show. */
export class Veil {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #drawn: boolean;
  readonly #hp = new Map<Entity, number>();

  /** `told` is restored only as a reloaded page catches up, and has then to be seen afresh. */
  constructor(duel: Duel, viewer: Entity, told = duel) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#drawn = duel.roster.seated().length > 1;
    told.world.onRestore(() => this.#hp.clear());
  }

  /** A gun that is aimed at the viewer always shows, as it does on deck. */
  hides(fighter: Entity): boolean {
    const [duel, viewer] = [this.#duel, this.#viewer];
    if (!this.#drawn || fighter === viewer || duel.world.over || duel.sees(viewer, fighter)) return false;
    return !aimsAt(duel, fighter, viewer);
  }

  /** Whether someone standing there could be hidden. */
  hidesCell(cell: Point): boolean {
    if (!this.#drawn) return false;
    const { world, movement } = this.#duel;
    const eye = movement.position(this.#viewer);
    return !inPlainSight(this.#duel, this.#viewer, eye, cell) || world.use(smokePlugin).between(eye, cell);
  }

  /** As much of an event as the viewer sees or hears. A shot, a fuse and a call for quarter carry. */
  lift(event: DuelEvent): DuelEvent | undefined {
    const actor = actorOf(event);
    if (!actor || !this.hides(actor)) return event;
    if (event.type === "lit" || event.type === "broken") return { ...event, fighter: null };
    // It is told before the wound is dealt, and a death needs its cause.
    if (event.type === "harm") return event.damage < this.#duel.combat.stats.hp[actor] ? undefined : event;
    if (event.type === "foiled") return event.by === "reach" && event.kind !== "gun" ? undefined : event;
    if (event.type === "exchange") return !event.landed && event.loser === null ? undefined : event;
    return QUIET.includes(event.type) ? undefined : event;
  }

  /** As last seen. */
  hp(fighter: Entity): number {
    const hp = (this.hides(fighter) && this.#hp.get(fighter)) || this.#duel.combat.stats.hp[fighter];
    this.#hp.set(fighter, hp);
    return hp;
  }
}
