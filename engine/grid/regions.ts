import { cellAt, type Point } from "./direction.ts";
import type { Tile, TileMap } from "./tile-map.ts";

/** The options of `joinRegions`. */
export interface JoinOptions<T extends Tile = Tile> {
  /** Which cells make up the regions. The default is those that are not solid, so add your doors. */
  isOpen?(tile: T, cell: Point): boolean;
  /** Which other cells a tunnel may cross. The default is all of them. The map's edge is never dug. */
  canDig?(tile: T, cell: Point): boolean;
}

/** The groups of open cells in which a walker can get from any one to any other, the largest first. */
export function findRegions<T extends Tile>(
  map: TileMap<T>,
  isOpen: (tile: T, cell: Point) => boolean = (tile) => !tile.solid,
): Point[][] {
  const waiting = map.flags.map((_, index) => {
    const cell = cellAt(index, map.width);
    return isOpen(map.at(cell), cell) ? 1 : 0;
  });
  const regions: Point[][] = [];
  for (let start = waiting.indexOf(1); start >= 0; start = waiting.indexOf(1, start)) {
    const region = [start];
    waiting[start] = 0;
    // The loop also reaches the cells that are added during it.
    for (const index of region) {
      for (const next of straightNeighbors(map, index)) {
        if (waiting[next]) region.push(next);
        waiting[next] = 0;
      }
    }
    regions.push(region.map((index) => cellAt(index, map.width)));
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** Digs short tunnels of `floor` until the map is one region, or `canDig` allows no more. Returns the cells dug. */
export function joinRegions<T extends Tile>(
  map: TileMap<T>,
  floor: T,
  options: JoinOptions<T> = {},
): Point[] {
  const { isOpen, canDig = () => true } = options;
  const regions = findRegions(map, isOpen);
  // All regions grow through the rock at one pace. Where two meet, a tunnel goes back to each.
  const owners = new Int32Array(map.flags.length).fill(-1);
  const grownFrom = new Int32Array(map.flags.length).fill(-1);
  const frontier = regions.flatMap((cells, region) =>
    cells.map((cell) => {
      owners[map.index(cell)] = region;
      return map.index(cell);
    }),
  );
  const groups = regions.map((_, region) => region);
  const groupOf = (region: number): number => {
    let group = region;
    while (groups[group] !== group) group = groups[group] = groups[groups[group]];
    return group;
  };
  const dug: Point[] = [];
  const digBackFrom = (end: number): void => {
    for (let index = end; grownFrom[index] >= 0; ) {
      dug.push(cellAt(index, map.width));
      [grownFrom[index], index] = [-1, grownFrom[index]];
    }
  };
  const isRock = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < map.width - 1 && y < map.height - 1 && canDig(map.at({ x, y }), { x, y });

  for (let i = 0, apart = regions.length; apart > 1 && i < frontier.length; i++) {
    const index = frontier[i];
    for (const next of straightNeighbors(map, index)) {
      if (owners[next] < 0 && isRock(cellAt(next, map.width))) {
        owners[next] = owners[index];
        grownFrom[next] = index;
        frontier.push(next);
      } else if (owners[next] >= 0 && groupOf(owners[next]) !== groupOf(owners[index])) {
        groups[groupOf(owners[next])] = groupOf(owners[index]);
        apart--;
        digBackFrom(index);
        digBackFrom(next);
      }
    }
  }
  for (const cell of dug) map.set(cell, floor);
  return dug;
}

/** Diagonals join nothing more, since a diagonal step needs an open cell beside it. At an edge, the cell stands in. */
function straightNeighbors({ width, flags }: TileMap, index: number): number[] {
  const x = index % width;
  return [
    index >= width ? index - width : index,
    x < width - 1 ? index + 1 : index,
    index + width < flags.length ? index + width : index,
    x > 0 ? index - 1 : index,
  ];
}
