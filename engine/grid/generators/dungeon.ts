import type { Random } from "../../sim/random.ts";
import { joinRegions } from "../regions.ts";
import type { Tile, TileMap } from "../tile-map.ts";
import { digCave } from "./cave.ts";
import { KINDS } from "./kinds.ts";
import { type Dungeon, layoutOf } from "./layout.ts";
import { withDice } from "./rot-dice.ts";
import { assertRoom } from "./size.ts";

/** One of rot.js's generators. */
export type DungeonKind =
  "digger" | "uniform" | "rogue" | "arena" | "cave" | "divided maze" | "eller maze" | "icey maze";

/**
 * Refills `map` with one connected dungeon, walled all round, and returns what is in it. The same dice give the same
 * dungeon. The default kind is "digger", which makes rooms and corridors.
 */
export function digDungeon<T extends Tile>(
  map: TileMap<T>,
  random: Random,
  floor: T,
  wall: T,
  { kind = "digger" }: { readonly kind?: DungeonKind } = {},
): Dungeon {
  if (kind === "cave") {
    digCave(map, random, floor, wall);
    return layoutOf(map, floor, []);
  }
  if (!Object.hasOwn(KINDS, kind))
    throw new RangeError(
      `There is no "${kind}" dungeon: choose from cave, ${Object.keys(KINDS).join(", ")}.`,
    );
  const { smallest, generate } = KINDS[kind];
  const { width, height } = map;
  assertRoom(map, "dungeon", smallest);
  const dug = new Uint8Array(width * height);
  const rooms = withDice(random, () =>
    generate(width, height, (x, y, rock) => {
      dug[y * width + x] = Number(!rock);
    }),
  );
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) map.set({ x, y }, dug[y * width + x] ? floor : wall);
  joinRegions(map, floor, { isOpen: (tile) => tile === floor });
  return layoutOf(map, floor, rooms);
}
