import { type App, clip, type Scene } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { NAME_CELLS } from "../../duel/pirate.ts";
import { type Legend, legendId } from "../../voyage/legends.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { readingPage } from "../page.ts";
import { GOLD, GREY, PALE } from "../palette.ts";

const ROWS = 18;
const COLUMNS = [2, 7, 24, 28, 34, 41, 64];

/** The best voyages. The latest is marked, and takes the last row if it ranks below that. */
export function hallScene(app: App, logbook: Logbook): Scene {
  logbook.refresh();
  return readingPage(app, "Hall of fame", (screen) => {
    const row = (y: number, cells: readonly (string | number)[], color: number): void => {
      for (const [column, cell] of cells.entries()) screen.text(COLUMNS[column], y, String(cell), color);
    };
    const ranked = logbook.legends.toSorted((a, b) => b.score - a.score);
    if (ranked.length === 0) screen.center(11, "Nobody yet. Sail a voyage, and be the first.");
    else row(2, ["", "Name", "Lv", "Score", "Beaten", "Fate", "Seed"], GREY);
    for (const [rank, legend] of ranked.entries()) {
      const latest = logbook.voyage && legend.id === legendId(logbook.voyage);
      if (rank >= ROWS && !latest) continue;
      const { name, level, score, beaten, seed } = legend;
      const place = `${latest ? ">" : " "}${rank + 1}`;
      const cells = [
        place,
        clip(name, NAME_CELLS),
        level,
        score,
        `${beaten} of ${CAPTAINS.length}`,
        fateText(legend),
        clip(seed, 14),
      ];
      row(3 + Math.min(rank, ROWS), cells, latest ? GOLD : PALE);
    }
  });
}

function fateText({ fate, beaten }: Legend): string {
  const foe = CAPTAINS[beaten]?.nickname;
  return !foe || fate === "victory"
    ? "ruled the seas"
    : `${fate === "death" ? "slain by" : "yielded to"} ${foe}`;
}
