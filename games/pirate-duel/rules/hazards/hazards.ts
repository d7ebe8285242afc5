// What all hazards share: how they hurt, and how they mark the cells that they are about to hit.

import type { Entity, Point } from "keelson";
import { type Duel, duelPlugin } from "../duel.ts";
import { modifier } from "../hooks.ts";
import type { DuelWorld } from "../world.ts";

/** Something other than an attack that can hurt a fighter. */
export interface Hazard {
  /** The `by` of its events and dangers. */
  readonly name: string;
  readonly dice: readonly [count: number, sides: number];
  /** The start of its line in the log, such as "The fire burns", to which " Jack for 2!" is added. */
  readonly text: string;
  /** The two characters that mark its dangers. */
  readonly mark?: string;
}

/** A cell that a hazard is about to hit. */
export interface Danger extends Point {
  /** The hazard's name. */
  readonly by: string;
  /** The tick at which the warning went up. */
  readonly since: number;
}

interface Source {
  readonly entities: () => readonly Entity[];
  readonly dangersOf: (entity: Entity) => readonly Danger[];
  /** The entities for which the dangers were last worked out. */
  seen: readonly Entity[] | undefined;
}

const NONE: readonly Danger[] = [];

/** Whether a hazard, given by name, can hurt a fighter. */
export const hazardHurts = modifier<boolean, [hazard: string]>();

export const hazardsPlugin = (world: DuelWorld): Hazards => new Hazards(world);

/** The kinds of hazard, and the dangers that the screen, the minds and the bots all see. */
export class Hazards {
  readonly #duel: Duel;
  readonly #kinds: Record<string, Hazard> = {};
  readonly #sources: Source[] = [];
  readonly #cells = new Map<number, Danger>();
  #dangers = NONE;
  /** The map's revision when the dangers were last worked out. */
  #revision: number | undefined;

  constructor(world: DuelWorld) {
    this.#duel = world.use(duelPlugin);
    // After a restore, the same entities may be somewhere else.
    world.onRestore(() => {
      this.#revision = undefined;
    });
  }

  /** Returns the function that hurts a fighter with it. That does nothing for 0, so it can be given a cell's occupant. */
  define(hazard: Hazard): (fighter: Entity) => void {
    const { world, roster, combat } = this.#duel;
    const { name, dice } = hazard;
    this.#kinds[name] = hazard;
    return (fighter) => {
      if (!roster.stands(fighter) || !this.hurts(fighter, name)) return;
      const damage = world.random("hazard").roll(dice[1], dice[0]);
      world.emit({ type: "harm", fighter, by: name, damage });
      combat.damage(fighter, damage);
    };
  }

  kind(name: string): Hazard {
    return this.#kinds[name];
  }

  hurts(fighter: Entity, name: string): boolean {
    return this.#duel.world.use(hazardHurts).apply(fighter, true, name);
  }

  /**
   * Marks the dangers of each entity in a `liveQuery`. They are worked out again only when the query's result or
   * the map changes. Where two hazards mark one cell, it shows the one that was added first.
   */
  addDangers(entities: () => readonly Entity[], dangersOf: (entity: Entity) => readonly Danger[]): void {
    this.#sources.unshift({ entities, dangersOf, seen: undefined });
  }

  /** It is the same list until something changes. */
  dangers(): readonly Danger[] {
    let changed = this.#revision !== this.#duel.deck.map.revision;
    for (const source of this.#sources) changed ||= source.seen !== source.entities();
    if (changed) this.#findDangers();
    return this.#dangers;
  }

  dangerAt(cell: Point): Danger | undefined {
    return this.dangers() === NONE ? undefined : this.#cells.get(this.#duel.deck.map.index(cell));
  }

  #findDangers(): void {
    const { map } = this.#duel.deck;
    this.#revision = map.revision;
    this.#cells.clear();
    for (const source of this.#sources) {
      source.seen = source.entities();
      for (const danger of source.seen.flatMap(source.dangersOf)) {
        const earlier = this.#cells.get(map.index(danger)) ?? danger;
        this.#cells.set(map.index(danger), { ...danger, since: Math.min(danger.since, earlier.since) });
      }
    }
    this.#dangers = this.#cells.size > 0 ? [...this.#cells.values()] : NONE;
  }
}
