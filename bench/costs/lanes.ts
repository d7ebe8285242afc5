// What the engine's services cost, each beside a yardstick.

import { Combat, type CombatEvent, component, Movement, type Tile, TileMap, World } from "keelson";
import { keelsonArena } from "../combat/keelson.ts";
import { TICKS_PER_ROUND } from "../combat/workload.ts";
import { type Lane, repeating } from "../race/lane.ts";

const FIGHTERS = 1000;

/** On the combat race's world in mid-fight. The bare jobs have as many bytes to do as its snapshot has. */
export function stateLane(job: "checksum" | "bare pass" | "snapshot" | "bare copy"): Lane {
  const { world } = keelsonArena(FIGHTERS);
  for (let i = 0; i < 50 * TICKS_PER_ROUND; i++) world.step();
  const bytes = world.snapshot();
  // The world goes to and fro between two rounds, so that a restore has much to change.
  let other = bytes;
  for (let i = 0; i < TICKS_PER_ROUND; i++) world.step();
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  // Both sides of the checksum's race step the world, so that nothing can be remembered from the last call.
  const afterStep = (digest: () => number) => (): void => {
    world.step();
    kept = digest();
  };
  const jobs = {
    checksum: afterStep(() => world.checksum()),
    "bare pass": afterStep(() => barePass(words)),
    snapshot() {
      const now = world.snapshot();
      world.restore(other);
      other = now;
    },
    "bare copy": () => bytes.set(bytes.slice()),
  };
  return repeating({ checksum: 300, "bare pass": 300, snapshot: 60, "bare copy": 1000 }[job], jobs[job]);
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
  return repeating(1500, () => {
    world.step();
    kept = world.checksum();
  });
}

const Spark = component("spark", { heat: Int16Array });

/** A full world, in which one entity goes on every tick and the next takes its id. Combat brings an `EntityRef`. */
export function spawnLane(capacity: number, withCombat: boolean): Lane {
  const world = new World<CombatEvent>("bench", capacity);
  if (withCombat) new Combat(world);
  const spawn = (): void => world.add(world.spawn(), Spark, { heat: 1 });
  for (let i = 0; i < capacity; i++) spawn();
  const dice = world.random("sparks");
  return repeating(withCombat ? 200 : 10_000, () => {
    world.despawn(dice.roll(capacity));
    world.step();
    spawn();
  });
}
