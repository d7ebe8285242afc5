import type { Entity, Point } from "keelson";
import type { Duel } from "../../../duel/duel.ts";

/** What a player does not learn of a foe who is out of sight. It is drawn only in a match: a captain's doings show. */
export class Veil {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #drawn: boolean;
  readonly #hp = new Map<Entity, number>();

  constructor(duel: Duel, viewer: Entity) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#drawn = duel.roster.seated().length > 1;
  }

  /** A gun that is aimed at the viewer always shows, as it does on deck. */
  hides(fighter: Entity): boolean {
    const [duel, viewer] = [this.#duel, this.#viewer];
    if (!this.#drawn || fighter === viewer || duel.world.over || duel.sees(viewer, fighter)) return false;
    return !(duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer);
  }

  hidesCell(cell: Point): boolean {
    const { deck, movement } = this.#duel;
    return this.#drawn && !deck.sees(movement.position(this.#viewer), cell);
  }

  /** As last seen. */
  hp(fighter: Entity): number {
    const { hp, maxHp } = this.#duel.combat.stats;
    if (!this.hides(fighter)) this.#hp.set(fighter, hp[fighter]);
    return this.#hp.get(fighter) ?? maxHp[fighter];
  }
}
