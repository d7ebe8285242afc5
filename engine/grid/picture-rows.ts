/** The characters of each row of a picture of a map. See `TileMap.parse`. */
export function pictureRows(picture: string, spaceIsTile: boolean): string[][] {
  let lines = picture.replace(/^\uFEFF/, "").split(/\r?\n/);
  if (!spaceIsTile) return lines.map((line) => [...line.trim()]).filter((row) => row.length > 0);
  if (lines[0] === "") {
    const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((start) => start >= 0));
    lines = lines.map((line) => line.slice(indent).trimEnd());
  }
  const rows = lines
    .slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1)
    .map((line) => [...line]);
  // Editors strip the spaces at the end of a line.
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ..." ".repeat(width - row.length)]);
}
