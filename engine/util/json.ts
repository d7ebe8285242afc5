// JSON.parse needs up to a hundred times the memory of its text, so a small compressed file can exhaust
// it. JSON that comes from a file is therefore measured first.

const MOST_DEPTH = 1000;
const MOST_CONTAINERS = 3_000_000;
const MOST_VALUES = 16_000_000;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Like `JSON.parse`, but it throws a RangeError, without parsing, for text that is over a limit. */
export function parseJson(text: string): unknown {
  const excess = jsonExcess([text]);
  if (excess) throw new RangeError(`it ${excess}`);
  return JSON.parse(text);
}

/**
 * The limit that these JSON texts exceed when taken together, as in "is nested over 1,000 deep", or
 * undefined. A writer calls it so that it never stores what `parseJson` would refuse.
 */
export function jsonExcess(texts: readonly string[]): string | undefined {
  let containers = 0;
  let commas = 0;
  for (const text of texts) {
    for (let at = 0, depth = 0; at < text.length; at++) {
      switch (text.charCodeAt(at)) {
        case QUOTE:
          at = endOfString(text, at);
          break;
        case OPEN_ARRAY:
        case OPEN_OBJECT:
          if (++depth > MOST_DEPTH) return "is nested over 1,000 deep";
          if (++containers > MOST_CONTAINERS) return "has over 3 million arrays and objects";
          break;
        case CLOSE_ARRAY:
        case CLOSE_OBJECT:
          depth--;
          break;
        case COMMA:
          if (++commas >= MOST_VALUES) return "has over 16 million values";
      }
    }
  }
  return undefined;
}

/** The index of the quote that closes the string which opens at `start`, or the end of the text. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}
