import { eastAsianWidth } from "get-east-asian-width";

const ASCII = /^[ -~]*$/;
/** Controls, line breaks, lone surrogates, and marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** A cluster that starts like this takes no cell of its own. */
const BASELESS = /^[\p{Mn}\p{Me}\p{Cf}]/u;
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;
/** Longer than any real cluster, family emoji included. */
const LONGEST_GLYPH = 24;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader would call characters. Anything a terminal might obey becomes "?". */
export function glyphs(text: string): string[] {
  if (ASCII.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text.replace(UNSAFE, "?")), ({ segment }) =>
    BASELESS.test(segment) || segment.length > LONGEST_GLYPH ? "?" : segment,
  );
}

export function glyphWidth(glyph: string): number {
  const code = glyph.codePointAt(0) ?? 0;
  if (code < 0x80 && glyph.length === 1) return 1;
  return EMOJI.test(glyph) ? 2 : eastAsianWidth(code);
}

/** `text` with control characters replaced, safe to print in a terminal. */
export function plainText(text: string): string {
  return text.replace(UNSAFE, "?");
}

/** How many cells `text` takes: most East Asian characters and emoji take two. */
export function textWidth(text: string): number {
  return ASCII.test(text) ? text.length : glyphs(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

/** As much of `text` as fits in `width` cells. */
export function clip(text: string, width: number): string {
  let used = 0;
  return glyphs(text)
    .filter((glyph) => {
      used += glyphWidth(glyph);
      return used <= width;
    })
    .join("");
}

/** Breaks `text` into lines of at most `width` cells, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    if (line && textWidth(line) + 1 + textWidth(word) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = "";
    for (const glyph of glyphs(word)) {
      if (line && textWidth(line) + glyphWidth(glyph) > width) {
        lines.push(line);
        line = "";
      }
      line += glyph;
    }
  }
  return [...lines, line];
}
