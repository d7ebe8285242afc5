import type { Component, Fields, Values } from "keelson";
import { component, type Entity, EntityRef, not, oneOf, plainData, type Store } from "keelson";
import type { Pirate } from "../content/pirate.ts";
import { SAILOR_KINDS, type SailorKind } from "../content/sailors.ts";
import { CAUSES, OUTCOMES } from "../content/vocabulary.ts";
import type { DuelWorld } from "./world.ts";

/** The numbers of the trinkets that a fighter wears, by name. Only the trinkets and the bots read them. */
export type Knacks = Readonly<Record<string, number | boolean | undefined>>;

/** Anyone who fights. */
export const Duelist = component("sailor", {
  team: Uint8Array,
  /** Their traits and kit at the start. */
  pirate: plainData<Pirate>(),
  kind: oneOf(["none", ...SAILOR_KINDS]),
  /** A shipmate or a prisoner, who does not fight on alone. */
  follower: Uint8Array,
  knacks: plainData<Knacks>(),
  target: EntityRef,
});

/** Obeys the commands from a seat. */
export const Seated = component("seated", { seat: Uint8Array });

/** Out of the fight for good. */
export const Beaten = component("beaten", { by: oneOf(OUTCOMES), cause: oneOf(["none", ...CAUSES]) });

export const rosterPlugin = (world: DuelWorld): Roster => new Roster(world);

/** Who is in the duel, and on whose side. */
export class Roster {
  /** Those who are not beaten. */
  readonly standing: () => readonly Entity[];
  readonly seated: () => readonly Entity[];
  readonly seats: Uint8Array;
  /** The foe or prop that each fighter would rather attack, or 0. */
  readonly chosenTarget: Int32Array;
  readonly #duelists: Store<typeof Duelist.fields>;
  readonly #world: DuelWorld;

  constructor(world: DuelWorld) {
    this.#world = world;
    this.standing = world.liveQuery(Duelist, not(Beaten));
    this.seated = world.liveQuery(Seated);
    this.#duelists = world.store(Duelist);
    this.chosenTarget = this.#duelists.target;
    this.seats = world.store(Seated).seat;
  }

  /** Gives `component` to every fighter, and returns its store. */
  giveEveryone<F extends Fields>(component: Component<F>, values?: Values<F>): Store<F> {
    for (const fighter of this.everyone()) this.#world.add(fighter, component, values);
    return this.#world.store(component);
  }

  everyone(): Entity[] {
    return this.#world.query(Duelist);
  }

  pirate(fighter: Entity): Pirate {
    return this.#duelists.pirate[fighter];
  }

  /** Undefined for anyone but a common sailor. */
  kind(fighter: Entity): SailorKind | undefined {
    const kind = this.#duelists.kind.get(fighter);
    return kind === "none" ? undefined : kind;
  }

  knacks(fighter: Entity): Knacks {
    return this.#duelists.knacks[fighter];
  }

  follows(fighter: Entity): boolean {
    return this.#duelists.follower[fighter] === 1;
  }

  /** Whether `fighter` is a common sailor of the other side. */
  isCrew(fighter: Entity): boolean {
    return this.kind(fighter) !== undefined && !this.follows(fighter);
  }

  /** A prisoner is on the player's side, but is tied up, and nobody attacks them on purpose. */
  isPrisoner(fighter: Entity): boolean {
    return this.follows(fighter) && this.kind(fighter) === undefined;
  }

  team(fighter: Entity): number {
    return this.#duelists.team[fighter];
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
