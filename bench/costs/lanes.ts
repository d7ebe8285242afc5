// What the engine's services cost, each beside the least that such a thing could.

import { Combat, type CombatEvent, component, Movement, type Tile, TileMap, World } from "keelson";
import { keelsonArena } from "../combat/keelson.ts";
import { recruit, TICKS_PER_ROUND } from "../combat/workload.ts";
import { type Lane, repeating } from "../race/lane.ts";

const FIGHTERS = 1000;

/** On the combat race's world in mid-fight. The bare jobs have as many bytes to do as its snapshot has. */
export function stateLane(job: "checksum" | "bare pass" | "snapshot" | "bare copy"): Lane {
  const { world } = keelsonArena(FIGHTERS);
  for (let i = 0; i < 50 * TICKS_PER_ROUND; i++) world.step();
  const bytes = world.snapshot();
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  // Both sides of the checksum's race step the world, so that nothing can be remembered from the last call.
  const afterStep = (digest: () => number) => (): void => {
    world.step();
    kept = digest();
  };
  const jobs = {
    checksum: afterStep(() => world.checksum()),
    "bare pass": afterStep(() => barePass(words)),
    snapshot: () => world.restore(world.snapshot()),
    "bare copy": () => bytes.set(bytes.slice()),
  };
  return repeating(job === "bare copy" ? 2000 : 300, jobs[job]);
}

/** So that the compiler cannot drop a digest as unused. */
let kept = 0;

function barePass(words: Int32Array): number {
  let hash = kept | 0;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i], 0x21f0aaad);
    hash ^= hash >>> 15;
  }
  return hash;
}

const TILES = { floor: {}, wall: { solid: true, opaque: true } } satisfies Record<string, Tile>;

/** A tick in which a wall rises or falls and somebody walks, with the checksum that a played tick has. */
export function mapLane(side: number): Lane {
  const world = new World("bench", 1);
  const map = new TileMap<Tile>(side, side, TILES.floor).declare(TILES);
  const movement = new Movement(world, map, { pace: () => 1 });
  const walker = world.spawn();
  movement.place(walker, { x: 0, y: 0 });
  const dice = world.random("walls");
  world.schedule(() => {
    const cell = { x: dice.roll(side - 1), y: dice.roll(side - 1) };
    map.set(cell, map.at(cell).solid ? TILES.floor : TILES.wall);
    movement.order(walker, movement.position(walker).x === 0 ? "step e" : "step w");
  }, movement.system);
  return repeating(2000, () => {
    world.step();
    kept = world.checksum();
  });
}

const Spark = component("spark", { heat: Int16Array });

/** A full world of fighters, in which one entity goes on every tick and the next takes its id. */
export function spawnLane(capacity: number): Lane {
  const world = new World<CombatEvent>("bench", capacity);
  const combat = new Combat(world);
  const fighter = world.spawn();
  combat.enlist(fighter, recruit(1));
  const first = world.entities().length + 1;
  for (let id = first; id <= capacity; id++) world.add(world.spawn(), Spark, { heat: 1 });
  const dice = world.random("sparks");
  return repeating(5000, () => {
    world.despawn(first - 1 + dice.roll(capacity - first + 1));
    world.step();
    world.add(world.spawn(), Spark, { heat: 1 });
  });
}
