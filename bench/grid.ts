import { FlowField, type Point, Random, Sight, type Tile, TileMap } from "keelson";
import { measure } from "mitata";
import { FOV, Path, RNG, Map as RotMap } from "rot-js";
import { median } from "./child.ts";

export interface GridResult {
  readonly what: "sight" | "flow field";
  readonly cave: string;
  readonly keelsonNs: number;
  readonly rotNs: number;
}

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

/** Sight and flow fields beside rot.js's, from the same cells of the same caves. */
export async function grid(quick: boolean): Promise<GridResult[]> {
  const results: GridResult[] = [];
  for (const map of [cave(80, 24), cave(200, 200)]) {
    const { width, height } = map;
    const floor = map.find((tile) => tile === FLOOR);
    const spots = new Random("bench", "spots").shuffle([...floor]).slice(0, 32);
    const open = new Uint8Array(width * height);
    for (const cell of floor) open[map.index(cell)] = 1;
    const passable = (x: number, y: number): boolean =>
      x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;

    const compare = async (
      what: GridResult["what"],
      from: Point[],
      ...pair: ((cell: Point) => unknown)[]
    ): Promise<void> => {
      const times: number[][] = [[], []];
      for (let round = 0; round < (quick ? 1 : 5); round++) {
        for (const [lane, work] of pair.entries()) {
          const { p50 } = await measure(() => from.map(work), {
            min_cpu_time: quick ? 50e6 : 150e6,
            min_samples: 4,
            batch_threshold: 0,
          });
          times[lane].push(p50 / from.length);
        }
      }
      results.push({
        what,
        cave: `${width}x${height}`,
        keelsonNs: median(times[0]),
        rotNs: median(times[1]),
      });
    };

    const sight = new Sight(map);
    const fov = new FOV.PreciseShadowcasting(passable);
    const seen = new Uint8Array(width * height);
    await compare(
      "sight",
      spots,
      (eye) => sight.look(eye, RADIUS),
      (eye) => {
        seen.fill(0);
        fov.compute(eye.x, eye.y, RADIUS, (x, y) => {
          seen[y * width + x] = 1;
        });
      },
    );

    // rot.js stops once it reaches the cell asked about, so it is asked about the furthest one.
    const field = new FlowField(map);
    const goals = spots.slice(0, 2);
    const furthest = new Map(
      goals.map((goal) => {
        field.flood(goal);
        const reachable = floor.filter((cell) => field.distance(cell) < Infinity);
        return [goal, reachable.reduce((a, b) => (field.distance(b) > field.distance(a) ? b : a))];
      }),
    );
    await compare(
      "flow field",
      goals,
      (goal) => field.flood(goal),
      (goal) => {
        const { x, y } = furthest.get(goal) ?? goal;
        new Path.Dijkstra(goal.x, goal.y, passable, { topology: 8 }).compute(x, y, () => {});
      },
    );
  }
  return results;
}
