/** The most characters or bytes in a map file. */
const MOST_FILE_LENGTH = 10_000_000;
/** The most cells in all of a map's layers together. */
export const MOST_CELLS = 4_000_000;
const MOST_PARTS = 200_000;
export const TOO_MANY_CELLS = "it is too large, with over 4 million cells in all its layers";

export function checkLength({ length }: string | Uint8Array): void {
  if (length > MOST_FILE_LENGTH) throw new Error("the file is too large, at over 10 MB");
}

export function checkCells(cells: number): void {
  if (cells > MOST_CELLS) throw new Error(TOO_MANY_CELLS);
}

/** Counts the tags of XML with its polygons' points, or the objects of JSON, since each is slow to read. */
export function checkParts(text: string): void {
  const points = text.match(/points\s*=\s*(?:"[^"]*"|'[^']*')/g)?.join("") ?? "";
  const count = (within: string, others: RegExp): number => within.replace(others, "").length;
  if (count(text, /[^<{]+/g) + count(points, /[^,]+/g) > MOST_PARTS)
    throw new Error("it is too large, with over 200,000 objects, properties, points and tags");
}
