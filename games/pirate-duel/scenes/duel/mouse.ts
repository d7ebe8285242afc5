import type { Entity, Point, Pointer } from "keelson";
import type { Command } from "../../rules/commands.ts";
import { sameCell } from "../../rules/deck.ts";
import type { Duel } from "../../rules/duel.ts";
import { canStrikeProp } from "../../rules/fencing/targets.ts";
import { hazardsPlugin } from "../../rules/hazards/hazards.ts";
import { propsPlugin } from "../../rules/hazards/props.ts";

/** Where commands take effect late, a step that was ordered twice would be taken twice. */
const PATIENCE_TICKS = 30;

/** Fighting by mouse: the left button walks to a cell or attacks what is on it, and the right one parries. */
export class Mouse {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #command: (command: Command) => void;
  readonly #patience: number;
  #goal: Point | undefined;
  /** Where the latest step was ordered from, and until when it is waited for. */
  #ordered: { readonly from: Point; readonly until: number } | undefined;

  constructor(duel: Duel, viewer: Entity, command: (command: Command) => void, delayed: boolean) {
    this.#patience = delayed ? PATIENCE_TICKS : 0;
    this.#duel = duel;
    this.#viewer = viewer;
    this.#command = command;
  }

  /** A fight cannot wait for the button to come up. */
  point(pointer: Pointer): void {
    if (pointer.type !== "down") return;
    const duel = this.#duel;
    const { cell } = pointer;
    if (pointer.button === "right") this.#command("parry");
    if (pointer.button !== "left" || !cell) return;
    const there = duel.movement.occupant(cell);
    const foe = there !== 0 && duel.roster.foes(this.#viewer, there) && duel.sees(this.#viewer, there);
    const props = duel.world.use(propsPlugin);
    const prop = props.at(cell);
    const target = foe ? there : props.idle(prop) && canStrikeProp(duel, this.#viewer, prop) ? prop : 0;
    if (target) {
      this.#command({ type: "target", fighter: target });
      this.#command("attack");
    } else if (prop || duel.deck.open(cell)) {
      this.#goal = cell;
      this.#ordered = undefined;
    }
  }

  /** Takes the next step of a walk. Any other command ends it. */
  steer(): void {
    const { world, deck, movement, roster } = this.#duel;
    if (world.commandsFrom(roster.seats[this.#viewer]).length > 0) this.#goal = undefined;
    if (!this.#goal) return;
    const here = movement.position(this.#viewer);
    if (this.#ordered && sameCell(here, this.#ordered.from) && world.tick < this.#ordered.until) return;
    this.#ordered = { from: here, until: world.tick + this.#patience };
    const way = sameCell(here, this.#goal)
      ? undefined
      : deck.way(here, this.#goal, (cell) => this.#blocked(cell, here));
    if (way) this.#command(`step ${way}`);
    else this.#goal = undefined;
  }

  /** A walk stops short of a foe, and of the marked cells unless it begins on them. */
  #blocked(cell: Point, here: Point): boolean {
    const { world, movement, roster } = this.#duel;
    const occupant = movement.occupant(cell);
    return (
      (occupant !== 0 && !roster.follows(occupant)) ||
      (!!world.use(hazardsPlugin).dangerAt(cell) && !world.use(hazardsPlugin).dangerAt(here))
    );
  }
}
