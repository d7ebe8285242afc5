import { type App, clip, Menu, type MenuItem, type Scene, textWidth, wrap } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { NAME_CELLS } from "../../rules/pirate-stats.ts";
import { type HallEntry, hallEntryOf, isFromOtherRules } from "../../voyage/hall-of-fame.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { describeFate } from "../../voyage/summary.ts";
import { drawLines, pageScene } from "../page.ts";
import { GREY, RED } from "../palette.ts";
import { finaleScene } from "./finale.ts";

const HEADINGS = ["", "Name", "Lv", "Score", "Won", "Fate", "Rank", "Seed"];
/** A narrow page shows as many of these columns as fit. */
const WIDTHS = [5, NAME_CELLS + 1, 3, 6, 4, 22, 7, 11];

/** Lists finished voyages by score, with the latest marked and selected. Each row opens a summary. */
export function hallScene(app: App, saves: SaveSet): Scene {
  saves.refresh();
  const ranked = saves.hallEntries.toSorted((a, b) => b.score - a.score);
  const { progress } = saves.voyage;
  const latest = ranked.findIndex(({ id }) => progress && id === hallEntryOf(progress)?.id);
  const back = (): void => app.pop();
  let [width, rows]: [number, MenuItem[]] = [0, []];
  const layOut = (room: number): void => {
    width = room;
    rows = ranked.map((entry, index) => ({
      label: tableRow(
        [
          `${index + 1}${index === latest ? "*" : ""}${isFromOtherRules(entry) ? "~" : ""}`,
          ...cellsOf(entry),
        ],
        width,
      ),
      press: () => app.push(finaleScene(app, saves.settings, entry, [], back)),
    }));
  };
  layOut(Infinity);
  const menu = new Menu(app, () => rows);
  menu.selected = Math.max(0, latest);
  return pageScene(app, {
    title: "Hall of fame",
    hint: ranked.length > 0 ? "Enter shows the summary" : "",
    key: (key) => (key.name === "q" ? back() : menu.key(key)),
    draw(page) {
      const { readable, damaged, trouble } = saves.hall;
      const advice = damaged ? " Saves, on the title screen, can set it aside." : "";
      const warning = readable ? [] : wrap(`${trouble}${advice}`, page.width - 4);
      drawLines(page, 2, 1, warning, RED);
      if (rows.length === 0) {
        if (readable)
          drawLines(page, 2, 1, wrap("Nobody yet. Sail a voyage, and be the first.", page.width - 4));
        return;
      }
      if (width !== page.width - 3) layOut(page.width - 3);
      const top = readable ? 0 : warning.length + 2;
      page.text(2, top, tableRow(HEADINGS, width), GREY);
      const footnote = ranked.some(isFromOtherRules) ? ["~ Sailed under other rules."] : [];
      menu.draw(page, 0, top + 1, page.width, page.height - top - 1 - footnote.length);
      drawLines(page, 2, page.height - 1, footnote, GREY);
    },
  });
}

function cellsOf(entry: HallEntry): (string | number)[] {
  const { name, level, score, beaten, rank, slow, daily, seed } = entry;
  const origin = daily ? seed.replace(/-\d+-/, " ") : seed;
  const won = `${beaten}/${CAPTAINS.length}`;
  return [name, level, score, won, describeFate(entry), `${rank}${slow ? " slow" : ""}`, origin];
}

function tableRow(cells: readonly (string | number)[], room: number): string {
  let row = "";
  for (const [column, width] of WIDTHS.entries()) {
    if (textWidth(row) + width > room) break;
    const text = clip(String(cells[column]), width);
    row += text + " ".repeat(width - textWidth(text));
  }
  return row;
}
