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
import { DUSK, FOAM, HULL, LANTERN, NIGHT, PLANKS, SEA, SHADOW } from "../../../palette.ts";
import { drawSea } from "../../../sea.ts";
import { BOTH, playersOf } from "../sight.ts";

/** A hit shakes the screen if it does this much damage, or takes a third of the victim's hit points. */
const HEAVY = 6;

/** The engine's bursts, in characters that mean nothing else on deck. */
const debris = (kind: Particles): Particles => ({ ...kind, glyphs: "'`" });

const BLAST: Particles = { ...PARTICLES.muzzle, count: 40, ticks: 30, range: 4, spread: 1 };
const BALL: Particles = { ...PARTICLES.muzzle, count: 30, ticks: 20, range: 24, spread: 0.005 };

/** The background of a tile that is out of sight: half its own colour, if it has one. */
const shade = (own: Color | undefined): Color => (own === undefined ? SHADOW : (own >> 1) & 0x7f7f7f);

export interface Scenery {
  draw(screen: Screen, age: number): Camera;
}

/** Draws the sea, the lit ship and the particle effects. The effects are only decoration. */
export function sceneryView(duel: Duel, viewer: Entity, calm: () => boolean, confirmed: Duel): Scenery {
  const { deck } = duel;
  const { map } = deck;
  const effects = new Effects(map, calm);
  let lanterns = { revision: -1, lamps: [] as readonly Lamp[] };
  const burst = (kind: Particles, at: Point, to?: Point): void => effects.burst(debris(kind), at, to);
  confirmed.world.listen(onEvent);

  /** Returns the camera, for what is to be drawn on top. */
  function draw(screen: Screen, age: number): Camera {
    const [first, second = first] = playersOf(duel, viewer).map((player) => duel.movement.position(player));
    const eye = { x: (first.x + second.x) >> 1, y: (first.y + second.y) >> 1 };
    const plain = (cell: Point): boolean => viewer === BOTH || duel.inPlainSight(viewer, eye, cell);
    effects.update(age, deck.night ? NIGHT : DUSK, lamps());
    const { jolt } = effects;
    const camera = new Camera(screen, map, eye, { cellWidth: 2, jolt });
    drawSea(screen, calm() ? 0 : age, camera.place({ x: 0, y: 0 }).x - jolt);
    for (const cell of camera.cells()) {
      const { sprite, ink, ground, bg: own } = map.at(cell);
      if (ink === undefined) {
        // The swell has gaps, and without colour a small pool in one would look like floor.
        if (deck.brink(cell) && deck.oneStepFrom(cell).length > 0) camera.draw(cell, "~~", FOAM, SEA);
        continue;
      }
      const hidden = ground === "deck" && !plain(cell);
      const base = own ?? (ground === "hull" ? HULL : PLANKS);
      const bg = hidden
        ? shade(own)
        : ground === "sea"
          ? SEA
          : ground === "hull"
            ? base
            : effects.lit(cell, base);
      // Only the floor's background is lit. That is easier to read, and halves the output to a terminal.
      camera.draw(cell, hidden ? sprite.replace(".", " ") : sprite, ink, bg);
    }
    effects.draw(camera, (cell) => {
      const { solid, ink, about } = map.at(cell);
      return ink === undefined || (!solid && !about && plain(cell));
    });
    return camera;
  }

  function lamps(): readonly Lamp[] {
    if (lanterns.revision !== map.revision) {
      const lamps = map
        .find((tile) => tile.lantern === true)
        .map((at) => ({ at, color: LANTERN, radius: 6, flicker: 0.15 }));
      lanterns = { revision: map.revision, lamps };
    }
    return lanterns.lamps;
  }

  function onEvent(event: DuelEvent): void {
    const { movement, combat } = confirmed;
    if (event.type === "escape" && event.success) burst(PARTICLES.splash, movement.position(event.fighter));
    if (event.type === "overboard") burst(PARTICLES.splash, event);
    if (event.type === "broken") burst(PARTICLES.splinters, event);
    if (event.type === "blast") burst(BLAST, event);
    if (event.type === "cannonade") burst(BALL, event, event.to);
    if (event.type === "blast" || event.type === "cannonade") effects.shake();
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = event.type === "attack" ? event.target : combat.target(event.attacker);
    const from = movement.position(event.attacker);
    const to = movement.position(target);
    const beyond = { x: 2 * to.x - from.x, y: 2 * to.y - from.y };
    if (event.kind === "gun") {
      burst(PARTICLES.smoke, from, to);
      burst(PARTICLES.muzzle, from, to);
    }
    if (event.type === "attack" && event.hit) {
      burst(PARTICLES.blood, to, beyond);
      const heavy = event.damage >= Math.min(HEAVY, combat.stats.maxHp[target] / 3);
      if (heavy && (viewer === BOTH || duel.sees(viewer, target))) effects.shake();
    } else if (event.type === "foiled" && event.by === "parry") {
      burst(PARTICLES.sparks, to);
    } else if (event.kind === "gun" || (event.type === "foiled" && event.by === "cover")) {
      showMissedShot(from, to);
    }
  }

  /** Shows where a missed shot lands: in the first cover behind the target, or in the sea. */
  function showMissedShot(from: Point, to: Point): void {
    const far = { x: from.x + map.width * (to.x - from.x), y: from.y + map.width * (to.y - from.y) };
    const end = line(from, far).find(
      (cell) => !map.contains(cell) || map.at(cell).opaque || map.at(cell).ink === undefined,
    );
    if (!end || !map.contains(end)) return;
    if (map.at(end).opaque) burst(PARTICLES.splinters, end, from);
    else burst(PARTICLES.splash, end);
  }

  return { draw };
}
