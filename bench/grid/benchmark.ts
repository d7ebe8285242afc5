import { FlowField, findPath, type Point, Sight } from "keelson";
import { FOV, Path } from "rot-js";
import { type Benchmark, EARLIER_WORLDS, repeating } from "../harness/benchmark.ts";
import { startLibtcod } from "./libtcod.ts";
import { type Cave, caveFor, type GridJob, RADIUS } from "./workload.ts";

type Work = (spot: Point) => unknown;

const CONTESTANTS = {
  keelson: { sight: ourSight, "flow field": ourFlood, path: ourPath },
  "rot.js": { sight: rotSight, "flow field": rotFlood, path: rotPath },
} satisfies Record<string, Record<GridJob, (cave: Cave) => Work>>;

/**
 * Computes sight, a flow field or a path from fixed cells. A call visits each `rounds` times. `contestant` is a
 * name, or the path of the libtcod program. The facts are the total of what it found, except for rot.js.
 */
export function gridCase(
  job: GridJob,
  contestant: keyof typeof CONTESTANTS | { readonly libtcod: string },
  width: number,
  height: number,
  rounds: number,
): Benchmark<number | null> {
  const cave = caveFor(job, width, height);
  const units = rounds * cave.spots.length;
  if (typeof contestant === "object") {
    const { call, total } = startLibtcod(contestant.libtcod, job, cave, rounds);
    return { call, units, callsPerLap: 2, facts: total };
  }
  for (let i = 1; i <= EARLIER_WORLDS; i++) {
    const earlier = caveFor(job, 20 + i, 20);
    const work = CONTESTANTS[contestant][job](earlier);
    for (const spot of earlier.spots) work(spot);
  }
  const work = CONTESTANTS[contestant][job](cave);
  let next = 0;
  return {
    ...repeating(units, () => work(cave.spots[next++ % cave.spots.length]), contestant === "keelson" ? 8 : 1),
    facts: () => (contestant === "keelson" ? ourTotal(job, cave) : null),
  };
}

/** The cells seen, the sum of all distances, or the steps of the path, from every spot. */
export function ourTotal(job: GridJob, cave: Cave): number {
  const { map, floor, spots } = cave;
  const values = spots.flatMap((spot) => {
    if (job === "sight") return new Sight(map).look(spot, RADIUS).cells().length;
    if (job === "path") return ourPath(cave)(spot)?.length ?? 0;
    const field = new FlowField(map).flood(spot);
    return floor.map((cell) => field.distance(cell)).filter(Number.isFinite);
  });
  return values.reduce((sum, value) => sum + value, 0);
}

function ourSight({ map }: Cave): Work {
  const sight = new Sight(map);
  return (eye) => sight.look(eye, RADIUS);
}

function ourFlood({ map }: Cave): Work {
  const field = new FlowField(map);
  return (goal) => field.flood(goal);
}

function ourPath({ map, spots }: Cave): (from: Point) => Point[] | undefined {
  return (from) => findPath(map, from, spotAfter(from, spots));
}

function rotPath(cave: Cave): Work {
  const open = passable(cave);
  return (from) => {
    const to = spotAfter(from, cave.spots);
    const path: Point[] = [];
    new Path.AStar(to.x, to.y, open, { topology: 8 }).compute(from.x, from.y, (x, y) => path.push({ x, y }));
    return path;
  };
}

function spotAfter(spot: Point, spots: readonly Point[]): Point {
  return spots[(spots.indexOf(spot) + 1) % spots.length];
}

function rotSight(cave: Cave): Work {
  const fov = new FOV.PreciseShadowcasting(passable(cave));
  const { width, height } = cave.map;
  const seen = new Uint8Array(width * height);
  return (eye) => {
    seen.fill(0);
    fov.compute(eye.x, eye.y, RADIUS, (x, y) => {
      seen[y * width + x] = 1;
    });
  };
}

function rotFlood(cave: Cave): Work {
  const { map, floor, spots } = cave;
  const open = passable(cave);
  // rot.js stops once it reaches the cell asked about, so it is asked about the furthest one.
  const furthest = new Map(
    spots.map((goal) => {
      const field = new FlowField(map).flood(goal);
      const reachable = floor.filter((cell) => field.distance(cell) < Infinity);
      return [goal, reachable.reduce((a, b) => (field.distance(b) > field.distance(a) ? b : a))];
    }),
  );
  return (goal) => {
    const { x, y } = furthest.get(goal) ?? goal;
    new Path.Dijkstra(goal.x, goal.y, open, { topology: 8 }).compute(x, y, () => {});
  };
}

function passable({ map: { width, height }, open }: Cave): (x: number, y: number) => boolean {
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}
