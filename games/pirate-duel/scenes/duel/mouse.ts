import type { Entity, Point, Pointer } from "keelson";
import { sameCell } from "../../duel/deck.ts";
import type { Duel } from "../../duel/duel.ts";
import type { Command } from "../../duel/protocol.ts";

/** Fighting by mouse: the left button walks to a cell or attacks the foe on it, and the right one parries. */
export class Mouse {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #cellAt: (place: Point) => Point | undefined;
  readonly #command: (command: Command) => void;
  #goal: Point | undefined;

  constructor(
    duel: Duel,
    viewer: Entity,
    cellAt: (place: Point) => Point | undefined,
    command: (command: Command) => void,
  ) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#cellAt = cellAt;
    this.#command = command;
  }

  /** A fight cannot wait for the button to come up. */
  point(pointer: Pointer): void {
    if (pointer.type !== "down") return;
    const duel = this.#duel;
    const cell = this.#cellAt(pointer);
    if (pointer.button === "right") this.#command("parry");
    if (pointer.button !== "left" || !cell) return;
    const there = duel.movement.occupant(cell);
    const foe = there !== 0 && duel.roster.foes(this.#viewer, there) && duel.sees(this.#viewer, there);
    if (foe) this.#command("attack");
    else if (!duel.deck.map.at(cell).solid) this.#goal = cell;
  }

  /** Takes the next step of a walk. Any other command ends it. */
  steer(): void {
    const { world, deck, movement } = this.#duel;
    if (world.commands.length > 0) this.#goal = undefined;
    if (!this.#goal) return;
    const here = movement.position(this.#viewer);
    const way = sameCell(here, this.#goal)
      ? undefined
      : deck.way(here, this.#goal, (cell) => movement.occupant(cell) !== 0);
    if (way) this.#command(`step ${way}`);
    else this.#goal = undefined;
  }
}
