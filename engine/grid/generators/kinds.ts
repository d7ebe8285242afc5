// rot.js's generators of rooms and mazes, each made to take time in proportion to the map's area.

import Arena from "rot-js/lib/map/arena.js";
import DividedMaze from "rot-js/lib/map/dividedmaze.js";
import EllerMaze from "rot-js/lib/map/ellermaze.js";
import type { Room as RotRoom } from "rot-js/lib/map/features.js";
import IceyMaze from "rot-js/lib/map/iceymaze.js";
import Rogue from "rot-js/lib/map/rogue.js";
import Uniform from "rot-js/lib/map/uniform.js";
import type { Rectangle } from "../direction.ts";
import { LinearDigger } from "./digger.ts";

/** Receives each cell, with 0 for floor. */
type Dig = (x: number, y: number, rock: number) => void;

/** Digs a map of this size, and returns its rooms. */
type Generator = (width: number, height: number, dig: Dig) => Rectangle[];

/** The longest side on which a generator that does not scale is used in one piece. */
const SECTOR = 100;

// With any time limit, a result would depend on the speed of the machine.
const timeLimit = Infinity;

/** Each kind, with the shortest side that it can fill. */
export const KINDS = {
  digger: { smallest: 20, generate: digger },
  uniform: { smallest: 20, generate: inSectors(uniform) },
  rogue: { smallest: 20, generate: inSectors(rogue) },
  arena: { smallest: 3, generate: arena },
  "divided maze": { smallest: 5, generate: maze((width, height) => new LinearDividedMaze(width, height)) },
  "eller maze": { smallest: 5, generate: maze((width, height) => new EllerMaze(width, height)) },
  "icey maze": { smallest: 5, generate: maze((width, height) => new IceyMaze(width, height)) },
};

function digger(width: number, height: number, dig: Dig): Rectangle[] {
  const generator = new LinearDigger(width, height, { timeLimit, dugPercentage: 0.3 });
  return generator.create(dig).getRooms().map(rectangleOf);
}

function uniform(width: number, height: number, dig: Dig): Rectangle[] {
  const generator = new Uniform(width, height, { timeLimit, roomDugPercentage: 0.15 });
  generator.create(dig);
  return generator.getRooms().map(rectangleOf);
}

function rogue(width: number, height: number, dig: Dig): Rectangle[] {
  // The rooms are in a grid of three by three. Larger ones than these push each other off the map.
  const [roomWidth, roomHeight] = [width, height].map((side): [number, number] => {
    const longest = Math.floor(side / 3) - 4;
    return [Math.min(longest, 3 + (longest >> 3)), longest];
  });
  const generator = new Rogue(width, height, { roomWidth, roomHeight });
  // rot.js's own can leave a room cut off, and prints to the console. `digDungeon` joins these rooms instead.
  generator._connectUnconnectedRooms = () => {};
  const { rooms } = generator.create(dig) as unknown as { rooms: Rectangle[][] };
  return rooms.flat();
}

function arena(width: number, height: number, dig: Dig): Rectangle[] {
  new Arena(width, height).create(dig);
  return [{ x: 1, y: 1, width: width - 2, height: height - 2 }];
}

/** A maze needs odd sides, so an even one keeps a thicker wall. */
function maze(make: (width: number, height: number) => { create(dig: Dig): unknown }): Generator {
  return (width, height, dig) => {
    make((width - 1) | 1, (height - 1) | 1).create(dig);
    return [];
  };
}

class LinearDividedMaze extends DividedMaze {
  /** The original takes from the front of the list, which is slow once that is long. */
  override _process(): void {
    for (let part = this._stack.pop(); part; part = this._stack.pop()) this._partitionRoom(part);
  }
}

/** Digs a large map as a grid of smaller ones. */
function inSectors(generate: Generator): Generator {
  const cut = (side: number): [start: number, length: number][] => {
    const length = Math.ceil(side / SECTOR);
    const edge = (index: number): number => Math.floor((side * index) / length);
    return Array.from({ length }, (_, index) => [edge(index), edge(index + 1) - edge(index)]);
  };
  return (mapWidth, mapHeight, dig) =>
    cut(mapHeight).flatMap(([top, height]) =>
      cut(mapWidth).flatMap(([left, width]) => {
        const rooms = generate(width, height, (x, y, rock) => dig(left + x, top + y, rock));
        return rooms.map((room) => ({ ...room, x: left + room.x, y: top + room.y }));
      }),
    );
}

function rectangleOf(room: RotRoom): Rectangle {
  const [x, y] = [room.getLeft(), room.getTop()];
  return { x, y, width: room.getRight() - x + 1, height: room.getBottom() - y + 1 };
}
