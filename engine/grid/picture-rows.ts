/** The characters of each row of a picture of a map. See `TileMap.parse`. */
export function pictureRows(picture: string, spaceIsTile: boolean): string[][] {
  const lines = picture.replace(/^\uFEFF/, "").split(/\r?\n/);
  const trimmed = lines.map((line) => [...line.trim()]).filter((row) => row.length > 0);
  if (!spaceIsTile) return trimmed;
  const indented = lines[0] === "";
  const isDrawn = (line: string): boolean => (indented ? line.trim() : line) !== "";
  const drawn = lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
  // If the rows line up only without the spaces around them, those are not part of the map.
  if (linesUp(trimmed) && !linesUp(drawn.map((line) => [...line]))) return trimmed;
  const indent = drawn.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  const rows = drawn.map((line) => [...(indented ? line.slice(indent).trimEnd() : line)]);
  // Editors strip the spaces at the end of a line.
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return rows.map((row) => [...row, ..." ".repeat(width - row.length)]);
}

function linesUp(rows: readonly string[][]): boolean {
  return rows.every((row) => row.length === rows[0].length);
}
