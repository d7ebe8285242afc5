import type { Point, Rectangle } from "../direction.ts";
import { findRegions } from "../regions.ts";
import type { Tile, TileMap } from "../tile-map.ts";

/** The floor of a room, without its walls. */
export interface Room extends Rectangle {
  readonly center: Point;
  readonly cells: readonly Point[];
  readonly doors: readonly Point[];
}

/** What a generator made. Each cell of floor is in one room, door or corridor. */
export interface Dungeon {
  readonly rooms: readonly Room[];
  /** The gaps in the rooms' walls that are one cell wide. They are floor, until you put doors there. */
  readonly doors: readonly Point[];
  /** The rest of the floor, in connected pieces. A cave or a maze is one piece. */
  readonly corridors: readonly (readonly Point[])[];
}

/** Finds the doors and corridors around these rooms. */
export function layoutOf<T extends Tile>(
  map: TileMap<T>,
  floor: T,
  rectangles: readonly Rectangle[],
): Dungeon {
  const taken = new Uint8Array(map.width * map.height);
  const floors = rectangles.map(cellsOf);
  for (const cell of floors.flat()) taken[map.index(cell)] = 1;
  const isFloor = (x: number, y: number): boolean => map.contains({ x, y }) && map.at({ x, y }) === floor;
  const isDoor = ({ x, y }: Point): boolean => {
    const [north, south, west, east] = [
      isFloor(x, y - 1),
      isFloor(x, y + 1),
      isFloor(x - 1, y),
      isFloor(x + 1, y),
    ];
    return isFloor(x, y) && north === south && west === east && north !== west && !taken[map.index({ x, y })];
  };
  const rooms = rectangles.map(({ x, y, width, height }, index) => ({
    ...{ x, y, width, height },
    center: { x: x + (width >> 1), y: y + (height >> 1) },
    cells: floors[index],
    doors: [
      ...[y - 1, y + height].flatMap((row) => cellsOf({ x, y: row, width, height: 1 })),
      ...[x - 1, x + width].flatMap((column) => cellsOf({ x: column, y, width: 1, height })),
    ].filter(isDoor),
  }));
  // Two rooms can share a door.
  const doors = new Map(rooms.flatMap((room) => room.doors).map((door) => [map.index(door), door]));
  for (const index of doors.keys()) taken[index] = 1;
  const corridors = findRegions(map, (tile, cell) => tile === floor && !taken[map.index(cell)]);
  return { rooms, doors: [...doors.values()], corridors };
}

function cellsOf({ x, y, width, height }: Rectangle): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}
