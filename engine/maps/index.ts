export { type MapFile, type MapLayer, type MapObject, toTileMap } from "./map-file.ts";
export { readRexPaint } from "./rexpaint.ts";
export { readTiled } from "./tiled.ts";
