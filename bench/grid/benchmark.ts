import { FlowField, type Point, Random, Sight, type Tile, TileMap } from "keelson";
import { FOV, Path, RNG, Map as RotMap } from "rot-js";
import { type Benchmark, repeating } from "../harness/benchmark.ts";

export type GridJob = "sight" | "flow field";

const FLOOR: Tile = {};
const ROCK: Tile = { solid: true, opaque: true };
const RADIUS = 20;

function cave(width: number, height: number): TileMap {
  RNG.setSeed(20_000);
  const map = new TileMap(width, height, ROCK);
  const cellular = new RotMap.Cellular(width, height);
  cellular.randomize(0.55);
  for (let i = 0; i < 4; i++) cellular.create();
  cellular.connect((x, y, open) => map.set({ x, y }, open ? FLOOR : ROCK), 1);
  return map;
}

/** Computes sight or a flow field, with Keelson or rot.js, from fixed cells. A lap visits each `rounds` times. */
export function gridCase(
  job: GridJob,
  ours: boolean,
  width: number,
  height: number,
  rounds: number,
): Benchmark {
  const map = cave(width, height);
  const floor = map.find((tile) => tile === FLOOR);
  const spots = new Random("bench", "spots").shuffle([...floor]).slice(0, job === "sight" ? 32 : 2);
  const work = (job === "sight" ? look : flood)(map, floor, spots)[ours ? 0 : 1];
  let next = 0;
  return repeating(rounds * spots.length, () => work(spots[next++ % spots.length]));
}

type Pair = [ours: (cell: Point) => unknown, theirs: (cell: Point) => unknown];

function look(map: TileMap, floor: readonly Point[]): Pair {
  const sight = new Sight(map);
  const fov = new FOV.PreciseShadowcasting(passable(map, floor));
  const seen = new Uint8Array(map.width * map.height);
  return [
    (eye) => sight.look(eye, RADIUS),
    (eye) => {
      seen.fill(0);
      fov.compute(eye.x, eye.y, RADIUS, (x, y) => {
        seen[y * map.width + x] = 1;
      });
    },
  ];
}

function flood(map: TileMap, floor: readonly Point[], goals: readonly Point[]): Pair {
  const field = new FlowField(map);
  const open = passable(map, floor);
  // rot.js stops once it reaches the cell asked about, so it is asked about the furthest one.
  const furthest = new Map(
    goals.map((goal) => {
      field.flood(goal);
      const reachable = floor.filter((cell) => field.distance(cell) < Infinity);
      return [goal, reachable.reduce((a, b) => (field.distance(b) > field.distance(a) ? b : a))];
    }),
  );
  return [
    (goal) => field.flood(goal),
    (goal) => {
      const { x, y } = furthest.get(goal) ?? goal;
      new Path.Dijkstra(goal.x, goal.y, open, { topology: 8 }).compute(x, y, () => {});
    },
  ];
}

function passable(map: TileMap, floor: readonly Point[]): (x: number, y: number) => boolean {
  const { width, height } = map;
  const open = new Uint8Array(width * height);
  for (const cell of floor) open[map.index(cell)] = 1;
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}
