import { distance, type Entity, type Point, type Weapon } from "keelson";
import { armOf, WEAPON_NAMES, WEAPONS } from "../../content/weapons.ts";
import { sameCell } from "../deck.ts";
import type { Duel, Stance } from "../duel.ts";
import type { Spot } from "../loot.ts";

export const THOUGHT_TICKS = 5;

/** The opponent, as seen at one moment. */
export interface Sighting extends Point {
  readonly tick: number;
  readonly stance: Stance;
  /** The tick at which the stance will end. */
  readonly until: number;
  readonly weapon: Weapon;
  readonly loaded: boolean;
  /** The tick of the last step they were seen to take towards us. */
  readonly advancedAt: number;
}

interface Glimpse {
  readonly foe: Sighting | undefined;
  readonly health: number;
  /** A bit for each spot of loot that has been seen empty. */
  readonly emptied: number;
}

/** All that a mind knows of its opponent: what its eyes caught, a reaction time ago. */
export class Senses {
  /** The last sighting to have sunk in. Before the first, it is the place where the foe came aboard. */
  foe: Sighting;
  /** Whether that sighting is the latest news. */
  visible = false;
  /** Our own health in per cent, for pain takes a moment too. */
  health = 100;
  readonly #duel: Duel;
  readonly #self: Entity;
  /** Glimpses on their way from eye to mind, oldest first. */
  readonly #inFlight: Glimpse[];
  #emptied = 0;

  constructor(duel: Duel, self: Entity, reaction: number) {
    this.#duel = duel;
    this.#self = self;
    const { x, y } = duel.deck.marked(self === duel.player ? "captain" : "player")[0];
    this.foe = {
      x,
      y,
      tick: 0,
      stance: "ready",
      until: 0,
      weapon: WEAPONS.cutlass,
      loaded: true,
      advancedAt: -99,
    };
    this.#inFlight = Array.from({ length: reaction / THOUGHT_TICKS }, () => ({
      foe: undefined,
      health: 100,
      emptied: 0,
    }));
  }

  /** Takes a glimpse, and lets the oldest sink in. */
  perceive(here: Point): void {
    this.#inFlight.push(this.#glimpse(here, this.#inFlight[this.#inFlight.length - 1]));
    const { foe, health, emptied } = this.#inFlight[0];
    this.#inFlight.shift();
    this.foe = foe ?? this.foe;
    this.visible = foe !== undefined;
    this.health = health;
    this.#emptied = emptied;
  }

  /** False once the spot has been seen empty. */
  expects(spot: Spot): boolean {
    return !(this.#emptied & (1 << spot.id));
  }

  /** Everything remembered, for the checksum. */
  memory(): number[] {
    const numbers = (foe: Sighting | undefined): number[] =>
      foe
        ? [
            foe.x,
            foe.y,
            foe.tick,
            foe.until,
            foe.advancedAt,
            Number(foe.loaded),
            WEAPON_NAMES.indexOf(armOf(foe.weapon).name),
          ]
        : [];
    const glimpses = this.#inFlight.flatMap(({ foe, health, emptied }) => [...numbers(foe), health, emptied]);
    return [...numbers(this.foe), Number(this.visible), this.health, this.#emptied, ...glimpses];
  }

  #glimpse(here: Point, before: Glimpse): Glimpse {
    const { deck, loot } = this.#duel;
    let { emptied } = before;
    for (const spot of loot.spots) if (!loot.remains(spot) && deck.sees(here, spot)) emptied |= 1 << spot.id;
    return { foe: this.#sight(here, before.foe), health: this.#duel.health(this.#self), emptied };
  }

  #sight(here: Point, before: Sighting | undefined): Sighting | undefined {
    const duel = this.#duel;
    const foe = duel.opponent(this.#self);
    const there = duel.movement.position(foe);
    if (!duel.deck.sees(here, there)) return undefined;
    const { tick } = duel.world;
    let advancedAt = before?.advancedAt ?? -99;
    if (before && !sameCell(before, there))
      advancedAt = distance(here, there) < distance(here, before) ? tick : -99;
    return {
      x: there.x,
      y: there.y,
      tick,
      stance: duel.stance(foe),
      until: tick + duel.stanceLeft(foe),
      weapon: duel.weapon(foe),
      loaded: duel.loaded(foe),
      advancedAt,
    };
  }
}
