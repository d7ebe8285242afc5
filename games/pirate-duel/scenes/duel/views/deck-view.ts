import { type Camera, type Color, distance, type Entity, line, type Point, type Screen } from "keelson";
import { armOf } from "../../../content/weapons.ts";
import { sameCell } from "../../../duel/deck.ts";
import type { Duel, Stance } from "../../../duel/duel.ts";
import { CUE_TICKS } from "../../../duel/parts/guard.ts";
import { Beaten } from "../../../duel/parts/roster.ts";
import type { DuelEvent } from "../../../duel/protocol.ts";
import { BLACK, CYAN, DANGER, GOLD, GREEN, GREY, PALE, POINTED, RED } from "../../palette.ts";
import { looksOf } from "./looks.ts";
import { Scenery } from "./scenery.ts";

const CAPTION_TICKS = 45;
const FLASH_TICKS = 10;

/** What a fighter's hand shows, facing left and facing right. */
const POSES: Readonly<Partial<Record<Stance, string>>> = {
  winding: "!!",
  aiming: "<>",
  parrying: "[]",
  recovering: "__",
  staggered: "??",
  open: "**",
  shoving: "{}",
  swapping: "&&",
};
const CALLS: Readonly<Partial<Record<Stance, string>>> = {
  staggered: "staggered",
  open: "open!",
  shoving: "SHOVE",
  fleeing: "casting off",
  yielding: "quarter!",
};

interface Caption {
  readonly text: string;
  readonly color: Color;
  readonly at: number;
}

/** The ship and all on it, as one fighter sees them. Whatever colour says here, a shape or a word says too. */
export class DeckView {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #calm: () => boolean;
  readonly #captions = new Map<Entity, Caption>();
  readonly #lastSeen = new Map<Entity, Point>();
  readonly #scenery: Scenery;
  #camera: Camera | undefined;

  constructor(duel: Duel, viewer: Entity, calm: () => boolean) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#calm = calm;
    this.#scenery = new Scenery(duel, viewer, calm);
    duel.world.listen((event) => this.#note(event));
    duel.world.onRestore(() => {
      for (const memory of [this.#captions, this.#lastSeen]) memory.clear();
    });
  }

  /** The cell of the deck that was last drawn at a cell of the whole screen. */
  cellAt(place: Point): Point | undefined {
    return this.#camera?.cellAt(this.#camera.screen.locate(place));
  }

  /** The scenery comes first, with all its effects, so that none of them can hide what follows. */
  draw(screen: Screen, age: number): void {
    const duel = this.#duel;
    const camera = this.#scenery.draw(screen, age);
    this.#camera = camera;
    this.#drawPointed(camera);
    const shown = this.#spot(camera);
    for (const fighter of shown) this.#drawThreat(camera, fighter);
    this.#drawLoot(camera);
    for (const fighter of shown) this.#drawCaption(camera, fighter, age);
    for (const fighter of shown) this.#drawFighter(camera, fighter, age);
    for (const fighter of shown.filter((fighter) => duel.roster.stands(fighter))) {
      const { glyph, color } = looksOf(duel, fighter, this.#viewer);
      const threat = duel.stance(fighter) === "aiming" || duel.stance(fighter) === "winding";
      camera.mark(duel.movement.position(fighter), threat ? `${glyph}!` : glyph, BLACK, threat ? RED : color);
    }
  }

  /** Lights the cell under the mouse, and says in a corner what is there. */
  #drawPointed(camera: Camera): void {
    const { deck, loot, combat, movement } = this.#duel;
    const cell = camera.cellAt(camera.screen.pointer);
    if (!cell) return;
    const tile = deck.map.at(cell);
    const item = loot.at(cell);
    const foe = this.#duel.target(this.#viewer);
    let about = tile.about;
    if (item)
      about = loot.isRum(item) ? "Rum: walk over it to heal" : `A spare ${combat.gear.weapon(item).name}`;
    if (foe && sameCell(movement.position(foe), cell) && this.#duel.sees(this.#viewer, foe))
      about = "Click to attack, right-click to parry";
    if (!tile.solid) camera.draw(cell, tile.sprite, tile.ink, POINTED);
    if (about) camera.screen.text(0, camera.screen.height - 1, ` ${about} `, PALE, BLACK);
  }

  /** Marks where each hidden foe was last seen, and returns who is to be drawn, in order. */
  #spot(camera: Camera): Entity[] {
    const duel = this.#duel;
    const { world, roster } = duel;
    const viewer = this.#viewer;
    const shown: Entity[] = [];
    for (const fighter of roster.everyone()) {
      const standing = roster.stands(fighter);
      const rowedOff = !standing && world.store(Beaten).by.get(fighter) === "escape" && !world.over;
      if (fighter === viewer || rowedOff) continue;
      const seen = duel.sees(viewer, fighter) || world.over;
      const lastSeen = this.#lastSeen.get(fighter);
      if (seen) this.#lastSeen.set(fighter, duel.movement.position(fighter));
      else if (lastSeen && standing) camera.draw(lastSeen, "? ", looksOf(duel, fighter, viewer).color);
      // A foe whom you have ducked is still aiming: you need to know when it is safe to come out.
      if (!seen && !(duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer)) continue;
      // The beaten come first, since others can stand over them.
      if (standing) shown.push(fighter);
      else shown.unshift(fighter);
    }
    return [...shown, viewer];
  }

  #drawLoot(camera: Camera): void {
    const { loot, combat, movement } = this.#duel;
    for (const item of loot.all()) {
      const cell = movement.position(item);
      if (loot.isRum(item)) camera.draw(cell, "! ", GREEN);
      else camera.draw(cell, `${armOf(combat.gear.weapon(item)).glyph} `, CYAN);
    }
  }

  /** A gun's line of aim, or the cells that a foe's blade is about to sweep. */
  #drawThreat(camera: Camera, fighter: Entity): void {
    const duel = this.#duel;
    const stance = duel.stance(fighter);
    const from = duel.movement.position(fighter);
    const hostile = duel.roster.foes(fighter, this.#viewer);
    const imminent = duel.stanceLeft(fighter) <= CUE_TICKS;
    if (stance === "aiming") {
      const bg = hostile ? DANGER : undefined;
      for (const cell of this.#lineOfFire(fighter))
        camera.draw(cell, imminent ? "==" : "--", hostile ? RED : CYAN, bg);
    }
    if (stance !== "winding" || !hostile) return;
    for (const cell of duel.deck.floor) {
      if (duel.deck.threatens(from, cell, duel.weapon(fighter).reach))
        camera.draw(cell, imminent ? "xx" : "::", RED, DANGER);
    }
  }

  /** The cells that a ball would cross. It stops at cover only if the rules would stop it too. */
  #lineOfFire(fighter: Entity): Point[] {
    const duel = this.#duel;
    const from = duel.movement.position(fighter);
    const target = duel.combat.target(fighter) || fighter;
    const path: Point[] = [];
    for (const cell of line(from, duel.movement.position(target)).slice(1, -1)) {
      const { opaque, solid } = duel.deck.map.at(cell);
      if (distance(from, cell) > duel.weapon(fighter).reach || (opaque && !duel.sees(fighter, target))) break;
      if (!solid) path.push(cell);
    }
    return path;
  }

  #drawFighter(camera: Camera, fighter: Entity, age: number): void {
    const duel = this.#duel;
    const cell = duel.movement.position(fighter);
    const opponent = duel.opponent(fighter);
    const foe = opponent === this.#viewer ? duel.movement.position(opponent) : this.#lastSeen.get(opponent);
    const right = foe !== undefined && foe.x >= cell.x;
    const idle = duel.weapon(fighter).kind === "gun" ? "--" : "\\/";
    const hand = (POSES[duel.stance(fighter)] ?? idle)[Number(right)];
    const { glyph, color } = looksOf(duel, fighter, this.#viewer);
    const caption = this.#captions.get(fighter);
    const struck = caption?.color === RED && age - caption.at < FLASH_TICKS && !this.#calm();
    if (duel.health(fighter) === 0) camera.draw(cell, "%%", RED, BLACK);
    else camera.draw(cell, right ? glyph + hand : hand + glyph, BLACK, struck ? RED : color);
  }

  /** A word by the fighter, on the side away from the opponent so that it hides nobody. */
  #drawCaption(camera: Camera, fighter: Entity, age: number): void {
    const duel = this.#duel;
    const recent = this.#captions.get(fighter);
    const call =
      fighter === this.#viewer && duel.gambits.trick.running(fighter)
        ? duel.gambits.move(fighter)
        : CALLS[duel.stance(fighter)];
    // A shove must be answered at once, so no older news may hide it.
    const fresh = recent && age - recent.at < CAPTION_TICKS && duel.stance(fighter) !== "shoving";
    const caption = fresh ? recent : call && { text: call, color: GOLD };
    if (!caption) return;
    const cell = duel.movement.position(fighter);
    const other = duel.movement.position(duel.opponent(fighter));
    const below = other.y < cell.y || (other.y === cell.y && fighter === this.#viewer);
    const { x, y } = camera.place({ x: cell.x, y: cell.y + (below ? 1 : -1) });
    if (camera.shows(cell))
      camera.screen.text(x + 1 - (caption.text.length >> 1), y, caption.text, caption.color, BLACK);
  }

  #note(event: DuelEvent): void {
    const duel = this.#duel;
    const at = duel.world.tick;
    const caption = (over: Entity, text: string, color: Color): unknown =>
      this.#captions.set(over, { text, color, at });
    if (event.type === "drink") caption(event.fighter, `+${event.healed}`, GREEN);
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = duel.combat.target(event.attacker);
    if (event.type === "attack")
      caption(target, event.hit ? `*-${event.damage}*` : "miss", event.hit ? RED : PALE);
    else if (event.by === "reach") caption(event.attacker, "short", GREY);
    else caption(target, event.by === "parry" ? "PARRY" : "cover", event.by === "parry" ? GOLD : GREEN);
  }
}
