import {
  Camera,
  type Color,
  Effects,
  type Entity,
  type Lamp,
  line,
  PARTICLES,
  type Particles,
  type Point,
  type Screen,
} from "keelson";
import type { Duel } from "../../../../rules/duel.ts";
import type { DuelEvent } from "../../../../rules/events.ts";
import { DUSK, HULL, LANTERN, NIGHT, PLANKS, SEA, SHADOW } from "../../../palette.ts";
import { drawSea } from "../../../sea.ts";
import { inPlainSight } from "../sight.ts";

/** A blow of this many points, or of a third of its victim's, shakes the picture. */
const HEAVY = 6;

const BLAST: Particles = { ...PARTICLES.muzzle, count: 40, ticks: 30, range: 4, spread: 1 };
const BALL: Particles = { ...PARTICLES.muzzle, count: 30, ticks: 20, range: 24, spread: 0.005 };

/** Out of sight, a tile with a colour of its own keeps half of it. */
const shade = (own: Color | undefined): Color => (own === undefined ? SHADOW : (own >> 1) & 0x7f7f7f);

/** The sea, the ship in its lantern light, and all that flies about in a fight. None of it tells anything alone. */
export class Scenery {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #calm: () => boolean;
  readonly #effects: Effects;
  #lanterns = { revision: -1, lamps: [] as readonly Lamp[] };

  constructor(duel: Duel, viewer: Entity, calm: () => boolean, told: Duel) {
    this.#duel = duel;
    this.#viewer = viewer;
    this.#calm = calm;
    this.#effects = new Effects(duel.deck.map, calm);
    told.world.listen((event) => this.#note(event, told));
  }

  /** Returns the camera, for what is to be drawn on top. */
  draw(screen: Screen, age: number): Camera {
    const { deck, movement } = this.#duel;
    const effects = this.#effects;
    const eye = movement.position(this.#viewer);
    const plain = (cell: Point): boolean => inPlainSight(this.#duel, this.#viewer, eye, cell);
    effects.update(age, deck.night ? NIGHT : DUSK, this.#lamps());
    const { jolt } = effects;
    const camera = new Camera(screen, deck.map, eye, { cellWidth: 2, jolt });
    drawSea(screen, this.#calm() ? 0 : age, camera.place({ x: 0, y: 0 }).x - jolt);
    for (const cell of camera.cells()) {
      const { sprite, ink, ground, bg: own } = deck.map.at(cell);
      if (ink === undefined) continue;
      const hidden = ground === "deck" && !plain(cell);
      const bg = hidden
        ? shade(own)
        : ground === "sea"
          ? SEA
          : effects.lit(cell, own ?? (ground === "hull" ? HULL : PLANKS));
      // Ink keeps its colour, which reads better and is half as much to send.
      camera.draw(cell, hidden ? sprite.replace(".", " ") : sprite, ink, bg);
    }
    effects.draw(camera, (cell) => {
      const { solid, ink, about } = deck.map.at(cell);
      return ink === undefined || (!solid && !about && plain(cell));
    });
    return camera;
  }

  #lamps(): readonly Lamp[] {
    const { map } = this.#duel.deck;
    if (this.#lanterns.revision !== map.revision) {
      const lamps = map
        .find((tile) => tile.lantern === true)
        .map((at) => ({ at, color: LANTERN, radius: 6, flicker: 0.15 }));
      this.#lanterns = { revision: map.revision, lamps };
    }
    return this.#lanterns.lamps;
  }

  #note(event: DuelEvent, { movement, combat }: Duel): void {
    const effects = this.#effects;
    if (event.type === "escape" && event.success)
      effects.burst(PARTICLES.splash, movement.position(event.fighter));
    if (event.type === "overboard") effects.burst(PARTICLES.splash, event);
    if (event.type === "broken") effects.burst(PARTICLES.splinters, event);
    if (event.type === "blast" || event.type === "cannonade") {
      effects.burst(
        event.type === "blast" ? BLAST : BALL,
        event,
        event.type === "blast" ? undefined : event.to,
      );
      effects.shake();
    }
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = event.type === "attack" ? event.target : combat.target(event.attacker);
    const from = movement.position(event.attacker);
    const to = movement.position(target);
    const beyond = { x: 2 * to.x - from.x, y: 2 * to.y - from.y };
    if (event.kind === "gun") {
      effects.burst(PARTICLES.smoke, from, to);
      effects.burst(PARTICLES.muzzle, from, to);
    }
    if (event.type === "attack" && event.hit) {
      effects.burst(PARTICLES.blood, to, beyond);
      const heavy = event.damage >= Math.min(HEAVY, combat.stats.maxHp[target] / 3);
      if (heavy && this.#duel.sees(this.#viewer, target)) effects.shake();
    } else if (event.type === "foiled" && event.by === "parry") {
      effects.burst(PARTICLES.sparks, to);
    } else if (event.kind === "gun" || (event.type === "foiled" && event.by === "cover")) {
      this.#strayShot(from, to);
    }
  }

  /** A ball that hits nobody flies on, into the first cover or into the sea. */
  #strayShot(from: Point, to: Point): void {
    const { map } = this.#duel.deck;
    const far = { x: from.x + map.width * (to.x - from.x), y: from.y + map.width * (to.y - from.y) };
    const end = line(from, far).find(
      (cell) => !map.contains(cell) || map.at(cell).opaque || map.at(cell).ink === undefined,
    );
    if (!end || !map.contains(end)) return;
    if (map.at(end).opaque) this.#effects.burst(PARTICLES.splinters, end, from);
    else this.#effects.burst(PARTICLES.splash, end);
  }
}
