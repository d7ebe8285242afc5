import { type Color, distance, type Entity, type Point, type Screen } from "keelson";
import type { Captain } from "../content/captains.ts";
import { armOf } from "../content/weapons.ts";
import type { Duel, Stance } from "../duel/duel.ts";
import { PARRY_TICKS } from "../duel/guard.ts";
import type { DuelEvent } from "../duel/protocol.ts";
import {
  BLACK,
  CYAN,
  DANGER,
  GOLD,
  GREEN,
  GREY,
  HULL,
  PALE,
  PLANKS,
  RED,
  SEA,
  SHADOW,
  WHITE,
} from "./palette.ts";
import { drawSea } from "./sea.ts";

const TOP = 3;
const CAPTION_TICKS = 45;
const FLASH_TICKS = 10;

/** What a fighter's hand shows, facing left and facing right. */
const POSES: Readonly<Partial<Record<Stance, string>>> = {
  winding: "!!",
  aiming: "<>",
  parrying: "[]",
  recovering: "__",
  staggered: "??",
  swapping: "&&",
};
const CALLS: Readonly<Partial<Record<Stance, string>>> = {
  staggered: "staggered",
  fleeing: "casting off",
  yielding: "quarter!",
};

interface Caption {
  readonly text: string;
  readonly color: Color;
  readonly at: number;
}

/** The ship and all on it. Whatever colour says here, a shape or a word says too. */
export class DeckView {
  readonly #duel: Duel;
  readonly #captain: Captain;
  readonly #calm: () => boolean;
  readonly #captions = new Map<Entity, Caption>();
  #shot: { readonly path: Point[]; readonly at: number } | undefined;
  #lastSeen: Point | undefined;

  constructor(duel: Duel, captain: Captain, calm: () => boolean) {
    this.#duel = duel;
    this.#captain = captain;
    this.#calm = calm;
    duel.world.listen((event) => this.#note(event));
  }

  draw(screen: Screen, age: number): void {
    const duel = this.#duel;
    const eye = duel.movement.position(duel.player);
    const revealed = duel.inSight() || duel.world.over;
    drawSea(screen, TOP, duel.deck.map.height, this.#calm() ? 0 : age);
    this.#drawShip(screen, eye);
    if (revealed) this.#lastSeen = duel.movement.position(duel.captain);
    else if (this.#lastSeen) paint(screen, this.#lastSeen, "? ", this.#captain.color);

    // A captain whom you have ducked is still aiming: you need to know when it is safe to come out.
    const shown =
      revealed || duel.stance(duel.captain) === "aiming" ? [duel.captain, duel.player] : [duel.player];
    for (const fighter of shown) this.#drawThreat(screen, fighter);
    this.#drawLoot(screen);
    if (this.#shot && age - this.#shot.at < FLASH_TICKS && !this.#calm()) {
      for (const cell of this.#shot.path) paint(screen, cell, "**", WHITE);
    }
    for (const fighter of shown) this.#drawCaption(screen, fighter, age);
    for (const fighter of shown) this.#drawFighter(screen, fighter, age);
  }

  #drawShip(screen: Screen, eye: Point): void {
    const { deck } = this.#duel;
    for (let y = 0; y < deck.map.height; y++) {
      for (let x = 0; x < deck.map.width; x++) {
        const cell = { x, y };
        const { sprite, ink, ground } = deck.map.at(cell);
        if (ink === undefined) continue;
        if (ground !== "deck") paint(screen, cell, sprite, ink, ground === "hull" ? HULL : SEA);
        else if (deck.sees(eye, cell)) paint(screen, cell, sprite, ink, PLANKS);
        else paint(screen, cell, sprite.replace(".", " "), ink, SHADOW);
      }
    }
  }

  #drawLoot(screen: Screen): void {
    const { loot, combat } = this.#duel;
    for (const spot of loot.spots) {
      if (!loot.remains(spot)) continue;
      if (spot.rum) paint(screen, spot, "! ", GREEN);
      else paint(screen, spot, `${armOf(combat.gear.weapon(loot.item(spot))).glyph} `, CYAN);
    }
  }

  /** A gun's line of aim, or the cells that the captain's blade is about to sweep. */
  #drawThreat(screen: Screen, fighter: Entity): void {
    const duel = this.#duel;
    const stance = duel.stance(fighter);
    const from = duel.movement.position(fighter);
    const hostile = fighter === duel.captain;
    const imminent = duel.stanceLeft(fighter) <= PARRY_TICKS;
    if (stance === "aiming") {
      const bg = hostile ? DANGER : undefined;
      for (const cell of this.#lineOfFire(fighter))
        paint(screen, cell, imminent ? "==" : "--", hostile ? RED : CYAN, bg);
    }
    if (stance !== "winding" || !hostile) return;
    for (const cell of duel.deck.floor) {
      if (duel.deck.threatens(from, cell, duel.weapon(fighter).reach))
        paint(screen, cell, imminent ? "xx" : "::", RED, DANGER);
    }
  }

  /** The cells that a ball would cross. It stops at cover only if the rules would stop it too. */
  #lineOfFire(fighter: Entity): Point[] {
    const duel = this.#duel;
    const from = duel.movement.position(fighter);
    const to = duel.movement.position(duel.opponent(fighter));
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const path: Point[] = [];
    for (let i = 1; i < length; i++) {
      const along = (a: number, b: number): number => Math.round(a + ((b - a) * i) / length);
      const cell = { x: along(from.x, to.x), y: along(from.y, to.y) };
      const { opaque, solid } = duel.deck.map.at(cell);
      if (distance(from, cell) > duel.weapon(fighter).reach || (opaque && !duel.inSight())) break;
      if (!solid) path.push(cell);
    }
    return path;
  }

  #drawFighter(screen: Screen, fighter: Entity, age: number): void {
    const duel = this.#duel;
    const cell = duel.movement.position(fighter);
    const foe = fighter === duel.player ? this.#lastSeen : duel.movement.position(duel.player);
    const right = foe !== undefined && foe.x >= cell.x;
    const idle = duel.weapon(fighter).kind === "gun" ? "--" : "\\/";
    const hand = (POSES[duel.stance(fighter)] ?? idle)[Number(right)];
    const body = fighter === duel.player ? "@" : this.#captain.nickname[0];
    const caption = this.#captions.get(fighter);
    const struck = caption?.color === RED && age - caption.at < FLASH_TICKS && !this.#calm();
    const color = fighter === duel.player ? CYAN : this.#captain.color;
    if (duel.health(fighter) === 0) paint(screen, cell, "%%", RED, BLACK);
    else paint(screen, cell, right ? body + hand : hand + body, BLACK, struck ? RED : color);
  }

  /** A word by the fighter, on the side away from the opponent so that it hides nobody. */
  #drawCaption(screen: Screen, fighter: Entity, age: number): void {
    const duel = this.#duel;
    const recent = this.#captions.get(fighter);
    const call = CALLS[duel.stance(fighter)];
    const caption = recent && age - recent.at < CAPTION_TICKS ? recent : call && { text: call, color: GOLD };
    if (!caption) return;
    const cell = duel.movement.position(fighter);
    const other = duel.movement.position(duel.opponent(fighter));
    const below = other.y < cell.y || (other.y === cell.y && fighter === duel.player);
    screen.text(
      2 * cell.x + 1 - (caption.text.length >> 1),
      TOP + cell.y + (below ? 1 : -1),
      caption.text,
      caption.color,
      BLACK,
    );
  }

  #note(event: DuelEvent): void {
    const duel = this.#duel;
    const at = duel.world.tick;
    const caption = (over: Entity, text: string, color: Color): unknown =>
      this.#captions.set(over, { text, color, at });
    if (event.type === "drink") caption(event.fighter, `+${event.healed}`, GREEN);
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = duel.opponent(event.attacker);
    if (event.kind === "gun") this.#shot = { path: this.#lineOfFire(event.attacker), at };
    if (event.type === "attack")
      caption(target, event.hit ? `*-${event.damage}*` : "miss", event.hit ? RED : PALE);
    else if (event.by === "reach") caption(event.attacker, "short", GREY);
    else caption(target, event.by === "parry" ? "PARRY" : "cover", event.by === "parry" ? GOLD : GREEN);
  }
}

function paint(screen: Screen, cell: Point, sprite: string, ink: Color, bg?: Color): void {
  screen.text(2 * cell.x, TOP + cell.y, sprite, ink, bg);
}
