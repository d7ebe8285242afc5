import type { Camera, Color, Entity, Point, Screen } from "keelson";
import { SAILORS } from "../../../../content/sailors.ts";
import { SIGNS } from "../../../../content/signs.ts";
import { volleysPlugin } from "../../../../rules/crew/volleys.ts";
import { sameCell } from "../../../../rules/deck.ts";
import type { Duel, Stance } from "../../../../rules/duel.ts";
import { targetChoices, targetOf } from "../../../../rules/fencing/targets.ts";
import { propsPlugin } from "../../../../rules/hazards/props.ts";
import { lootPlugin } from "../../../../rules/loot.ts";
import { Beaten } from "../../../../rules/roster.ts";
import {
  ALLY,
  BLACK,
  BONE,
  CYAN,
  GREEN,
  GREY,
  IMMINENT,
  PALE,
  POINTED,
  RED,
  WHITE,
  YOU,
} from "../../../palette.ts";
import { appearanceOf } from "../appearance.ts";
import { HiddenFoeFilter } from "../hidden-foe-filter.ts";
import { aimsAt, BOTH, playersOf } from "../sight.ts";
import { type Captions, captionsView } from "./captions.ts";
import { drawGoal } from "./goal-view.ts";
import { drawHazards } from "./hazard-view.ts";
import { type Scenery, sceneryView } from "./scenery.ts";
import { drawMarks, drawThreat } from "./threat-view.ts";

/** The sign that follows a fighter's letter in each stance. Otherwise it is their weapon. */
const POSES: Readonly<Partial<Record<Stance, string>>> = {
  winding: SIGNS.attacking,
  feinting: SIGNS.attacking,
  aiming: SIGNS.attacking,
  shoving: SIGNS.attacking,
  parrying: SIGNS.parrying,
  recovering: SIGNS.offBalance,
  staggered: SIGNS.offBalance,
  open: SIGNS.offBalance,
  swapping: SIGNS.unarmed,
  yielding: SIGNS.unarmed,
};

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
    const players = playersOf(duel, this.#viewer);
    drawGoal(camera, duel, players[0]);
    const seen = this.#visibleFighters(camera);
    const shown = seen.filter((fighter) => isUpright(duel, fighter));
    for (const fallen of seen.filter((fighter) => !isUpright(duel, fighter)))
      camera.draw(duel.movement.position(fallen), SIGNS.fallen, GREY);
    for (const player of players) drawTarget(camera, duel, player);
    for (const fighter of shown)
      drawThreat(camera, duel, fighter, this.#viewer === BOTH ? duel.opponent(fighter) : this.#viewer);
    this.#drawLoot(camera);
    for (const fighter of seen) this.#captions.draw(camera, fighter, age);
    drawHazards(camera, duel, this.#calm() ? 0 : age);
    const threats = drawMarks(camera, duel);
    for (const fighter of shown) this.#drawFighter(camera, fighter, age, threats.get(fighter));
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
    const foe = this.#viewer !== BOTH && movement.occupant(cell);
    let about = this.#loot.find((loot) => sameCell(loot.cell, cell))?.about ?? tile.about;
    if (foe && roster.foes(foe, this.#viewer) && this.#duel.sees(this.#viewer, foe)) {
      const kind = roster.kind(foe);
      about = kind
        ? `${SAILORS[kind].name}. ${SAILORS[kind].trick}`
        : "Click to close in or attack, right-click to parry";
    }
    if (!tile.solid) camera.draw(cell, tile.sprite, tile.ink, POINTED);
    if (about) camera.screen.text(0, camera.screen.height - 1, ` ${about} `, PALE, BLACK);
  }

  /** Marks where each hidden foe was last seen, and returns the fighters to draw. */
  #visibleFighters(camera: Camera): Entity[] {
    const duel = this.#duel;
    const { world, roster } = duel;
    const viewer = this.#viewer;
    const volleys = world.use(volleysPlugin);
    if (viewer === BOTH) return playersOf(duel, viewer);
    const shown: Entity[] = [];
    for (const fighter of roster.everyone()) {
      const standing = roster.stands(fighter);
      const rowedOff = !standing && world.store(Beaten).by.get(fighter) === "escape";
      if (fighter === viewer || (rowedOff && (!world.over || roster.kind(fighter)))) continue;
      const seen = duel.sees(viewer, fighter) || world.over || roster.follows(fighter);
      const lastSeen = this.#lastSeen.get(fighter);
      if (seen) this.#lastSeen.set(fighter, duel.movement.position(fighter));
      else if (lastSeen && standing)
        camera.draw(lastSeen, SIGNS.lastSeen, appearanceOf(duel, fighter, viewer).color);
      if (seen || aimsAt(duel, fighter, viewer) || volleys.attacking(fighter)) shown.push(fighter);
    }
    return [...shown, viewer];
  }

  #drawLoot(camera: Camera): void {
    const hidden = ({ cell }: SeenLoot): boolean => this.#foeFilter.hidesCell(cell);
    this.#loot = [...this.#loot.filter(hidden), ...lootOnDeck(this.#duel).filter((loot) => !hidden(loot))];
    for (const { cell, glyph, color } of this.#loot) camera.draw(cell, glyph, color);
  }

  /** `threat` is the sign of whatever is about to hit them. It replaces their pose. */
  #drawFighter(camera: Camera, fighter: Entity, age: number, threat: string | undefined): void {
    const duel = this.#duel;
    const cell = duel.movement.position(fighter);
    const { glyph, color: own } = appearanceOf(duel, fighter, this.#viewer);
    const side = fighter === this.#viewer ? YOU : duel.roster.foes(fighter, this.#viewer) ? BONE : ALLY;
    const color = this.#viewer === BOTH ? own : side;
    const held = duel.roster.isPrisoner(fighter) ? SIGNS.goal : SIGNS[duel.weapon(fighter).kind];
    const pose = POSES[duel.shownStance(fighter, this.#viewer)] ?? held;
    const struck = this.#captions.justHurt(fighter, age) && !this.#calm();
    camera.draw(cell, glyph + pose, BLACK, struck ? RED : color);
    const { x, y } = camera.place(cell);
    if (threat && !duel.world.over) camera.screen.text(x + 1, y, threat, WHITE, IMMINENT);
  }
}

/** Points at the viewer's target, if it is a prop or one of several. Marks and fighters are drawn over it. */
function drawTarget(camera: Camera, duel: Duel, viewer: Entity): void {
  if (duel.world.over) return;
  const [target, choices] = [targetOf(duel, viewer), targetChoices(duel, viewer)];
  if (!duel.world.use(propsPlugin).has(target) && !(choices.includes(target) && choices.length > 1)) return;
  const { x, y } = duel.movement.position(target);
  for (const [side, pointer] of SIGNS.pointers.entries()) {
    const cell = { x: x + 2 * side - 1, y };
    if (duel.deck.open(cell)) camera.draw(cell, pointer, CYAN);
  }
}

function lootOnDeck({ world, combat, movement }: Duel): SeenLoot[] {
  const loot = world.use(lootPlugin);
  return loot.all().map((item) => {
    const cell = movement.position(item);
    if (loot.isRum(item)) return { cell, glyph: SIGNS.rum, color: GREEN, about: "Rum: walk over it to heal" };
    const weapon = combat.gear.weapon(item);
    return { cell, glyph: SIGNS.weapon, color: CYAN, about: `A spare ${weapon.name}` };
  });
}

/** Whether to draw a fighter's letter. A captain or a player who has given up keeps it. */
function isUpright(duel: Duel, fighter: Entity): boolean {
  return duel.roster.stands(fighter) || (duel.health(fighter) > 0 && !duel.roster.kind(fighter));
}
