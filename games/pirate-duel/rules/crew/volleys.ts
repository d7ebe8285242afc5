// A crew attacks in volleys. Each sailor marks cells, and all of their attacks land in one tick. Each is rolled
// against the first fighter in its cells, on either side. Marks move with a sailor who is pushed.

import { component, type Entity, type Point, plainData, type Store } from "keelson";
import { SAILORS } from "../../content/sailors.ts";
import { sameCell } from "../deck.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { moveReaches } from "../fencing/exchange.ts";
import { firePlugin } from "../hazards/fire.ts";
import { type Hazards, hazardsPlugin } from "../hazards/hazards.ts";
import { propsPlugin } from "../hazards/props.ts";
import { modifier } from "../hooks.ts";
import { onStep } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { coveredCells } from "./shapes.ts";

const WARNING_TICKS = 78;
/** Nobody joins a volley with less than this to go. */
const LEAST_WARNING_TICKS = 60;
const REST_TICKS = 54;

/** How long a volley that begins at this fighter takes to land. */
export const volleyWarningTicks = modifier<number>();
/** How long the crew rests after a volley that began at this fighter. */
export const volleyRestTicks = modifier<number>();

const Marking = component("marking", {
  /** The aim, relative to the sailor. */
  dx: Int8Array,
  dy: Int8Array,
  cells: plainData<readonly Point[]>(),
});

/** A cell that a sailor's attack is about to hit. */
export interface Mark extends Point {
  /** The sailor. */
  readonly by: Entity;
  /** The tick in which it lands. */
  readonly until: number;
}

const NOBODY: readonly never[] = Object.freeze([]);

export const volleysPlugin = (world: DuelWorld): Volleys => new Volleys(world);

export class Volleys {
  readonly #duel: Duel;
  readonly #hazards: Hazards;
  readonly #marking: Store<typeof Marking.fields>;
  readonly #marked: () => readonly Entity[];
  readonly #times: { beganAt: number; landsAt: number; nextAt: number };

  constructor(world: DuelWorld) {
    const duel = world.use(duelPlugin);
    this.#duel = duel;
    this.#hazards = world.use(hazardsPlugin);
    this.#marking = world.store(Marking);
    this.#marked = world.liveQuery(Marking);
    this.#times = world.state("volley", { beganAt: 0, landsAt: 0, nextAt: 0 });
    world.use(onStep).add((sailor) => this.attacking(sailor) && this.#mark(sailor));
    world
      .use(moveReaches)
      .add((sailor, reaches) =>
        world.has(sailor, Marking) ? this.#covers(sailor, duel.moves.target(sailor)) : reaches,
      );
    const aimVolley = (): void => {
      if (world.tick === this.#times.landsAt) for (const sailor of this.attackers()) this.#land(sailor);
    };
    const endVolley = (): void => {
      if (world.tick === this.#times.landsAt)
        for (const one of [...this.#marked()]) world.remove(one, Marking);
    };
    world.schedule("move", aimVolley);
    world.schedule("resolve", endVolley);
  }

  /** The tick at which the latest volley began. */
  get beganAt(): number {
    return this.#times.beganAt;
  }

  /** Whether a sailor could join or begin a volley now. */
  get open(): boolean {
    const { tick } = this.#duel.world;
    return tick >= this.#times.nextAt || this.#times.landsAt - tick >= LEAST_WARNING_TICKS;
  }

  attacking(sailor: Entity): boolean {
    const { world, combat, roster } = this.#duel;
    return world.has(sailor, Marking) && combat.windingUp(sailor) && roster.stands(sailor);
  }

  attackers(): readonly Entity[] {
    return this.#marked().length === 0 ? NOBODY : this.#marked().filter((one) => this.attacking(one));
  }

  /** In the order in which the attack meets them. */
  cells(sailor: Entity): readonly Point[] {
    return this.#marking.cells[sailor];
  }

  marks(): readonly Mark[] {
    const [attackers, until] = [this.attackers(), this.#times.landsAt];
    if (attackers.length === 0) return NOBODY;
    return attackers.flatMap((by) => this.cells(by).map(({ x, y }) => ({ x, y, by, until })));
  }

  isMarked(cell: Point): boolean {
    return this.#marked().some(
      (one) => this.cells(one).some((at) => sameCell(at, cell)) && this.attacking(one),
    );
  }

  /** Whether a sailor or a hazard has marked `cell`. */
  isUnsafe(cell: Point): boolean {
    return this.isMarked(cell) || this.#hazards.dangerAt(cell) !== undefined;
  }

  /** The fighter or prop that a sailor's attack would meet if it landed now, or 0. */
  victim(sailor: Entity): Entity {
    const { world, movement } = this.#duel;
    const props = world.use(propsPlugin);
    return this.cells(sailor).reduce((first, cell) => first || movement.occupant(cell) || props.at(cell), 0);
  }

  /** The cells that `sailor` would mark by aiming at `aim`. */
  cellsFor(sailor: Entity, aim: Point): Point[] {
    const { deck, roster, movement } = this.#duel;
    const { shape } = SAILORS[roster.kind(sailor) ?? "deckhand"];
    return coveredCells(deck, shape, movement.position(sailor), aim, this.#duel.weapon(sailor).reach);
  }

  /** Whether, with `cells` marked too, every player could stand still or take one step and be safe. */
  leavesWayOut(cells: readonly Point[]): boolean {
    const { deck, roster, movement } = this.#duel;
    const safe = (cell: Point): boolean => !cells.some((at) => sameCell(at, cell)) && !this.isUnsafe(cell);
    // A player with no other way out can trade places with any sailor.
    const enterable = (cell: Point): boolean =>
      !movement.occupant(cell) || roster.kind(movement.occupant(cell)) !== undefined;
    return roster.seated().every((player) => {
      const here = movement.position(player);
      if (safe(here)) return true;
      return !this.#duel.offBalance(player) && deck.oneStepFrom(here).some((to) => safe(to) && enterable(to));
    });
  }

  /** Starts a sailor's attack at the cell `aim`, where they saw `foe`. The volley must be `open`. */
  join(sailor: Entity, foe: Entity, aim: Point): void {
    const { world, combat, moves, movement } = this.#duel;
    const times = this.#times;
    if (world.tick >= times.nextAt) {
      times.beganAt = world.tick;
      times.landsAt = world.tick + world.use(volleyWarningTicks).apply(foe, WARNING_TICKS);
      times.nextAt = times.landsAt + world.use(volleyRestTicks).apply(foe, REST_TICKS);
    }
    const [ticks, from] = [times.landsAt - world.tick, movement.position(sailor)];
    const { name, kind } = this.#duel.weapon(sailor);
    if (!combat.attack(sailor, foe, ticks)) return;
    movement.interrupt(sailor);
    moves.start(sailor, kind === "gun" ? "shot" : "blow", foe, "ready", ticks);
    world.add(sailor, Marking, { dx: aim.x - from.x, dy: aim.y - from.y, cells: this.cellsFor(sailor, aim) });
    const item = combat.gear.held(sailor);
    world.emit({ type: "windup", attacker: sailor, weapon: name, item, cells: this.cells(sailor) });
  }

  /** Makes a sailor's attack point the opposite way. */
  reverse(sailor: Entity): void {
    this.#marking.dx[sailor] *= -1;
    this.#marking.dy[sailor] *= -1;
    this.#mark(sailor);
  }

  #mark(sailor: Entity): void {
    const { dx, dy, cells } = this.#marking;
    const { x, y } = this.#duel.movement.position(sailor);
    cells[sailor] = this.cellsFor(sailor, { x: x + dx[sailor], y: y + dy[sailor] });
  }

  #covers(sailor: Entity, target: Entity): boolean {
    const cell = this.#duel.movement.position(target);
    return this.cells(sailor).some((at) => sameCell(at, cell));
  }

  #land(sailor: Entity): void {
    const { world, combat, moves, roster } = this.#duel;
    const victim = this.victim(sailor);
    if (victim) {
      combat.retarget(sailor, victim);
      moves.retarget(sailor, victim);
    }
    if (SAILORS[roster.kind(sailor) ?? "deckhand"].burns)
      for (const cell of this.cells(sailor)) world.use(firePlugin).kindle(cell);
  }
}
