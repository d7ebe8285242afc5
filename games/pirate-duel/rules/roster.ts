import { component, type Entity, EntityRef, not, oneOf, plainData, type Store } from "keelson";
import { SAILOR_KINDS, type SailorKind } from "../content/sailors.ts";
import type { Knacks } from "../trinkets/trinkets.ts";
import { type DuelWorld, OUTCOMES } from "./events.ts";
import type { Pirate } from "./pirate.ts";

/** Anyone who fights. */
export const Sailor = component("sailor", {
  team: Uint8Array,
  /** As they came aboard. */
  pirate: plainData<Pirate>(),
  kind: oneOf(["none", ...SAILOR_KINDS]),
  /** A shipmate, who does not fight on alone. */
  follower: Uint8Array,
  /** What their trinkets do. */
  knacks: plainData<Knacks>(),
  /** The foe or prop that they would rather attack, or 0. */
  target: EntityRef,
});

/** Obeys the commands from a seat. */
export const Seated = component("seated", { seat: Uint8Array });

/** Out of the fight for good. */
export const Beaten = component("beaten", { by: oneOf(OUTCOMES) });

/** Who is in the duel, and on whose side. */
export class Roster {
  /** Those who are not beaten. */
  readonly standing: () => readonly Entity[];
  readonly seated: () => readonly Entity[];
  readonly sailors: Store<typeof Sailor.fields>;
  readonly seats: Uint8Array;
  readonly #world: DuelWorld;

  constructor(world: DuelWorld) {
    this.#world = world;
    this.standing = world.liveQuery(Sailor, not(Beaten));
    this.seated = world.liveQuery(Seated);
    this.sailors = world.store(Sailor);
    this.seats = world.store(Seated).seat;
  }

  everyone(): Entity[] {
    return this.#world.query(Sailor);
  }

  pirate(fighter: Entity): Pirate {
    return this.sailors.pirate[fighter];
  }

  /** Undefined for anyone but a common sailor. */
  kind(fighter: Entity): SailorKind | undefined {
    const kind = this.sailors.kind.get(fighter);
    return kind === "none" ? undefined : kind;
  }

  knacks(fighter: Entity): Knacks {
    return this.sailors.knacks[fighter];
  }

  follows(fighter: Entity): boolean {
    return this.sailors.follower[fighter] === 1;
  }

  team(fighter: Entity): number {
    return this.sailors.team[fighter];
  }

  foes(a: Entity, b: Entity): boolean {
    return this.team(a) !== this.team(b);
  }

  stands(fighter: Entity): boolean {
    return this.standing().includes(fighter);
  }

  /** Whom this seat commands, or 0. */
  inSeat(seat: number): Entity {
    return this.seated().find((fighter) => this.seats[fighter] === seat) ?? 0;
  }
}
