import {
  type Camera,
  type Color,
  distance,
  type Entity,
  line,
  lineOfFire,
  type Point,
  type Screen,
} from "keelson";
import { SAILORS } from "../../../../content/sailors.ts";
import { duelWeaponOf } from "../../../../content/weapons.ts";
import { sameCell } from "../../../../rules/deck.ts";
import type { Duel, Stance } from "../../../../rules/duel.ts";
import { targetChoices, targetOf } from "../../../../rules/fencing/targets.ts";
import { CUE_TICKS } from "../../../../rules/guard.ts";
import { propsPlugin } from "../../../../rules/hazards/props.ts";
import { lootPlugin } from "../../../../rules/loot.ts";
import { Beaten } from "../../../../rules/roster.ts";
import { BLACK, CYAN, DANGER, GREEN, GREY, PALE, POINTED, RED } from "../../../palette.ts";
import { appearanceOf } from "../appearance.ts";
import { HiddenFoeFilter } from "../hidden-foe-filter.ts";
import { aimsAt } from "../sight.ts";
import { type Captions, captionsView } from "./captions.ts";
import { drawHazards } from "./hazard-view.ts";
import { type Scenery, sceneryView } from "./scenery.ts";

/** The glyph of a fighter's hand in each stance: facing left, then facing right. */
const POSES: Readonly<Partial<Record<Stance, string>>> = {
  winding: "!!",
  feinting: "!!",
  aiming: "<>",
  parrying: "[]",
  recovering: "__",
  staggered: "??",
  open: "**",
  shoving: "{}",
  swapping: "&&",
};

/** Where the pointer to the target can go. Captions take the cells above and below. */
const POINTERS = [
  [-1, 0, "->"],
  [1, 0, "<-"],
  [0, -1, "vv"],
  [0, 1, "^^"],
] as const;

interface SeenLoot {
  readonly cell: Point;
  readonly glyph: string;
  readonly color: Color;
  readonly about: string;
}

/** Draws the ship and everything on it as one fighter sees it. No information is given by colour alone. */
export class DeckView {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #calm: () => boolean;
  readonly #captions: Captions;
  readonly #lastSeen = new Map<Entity, Point>();
  readonly #scenery: Scenery;
  readonly #foeFilter: HiddenFoeFilter;
  /** The loot as the viewer last saw it. */
  #loot: readonly SeenLoot[];

  /** Draws `duel` and listens to `confirmed`. In a match they are the predicted and the confirmed simulation. */
  constructor(duel: Duel, viewer: Entity, calm: () => boolean, confirmed = duel) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#calm = calm;
    this.#scenery = sceneryView(duel, viewer, calm, confirmed);
    this.#foeFilter = new HiddenFoeFilter(duel, viewer);
    this.#captions = captionsView(duel, viewer, this.#foeFilter, confirmed);
    this.#loot = lootOnDeck(duel);
    confirmed.world.onRestore(() => {
      this.#lastSeen.clear();
      this.#loot = lootOnDeck(duel);
    });
  }

  /** The scenery and its effects are drawn first, so that they never cover a fighter or a warning. */
  draw(screen: Screen, age: number): void {
    const duel = this.#duel;
    const camera = this.#scenery.draw(screen, age);
    this.#drawPointed(camera);
    drawHazards(camera, duel, this.#calm() ? 0 : age);
    const shown = this.#visibleFighters(camera);
    for (const fighter of shown) drawThreat(camera, duel, fighter, this.#viewer);
    this.#drawLoot(camera);
    drawTarget(camera, duel, this.#viewer);
    for (const fighter of shown) this.#captions.draw(camera, fighter, age);
    for (const fighter of shown) this.#drawFighter(camera, fighter, age);
    for (const fighter of shown.filter((fighter) => duel.roster.stands(fighter))) {
      const { glyph, color } = appearanceOf(duel, fighter, this.#viewer);
      const threat = duel.stance(fighter) === "aiming" || duel.stance(fighter) === "winding";
      camera.mark(duel.movement.position(fighter), threat ? `${glyph}!` : glyph, BLACK, threat ? RED : color);
    }
  }

  /** Highlights the cell under the mouse, and describes it in a corner. */
  #drawPointed(camera: Camera): void {
    const { deck, movement, roster } = this.#duel;
    const cell = camera.cellAt(camera.screen.pointer);
    if (!cell) return;
    const tile = deck.map.at(cell);
    const foe = movement.occupant(cell);
    let about = this.#loot.find((loot) => sameCell(loot.cell, cell))?.about ?? tile.about;
    if (foe && roster.foes(foe, this.#viewer) && this.#duel.sees(this.#viewer, foe)) {
      const kind = roster.kind(foe);
      about = kind
        ? `${SAILORS[kind].name}. ${SAILORS[kind].trick}`
        : "Click to attack, right-click to parry";
    }
    if (!tile.solid) camera.draw(cell, tile.sprite, tile.ink, POINTED);
    if (about) camera.screen.text(0, camera.screen.height - 1, ` ${about} `, PALE, BLACK);
  }

  /** Marks where each hidden foe was last seen, and returns the fighters to draw, in order. */
  #visibleFighters(camera: Camera): Entity[] {
    const duel = this.#duel;
    const { world, roster } = duel;
    const viewer = this.#viewer;
    const shown: Entity[] = [];
    for (const fighter of roster.everyone()) {
      const standing = roster.stands(fighter);
      const rowedOff = !standing && world.store(Beaten).by.get(fighter) === "escape";
      if (fighter === viewer || (rowedOff && (!world.over || roster.kind(fighter)))) continue;
      const seen = duel.sees(viewer, fighter) || world.over;
      const lastSeen = this.#lastSeen.get(fighter);
      if (seen) this.#lastSeen.set(fighter, duel.movement.position(fighter));
      else if (lastSeen && standing) camera.draw(lastSeen, "? ", appearanceOf(duel, fighter, viewer).color);
      if (!seen && !aimsAt(duel, fighter, viewer)) continue;
      // Beaten fighters are drawn first, because others can stand on their cells.
      if (standing) shown.push(fighter);
      else shown.unshift(fighter);
    }
    return [...shown, viewer];
  }

  #drawLoot(camera: Camera): void {
    const hidden = ({ cell }: SeenLoot): boolean => this.#foeFilter.hidesCell(cell);
    this.#loot = [...this.#loot.filter(hidden), ...lootOnDeck(this.#duel).filter((loot) => !hidden(loot))];
    for (const { cell, glyph, color } of this.#loot) camera.draw(cell, `${glyph} `, color);
  }

  #drawFighter(camera: Camera, fighter: Entity, age: number): void {
    const duel = this.#duel;
    const cell = duel.movement.position(fighter);
    const opponent = duel.opponent(fighter);
    const foe = opponent === this.#viewer ? duel.movement.position(opponent) : this.#lastSeen.get(opponent);
    const right = foe !== undefined && foe.x >= cell.x;
    const idle = duel.weapon(fighter).kind === "gun" ? "--" : "\\/";
    const hand = (POSES[duel.shownStance(fighter, this.#viewer)] ?? idle)[Number(right)];
    const { glyph, color } = appearanceOf(duel, fighter, this.#viewer);
    const struck = this.#captions.justHurt(fighter, age) && !this.#calm();
    if (duel.health(fighter) === 0) camera.draw(cell, "%%", RED, BLACK);
    else if (!duel.roster.stands(fighter) && !duel.world.over) camera.draw(cell, `${glyph}_`, GREY);
    else camera.draw(cell, right ? glyph + hand : hand + glyph, BLACK, struck ? RED : color);
  }
}

/** Draws an arrow at the viewer's target, if it is a prop or one of several. */
function drawTarget(camera: Camera, duel: Duel, viewer: Entity): void {
  if (duel.world.over) return;
  const [target, choices] = [targetOf(duel, viewer), targetChoices(duel, viewer)];
  if (!duel.world.use(propsPlugin).has(target) && !(choices.includes(target) && choices.length > 1)) return;
  const { x, y } = duel.movement.position(target);
  const free = (cell: Point): boolean => duel.deck.map.contains(cell) && !duel.movement.occupant(cell);
  const side = POINTERS.find(([dx, dy]) => free({ x: x + dx, y: y + dy }));
  if (side) camera.draw({ x: x + side[0], y: y + side[1] }, side[2], CYAN, BLACK);
}

function lootOnDeck({ world, combat, movement }: Duel): SeenLoot[] {
  const loot = world.use(lootPlugin);
  return loot.all().map((item) => {
    const cell = movement.position(item);
    if (loot.isRum(item)) return { cell, glyph: "!", color: GREEN, about: "Rum: walk over it to heal" };
    const weapon = combat.gear.weapon(item);
    return { cell, glyph: duelWeaponOf(weapon).glyph, color: CYAN, about: `A spare ${weapon.name}` };
  });
}

/** Draws a gun's line of aim, or the cells that a foe's blade is about to sweep. */
function drawThreat(camera: Camera, duel: Duel, fighter: Entity, viewer: Entity): void {
  const stance = duel.stance(fighter);
  const from = duel.movement.position(fighter);
  // A move aimed at the viewer's mate is not shown as a threat, because the viewer should not react to it.
  const target = duel.moves.target(fighter);
  const hostile =
    duel.roster.foes(fighter, viewer) && (target === viewer || duel.world.use(propsPlugin).has(target));
  const imminent = duel.stanceLeft(fighter) <= CUE_TICKS;
  if (stance === "aiming") {
    const bg = hostile ? DANGER : undefined;
    for (const cell of ballPath(duel, fighter))
      camera.draw(cell, imminent ? "==" : "--", hostile ? RED : CYAN, bg);
  }
  if (stance !== "winding" || !hostile) return;
  for (const cell of duel.deck.floor) {
    if (duel.deck.threatens(from, cell, duel.weapon(fighter).reach))
      camera.draw(cell, imminent ? "xx" : "::", RED, DANGER);
  }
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
