import { type Color, type Key, type Menu, type Screen, Scroller } from "keelson";
import { drawColored, drawLines, isWide, type Line, paragraph, paragraphs } from "../page.ts";
import { ART_COLUMNS } from "./art.ts";

const MENU_COLUMNS = 38;
const LEAST_DETAIL_ROWS = 4;

export interface ShopHeader {
  readonly art: readonly string[];
  readonly color: Color;
  readonly story: string;
  /** Shows the story even when there is little room. */
  readonly alwaysShowStory?: boolean;
}

interface ShopView {
  key(key: Key): boolean;
  draw(page: Screen, top: number, header: ShopHeader, rows: number, detail: readonly Line[]): void;
}

/** Draws a picture with a short story, a menu, and the detail of the selected row. */
export function shopView(menu: Menu): ShopView {
  const scroller = new Scroller();

  /** Page Up and Page Down scroll the detail. Other keys go to the menu, and for those it returns true. */
  function key(key: Key): boolean {
    const paging = key.name.startsWith("page");
    (paging ? scroller : menu).key(key);
    return !paging;
  }

  /** `rows` is the length of the menu, and `detail` describes its selected row. */
  function draw(page: Screen, top: number, header: ShopHeader, rows: number, detail: readonly Line[]): void {
    const { width, height, finger } = page;
    const wide = isWide(page);
    const wanted = rows * (finger?.height ?? 1);
    const y = top + drawHeader(page, top, height - top - wanted - (wide ? 0 : LEAST_DETAIL_ROWS + 2), header);
    const menuRows = Math.min(wanted, height - y - (wide ? 0 : LEAST_DETAIL_ROWS));
    menu.draw(page, 0, y, wide ? MENU_COLUMNS : width, menuRows);
    const gap = Number(height - y - menuRows > LEAST_DETAIL_ROWS + 1);
    const corner = wide ? { x: MENU_COLUMNS + 2, y } : { x: 1, y: y + menuRows + gap };
    const panel = page.panel({ ...corner, width, height });
    const lines = paragraphs(detail, panel.width - 1);
    scroller.draw(panel, lines.length, (panel, top) => drawColored(panel, 0, top, lines));
  }

  return { key, draw };
}

/** Draws as much of the picture and story as fits in `room` rows. Returns the rows taken. */
function drawHeader(
  page: Screen,
  top: number,
  room: number,
  { art, color, story, alwaysShowStory }: ShopHeader,
): number {
  const beside = isWide(page) && room >= art.length + 2;
  const x = beside ? ART_COLUMNS + 2 : 1;
  const lines = paragraph(story, page.width - x - 1);
  if (beside) {
    drawLines(page, 1, top + 1, art, color);
    drawColored(page, x, top + 1 + Math.max(0, (art.length - lines.length) >> 1), lines);
    return art.length + 2;
  }
  if (room < lines.length && !alwaysShowStory) return 0;
  const above = room >= art.length + lines.length + 3 ? art.length + 2 : Number(room >= lines.length + 2);
  if (above > 1) drawLines(page, (page.width - ART_COLUMNS + 2) >> 1, top + 1, art, color);
  drawColored(page, x, top + above, lines);
  return above + lines.length + Number(room > lines.length);
}
