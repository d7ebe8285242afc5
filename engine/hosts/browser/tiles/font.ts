import type { Size } from "../../../screen/screen.ts";

/** The glyphs in each row and column of a font. */
export const FONT_SIDE = 16;
const SPACE = 32;

const CODE_PAGE_437 = [
  "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼",
  String.fromCharCode(...Array.from({ length: 95 }, (_, index) => SPACE + index)),
  "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»",
  "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
  "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0",
].join("");

/** A bitmap font, as white glyphs on a transparent background. */
export interface Font {
  readonly pixels: ImageData;
  /** Of one glyph, in pixels. */
  readonly size: Size;
  /** The place of each glyph that is not blank in the image. */
  readonly codes: ReadonlyMap<string, number>;
}

/** Converts `pixels` in place. The colour of the space is the background, and brighter pixels are more opaque. */
export function readFont(pixels: ImageData): Font {
  const { width, height, data } = pixels;
  if (width % FONT_SIDE !== 0 || height % FONT_SIDE !== 0)
    throw new Error(`The font is ${width}x${height} pixels, which does not divide into 16x16 glyphs.`);
  const size = { width: width / FONT_SIDE, height: height / FONT_SIDE };
  const colors = new Uint32Array(data.buffer);
  const background = colors[(SPACE / FONT_SIDE) * size.height * width];
  const ink = colors.map((color, at) =>
    color === background ? 0 : Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]) * data[4 * at + 3],
  );
  const brightest = ink.reduce((most, value) => Math.max(most, value));
  if (brightest === 0) throw new Error("The font has no glyphs that are light in colour.");
  const codes = new Map<string, number>();
  data.fill(255);
  ink.forEach((value, at) => {
    data[4 * at + 3] = (255 * value) / brightest;
    if (value === 0) return;
    const code = Math.floor(at / width / size.height) * FONT_SIDE + Math.floor((at % width) / size.width);
    codes.set(CODE_PAGE_437[code], code);
  });
  return { pixels, size, codes };
}
