import { distance, type Entity, type Point, type Pointer, towards } from "keelson";
import type { Command } from "../../rules/commands.ts";
import { volleysPlugin } from "../../rules/crew/volleys.ts";
import { sameCell } from "../../rules/deck.ts";
import type { Duel } from "../../rules/duel.ts";
import { canStrikeProp } from "../../rules/fencing/targets.ts";
import { propsPlugin } from "../../rules/hazards/props.ts";

/** When commands are delayed, wait this long for a step before ordering it again, or it would be taken twice. */
const STEP_TIMEOUT_TICKS = 30;

/**
 * Fighting by mouse. The left button walks to a cell, attacks what is in reach, or walks up to a foe who is not. When
 * the player is marked, it trades places with a sailor. The right button parries.
 */
export function mouseControl(
  duel: Duel,
  viewer: Entity,
  command: (command: Command) => void,
  delayed: boolean,
): { point(pointer: Pointer): void; steer(): void } {
  const { world, deck, movement, roster } = duel;
  const [volleys, props] = [world.use(volleysPlugin), world.use(propsPlugin)];
  const timeout = delayed ? STEP_TIMEOUT_TICKS : 0;
  /** A cell to walk to, or a foe to walk up to. */
  let goal: Point | Entity | undefined;
  /** A foe who goes out of sight is followed only to here. */
  let lastSeen: Point | undefined;
  /** The cell from which the latest step was ordered, and the tick until which to wait for that step. */
  let ordered: { readonly from: Point; readonly until: number } | undefined;

  /** Acts when the button goes down, because waiting for its release would be too slow. */
  function point(pointer: Pointer): void {
    if (pointer.type !== "down") return;
    const { cell } = pointer;
    if (pointer.button === "right") command("parry");
    if (pointer.button !== "left" || !cell) return;
    const there = movement.occupant(cell);
    const foe = there !== 0 && roster.foes(viewer, there) && duel.sees(viewer, there);
    const [prop, here] = [props.at(cell), movement.position(viewer)];
    const target = foe ? there : props.idle(prop) && canStrikeProp(duel, viewer, prop) ? prop : 0;
    if (foe && roster.isCrew(there) && volleys.isMarked(here) && distance(here, cell) === 1) {
      command(`step ${towards(here, cell) ?? "n"}`);
    } else if (foe && !inReach(there)) {
      walkTo(there);
    } else if (target) {
      command({ type: "target", fighter: target });
      command("attack");
    } else if (prop || deck.open(cell)) {
      walkTo(cell);
    }
  }

  function walkTo(place: Point | Entity): void {
    [goal, ordered] = [place, undefined];
  }

  function inReach(foe: Entity): boolean {
    return duel.reaches(viewer, foe, duel.weapon(viewer).reach);
  }

  /** Takes the next step of a walk. Any other command ends it. */
  function steer(): void {
    if (world.commandsFrom(roster.seats[viewer]).length > 0) goal = undefined;
    if (typeof goal === "number") {
      if (!roster.stands(goal) || inReach(goal)) goal = undefined;
      else if (duel.sees(viewer, goal)) lastSeen = movement.position(goal);
    }
    const cell = typeof goal === "number" ? lastSeen : goal;
    if (!cell) return;
    const here = movement.position(viewer);
    if (ordered && sameCell(here, ordered.from) && world.tick < ordered.until) return;
    ordered = { from: here, until: world.tick + timeout };
    const way = sameCell(here, cell) ? undefined : deck.way(here, cell, (next) => blocked(next, here));
    if (way) command(`step ${way}`);
    else goal = undefined;
  }

  /** A walk avoids foes, and avoids dangerous cells unless the player is already on one. */
  function blocked(cell: Point, here: Point): boolean {
    const occupant = movement.occupant(cell);
    if (occupant !== 0 && !roster.follows(occupant)) return true;
    return volleys.isUnsafe(cell) && !volleys.isUnsafe(here);
  }

  return { point, steer };
}
