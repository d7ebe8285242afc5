// The parts of Tiled's JSON format that are read.

import * as v from "valibot";
import { whole } from "../util/limits.ts";

const FARTHEST = 1e9;

const text = v.optional(v.string(), "");
const pixels = v.optional(v.pipe(v.number(), v.minValue(-FARTHEST), v.maxValue(FARTHEST)), 0);
/** Encoded text, or an array whose numbers are checked as it is decoded. */
const data = v.custom<string | unknown[]>((input) => typeof input === "string" || Array.isArray(input));
const corners = v.optional(v.array(v.object({ x: pixels, y: pixels })));

const TiledObject = v.object({
  id: v.optional(whole(0), 0),
  name: text,
  type: text,
  /** Tiled 1.9 saves the type under this name. */
  class: text,
  template: v.optional(v.string()),
  gid: v.optional(whole(0, 0xffffffff), 0),
  ...{ x: pixels, y: pixels, width: pixels, height: pixels, rotation: pixels },
  polygon: corners,
  polyline: corners,
  properties: v.optional(v.array(v.object({ name: v.string(), type: text, value: v.unknown() })), []),
});
export type TiledObject = v.InferOutput<typeof TiledObject>;

const coordinate = whole(-FARTHEST, FARTHEST);
const Chunk = v.object({ x: coordinate, y: coordinate, width: whole(1), height: whole(1), data });
export type Chunk = v.InferOutput<typeof Chunk>;

const layerEntries = {
  type: v.string(),
  name: text,
  encoding: text,
  compression: text,
  data: v.optional(data),
  chunks: v.optional(v.array(Chunk), []),
  objects: v.optional(v.array(TiledObject), []),
};
export type Layer = v.InferOutput<v.ObjectSchema<typeof layerEntries, undefined>> & { layers: Layer[] };
const Layer: v.GenericSchema<unknown, Layer> = v.object({
  ...layerEntries,
  layers: v.optional(v.array(v.lazy(() => Layer)), []),
});

export const TiledMap = v.config(
  v.object({
    orientation: v.string(),
    infinite: v.optional(v.boolean(), false),
    ...{ width: whole(0), height: whole(0), tilewidth: whole(1), tileheight: whole(1) },
    layers: v.array(Layer),
  }),
  {
    abortEarly: true,
    message: ({ input, received }) => (input === undefined ? "missing" : `cannot be ${received}`),
  },
);
export type TiledMap = v.InferOutput<typeof TiledMap>;
