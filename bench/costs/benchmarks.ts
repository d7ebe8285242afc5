// Benchmarks of the engine's services, and of the baselines that they are compared with.

import {
  Combat,
  type CombatEvent,
  component,
  EntityRef,
  Movement,
  plainData,
  type Tile,
  TileMap,
  World,
} from "keelson";
import { hashText } from "../../engine/util/hash.ts";
import { keelsonArena } from "../combat/keelson.ts";
import { TICKS_PER_ROUND } from "../combat/workload.ts";
import { type Benchmark, repeating } from "../harness/benchmark.ts";

const FIGHTERS = 1000;

/** Uses the combat benchmark's world in mid-fight. The bare jobs process as many bytes as its snapshot has. */
export function stateCase(job: "checksum" | "bare pass" | "snapshot" | "bare copy"): Benchmark {
  const { world } = keelsonArena(FIGHTERS);
  for (let i = 0; i < 50 * TICKS_PER_ROUND; i++) world.step();
  const bytes = world.snapshot();
  // The world alternates between two states, so that a restore has much to change.
  let other = bytes;
  for (let i = 0; i < TICKS_PER_ROUND; i++) world.step();
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  // Both checksum jobs step the world first, so that no result can be cached.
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
  return repeating({ checksum: 90, "bare pass": 90, snapshot: 30, "bare copy": 250 }[job], jobs[job]);
}

/** Holds each digest, so that the compiler cannot remove it as unused. */
let kept = 0;

function barePass(words: Int32Array): number {
  let hash = kept | 0;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i], 0x21f0aaad);
    hash ^= hash >>> 15;
  }
  return hash;
}

const Mind = component("mind", { memory: plainData<object>() });

/** The checksum of a world with 15,000 values of plain data, or a hash of their JSON. */
export function plainDataCase(job: "checksum" | "JSON"): Benchmark {
  const world = new World("bench", 15_000);
  for (let i = 0; i < world.capacity; i++)
    world.spawn(Mind.with({ memory: { mood: "wary", seen: [i % 80, i % 24], fleeing: i % 7 === 0 } }));
  const { memory } = world.store(Mind);
  return repeating({ checksum: 5, JSON: 1 }[job], () => {
    kept = job === "checksum" ? world.checksum() : hashText(0, JSON.stringify(memory));
  });
}

const TILES = { floor: {}, wall: { solid: true, opaque: true } } satisfies Record<string, Tile>;

/** Each tick adds or removes a wall, moves an entity and computes the checksum. */
export function mapCase(side: number): Benchmark {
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
  return repeating(400, () => {
    world.step();
    kept = world.checksum();
  });
}

/** A small fight in a world with room for `capacity` entities: a tick with its checksum, a snapshot and a restore. */
export function capacityCase(capacity: number): Benchmark {
  const { world } = keelsonArena(FIGHTERS, capacity);
  return repeating(10, () => {
    world.step();
    kept = world.checksum();
    world.restore(world.snapshot());
  });
}

const Hunter = component("hunter", { prey: EntityRef });
const Spark = component("spark", { heat: Int16Array });

/** In a full world, each tick despawns one entity and reuses its id. Combat indexes its targets, but an `EntityRef` has to be searched. */
export function spawnCase(capacity: number, references: "none" | "combat" | "EntityRef"): Benchmark {
  const world = new World<CombatEvent>("bench", capacity);
  if (references === "combat") new Combat(world);
  if (references === "EntityRef") world.store(Hunter);
  const spawn = (): void => world.add(world.spawn(), Spark, { heat: 1 });
  for (let i = 0; i < capacity; i++) spawn();
  const dice = world.random("sparks");
  return repeating(references === "EntityRef" ? 50 : 2500, () => {
    world.despawn(dice.roll(capacity));
    world.step();
    spawn();
  });
}
