import type { Size } from "../../../screen/screen.ts";
import type { SpriteSet } from "../../../screen/sprite-layer.ts";
import { FONT_SIDE, type Font, readFont } from "./font.ts";
import type { BrowserOptions, TileSheet } from "./options.ts";

/** The slices of the font come first, and then those of the sprites. */
const FONT_SLICES = FONT_SIDE * FONT_SIDE;

/** The part of an image that fills one cell. It may begin or end in the middle of a pixel. */
interface Slice extends Size {
  readonly pixels: ImageData;
  readonly x: number;
  readonly y: number;
}

/** A game's sprites and font, cut into numbered slices. */
export interface Tileset {
  /** The smallest cell in which every pixel of every slice is whole. Cells on screen are multiples of it. */
  readonly cell: Size;
  readonly slices: readonly Slice[];
  /** The slice of each glyph that the font has. */
  readonly glyphs: ReadonlyMap<string, number>;
  readonly sprites: SpriteSet | undefined;
}

/** Throws an error that tells the developer what is wrong with an image or its description. */
export async function loadTileset({ tiles, font: fontImage }: BrowserOptions): Promise<Tileset> {
  const font = fontImage === undefined ? undefined : readFont(await decode(fontImage, "font"));
  const slices: Slice[] = [];
  const glyphs = font?.codes ?? new Map<string, number>();
  for (let code = 0; font && code < FONT_SLICES; code++) {
    const { pixels, size } = font;
    const [column, row] = [code % FONT_SIDE, Math.floor(code / FONT_SIDE)];
    slices.push({ pixels, ...size, x: column * size.width, y: row * size.height });
  }
  if (!tiles) return { cell: (font as Font).size, slices, glyphs, sprites: undefined };

  const pixels = await decode(tiles.image, "tile sheet");
  const size = spriteSize(tiles, pixels);
  const { cell, columns } = font ? cellWithFont(size, font.size) : cellWithText(size);
  const [across, down] = [pixels.width / size.width, pixels.height / size.height];
  const firstSlices = new Map<string, number>();
  for (const [name, place] of Object.entries(tiles.sprites)) {
    const [column, row] = Array.isArray(place) ? place : [-1, -1];
    if (!(isBelow(column, across) && isBelow(row, down))) {
      const range = `[0,0] to [${across - 1},${down - 1}]`;
      throw new Error(`The sprite "${name}" is at ${JSON.stringify(place)}, but the sheet has ${range}.`);
    }
    firstSlices.set(name, slices.length);
    const width = size.width / columns;
    for (let part = 0; part < columns; part++)
      slices.push({ pixels, ...size, width, x: column * size.width + part * width, y: row * size.height });
  }
  return { cell, slices, glyphs, sprites: { width: columns, slices: firstSlices } };
}

async function decode(file: Uint8Array, what: string): Promise<ImageData> {
  if (!(file instanceof Uint8Array))
    throw new Error(`The ${what} must be the bytes of a file: import it with { type: "bytes" }.`);
  const image = await createImageBitmap(new Blob([file.slice()]), { colorSpaceConversion: "none" }).catch(
    () => Promise.reject(new Error(`The ${what} is not an image that this browser can read.`)),
  );
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

function spriteSize({ size }: TileSheet, image: Size): Size {
  const { width, height } = typeof size === "object" ? size : { width: size, height: size };
  const divides = (part: number, whole: number): boolean => isBelow(part - 1, whole) && whole % part === 0;
  if (divides(width, image.width) && divides(height, image.height)) return { width, height };
  throw new Error(
    `The tile sheet is ${named(image)} pixels, which does not divide into sprites of ${named({ width, height })}.`,
  );
}

/** A sprite covers as many columns as leave a cell about twice as tall as it is wide. */
function cellWithText({ width, height }: Size): { cell: Size; columns: number } {
  const columns = Math.max(1, Math.round((2 * width) / height));
  const scale = width % columns === 0 ? 1 : columns;
  return { cell: { width: (scale * width) / columns, height: scale * height }, columns };
}

/** A cell has the shape of a glyph, and is as tall as the taller of a glyph and a sprite. */
function cellWithFont(sprite: Size, glyph: Size): { cell: Size; columns: number } {
  const height = Math.max(sprite.height, glyph.height);
  const [spriteScale, glyphScale] = [height / sprite.height, height / glyph.height];
  const cell = { width: glyphScale * glyph.width, height };
  const columns = (spriteScale * sprite.width) / cell.width;
  if ([spriteScale, glyphScale, columns].every(Number.isInteger)) return { cell, columns };
  throw new Error(`Sprites of ${named(sprite)} pixels do not line up with glyphs of ${named(glyph)}.`);
}

const isBelow = (index: number, count: number): boolean =>
  Number.isInteger(index) && index >= 0 && index < count;
const named = ({ width, height }: Size): string => `${width}x${height}`;
