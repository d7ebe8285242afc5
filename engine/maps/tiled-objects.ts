// Turns an object of a Tiled map, which is measured in pixels, into one that is measured in cells.

import type { Point } from "../grid/direction.ts";
import type { MapObject } from "./map-file.ts";
import { WITHOUT_FLIPS } from "./tiled-data.ts";
import type { TiledMap, TiledObject } from "./tiled-schema.ts";

/** `origin` is the cell of the file that becomes 0,0. */
export function objectInCells(object: TiledObject, layer: string, map: TiledMap, origin: Point): MapObject {
  const { id, name, template, gid, properties } = object;
  if (template !== undefined) {
    const advice = "In Tiled, select it and choose Detach, or export the map with Detach templates on";
    throw new Error(`object ${id} depends on the template file "${template}". ${advice}`);
  }
  const shape = object.polygon ?? object.polyline;
  // Old versions leave out the size of a tile object.
  const size = gid ? { width: object.width || map.tilewidth, height: object.height || map.tileheight } : {};
  const corners = cornersOf({ ...object, ...size }, shape).map(({ x, y }) => ({
    x: x / map.tilewidth - origin.x,
    y: y / map.tileheight - origin.y,
  }));
  const points = shape ? corners.map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) })) : [];
  // A polygon covers the whole of each cell that it has a corner in.
  const outline =
    points.length > 0
      ? points.flatMap(({ x, y }) => [
          { x, y },
          { x: x + 1, y: y + 1 },
        ])
      : corners;
  const [x, width] = cellsAcross(outline.map(({ x }) => x));
  const [y, height] = cellsAcross(outline.map(({ y }) => y));
  return {
    ...{ id, name, type: object.type || object.class, layer, x, y, width, height },
    tile: gid & WITHOUT_FLIPS,
    points,
    properties: Object.fromEntries(properties.map((property) => [property.name, propertyValue(property)])),
  };
}

/** In pixels of the map, after rotation. A tile object stands on its position, and others hang from it. */
function cornersOf({ x, y, width, height, gid, rotation }: TiledObject, shape?: readonly Point[]): Point[] {
  const box = [0, width].flatMap((x) => [0, gid ? -height : height].map((y) => ({ x, y })));
  // Rounded, so that a right angle is exact, and every JavaScript engine agrees.
  const [sin, cos] = [Math.sin, Math.cos].map(
    (wave) => Math.round(wave((rotation * Math.PI) / 180) * 1e6) / 1e6,
  );
  return (shape?.length ? shape : box).map((at) => ({
    x: x + at.x * cos - at.y * sin,
    y: y + at.x * sin + at.y * cos,
  }));
}

/** The run of whole cells that best fits these positions. It has at least the cell at their middle. */
function cellsAcross(positions: readonly number[]): [first: number, count: number] {
  const [least, most] = [Math.min, Math.max].map((pick) => positions.reduce((a, b) => pick(a, b)));
  const count = Math.max(1, Math.round(most - least));
  return [Math.floor((least + most - count + 1) / 2), count];
}

/** In JSON, each item of a list has its own type and value. */
function propertyValue(property: unknown): unknown {
  const { type, value } = Object(property) as { type?: unknown; value?: unknown };
  return type === "list" && Array.isArray(value) ? value.map(propertyValue) : value;
}
