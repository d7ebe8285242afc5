import { eastAsianWidth } from "get-east-asian-width";

const ASCII = /^[ -~]*$/;
/** Controls, line breaks, lone surrogates, and marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** A cluster that starts like this takes no cell of its own. */
const BASELESS = /^[\p{Mn}\p{Me}\p{Cf}]/u;
/** Combining marks, and the vowels and finals that join a Hangul syllable. */
const WIDTHLESS = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11FF\uD7B0-\uD7FF]/u;
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;
/** Longer than any real cluster, family emoji included. */
const LONGEST_GLYPH = 24;

/** Node 20's segmenter copies its whole input for each cluster, so it gets this much at a time. */
const WINDOW = 128;

let segmenter: Intl.Segmenter | undefined;

export function isAscii(text: string): boolean {
  return ASCII.test(text);
}

/** Splits text into what a reader would call characters. Anything a terminal might obey becomes "?". */
export function glyphs(text: string): string[] {
  return ASCII.test(text) ? text.split("") : [...segmented(text)];
}

/** Like `glyphs`, for a reader that may stop early. */
export function eachGlyph(text: string): Iterable<string> {
  return ASCII.test(text) ? text : segmented(text);
}

function* segmented(text: string): Generator<string> {
  segmenter ??= new Intl.Segmenter("en");
  for (let at = 0, size = WINDOW; at < text.length; ) {
    const from = at;
    // Never between the halves of a surrogate pair.
    const end = from + size + Number((text.codePointAt(from + size - 1) ?? 0) > 0xffff);
    for (const { segment } of segmenter.segment(plainText(text.slice(from, end)))) {
      // The window's last cluster may go on beyond it.
      if (at + segment.length === end && end < text.length) break;
      at += segment.length;
      yield BASELESS.test(segment) || segment.length > LONGEST_GLYPH ? "?" : segment;
      if (size > WINDOW) break;
    }
    size = at === from ? 2 * size : WINDOW;
  }
}

/** The width as a terminal counts it: each spacing part of ｶﾞ or कि has its own cell. */
export function glyphWidth(glyph: string): number {
  if (glyph.length === 1 && glyph < "\x80") return 1;
  if (EMOJI.test(glyph)) return 2;
  let width = 0;
  for (const part of glyph) if (!WIDTHLESS.test(part)) width += eastAsianWidth(part.codePointAt(0) ?? 0);
  return Math.max(1, width);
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
  let kept = "";
  for (const glyph of eachGlyph(text)) {
    used += glyphWidth(glyph);
    if (!(used <= width)) break;
    kept += glyph;
  }
  return kept;
}

/** Breaks `text` into lines of at most `width` cells, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  const endLine = (): void => {
    if (line) lines.push(line);
    line = "";
    used = 0;
  };
  for (const word of text.split(" ")) {
    const longer = used + 1 + textWidth(word);
    if (line && longer <= width) {
      line += ` ${word}`;
      used = longer;
      continue;
    }
    endLine();
    for (const glyph of glyphs(word)) {
      if (used + glyphWidth(glyph) > width) endLine();
      line += glyph;
      used += glyphWidth(glyph);
    }
  }
  return [...lines, line];
}
