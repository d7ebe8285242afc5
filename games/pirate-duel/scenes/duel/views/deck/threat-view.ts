// Draws the cells that attacks are about to hit.

import { type Camera, type Color, distance, type Entity, line, lineOfFire, type Point } from "keelson";
import { SIGNS } from "../../../../content/signs.ts";
import { volleysPlugin } from "../../../../rules/crew/volleys.ts";
import type { Duel } from "../../../../rules/duel.ts";
import { CUE_TICKS } from "../../../../rules/guard.ts";
import { hazardsPlugin } from "../../../../rules/hazards/hazards.ts";
import { propsPlugin } from "../../../../rules/hazards/props.ts";
import { CYAN, DANGER, IMMINENT, WHITE } from "../../../palette.ts";

function signOf(duel: Duel, attacker: Entity): { sign: string; bg: Color } {
  const imminent = duel.stanceLeft(attacker) <= CUE_TICKS;
  const signs = duel.weapon(attacker).kind === "gun" ? SIGNS.shot : SIGNS.blow;
  return { sign: signs[Number(imminent)], bg: imminent ? IMMINENT : DANGER };
}

/** Draws a gun's line of aim, or the cells that a foe's blade is about to sweep. It leaves sailors' marks to `drawMarks`. */
export function drawThreat(camera: Camera, duel: Duel, fighter: Entity, viewer: Entity): void {
  const stance = duel.stance(fighter);
  if ((stance !== "aiming" && stance !== "winding") || duel.world.use(volleysPlugin).attacking(fighter))
    return;
  const from = duel.movement.position(fighter);
  const target = duel.moves.target(fighter);
  const hostile =
    duel.roster.foes(fighter, viewer) && (target === viewer || duel.world.use(propsPlugin).has(target));
  const { sign, bg } = signOf(duel, fighter);
  const swept = (cell: Point): boolean =>
    hostile && duel.deck.threatens(from, cell, duel.weapon(fighter).reach);
  for (const cell of stance === "aiming" ? ballPath(duel, fighter) : duel.deck.floor.filter(swept))
    camera.draw(cell, sign, hostile ? WHITE : CYAN, hostile ? bg : undefined);
}

/** Draws a crew's marks, even out of sight. Returns a sign for each fighter who would be hit by them or by a hazard. */
export function drawMarks(camera: Camera, duel: Duel): Map<Entity, string> {
  const { world, deck, movement, roster } = duel;
  const [volleys, hazards] = [world.use(volleysPlugin), world.use(hazardsPlugin)];
  const threats = new Map<Entity, string>();
  for (const fighter of roster.standing()) {
    const danger = hazards.dangerAt(movement.position(fighter));
    if (danger && hazards.hurts(fighter, danger.by)) threats.set(fighter, SIGNS.blast[0]);
  }
  for (const sailor of volleys.attackers()) {
    const { sign, bg } = signOf(duel, sailor);
    for (const cell of volleys.cells(sailor)) if (deck.open(cell)) camera.draw(cell, sign, WHITE, bg);
    // A shot's own signs would look like a gun in the victim's hand.
    threats.set(volleys.victim(sailor), SIGNS.blow[Number(bg === IMMINENT)][0]);
  }
  return threats;
}

/** The cells that a ball would cross. It stops at cover only if the rules would stop it too. */
function ballPath(duel: Duel, fighter: Entity): Point[] {
  const from = duel.movement.position(fighter);
  const target = duel.combat.target(fighter) || fighter;
  const to = duel.movement.position(target);
  const path: Point[] = [];
  for (const cell of (lineOfFire(duel.deck.map, from, to) ?? line(from, to).slice(1)).slice(0, -1)) {
    const { opaque, solid } = duel.deck.map.at(cell);
    if (distance(from, cell) > duel.weapon(fighter).reach || (opaque && !duel.sees(fighter, target))) break;
    if (!solid) path.push(cell);
  }
  return path;
}
