import { type App, clip, type Scene, wrap } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { NAME_CELLS } from "../../duel/pirate.ts";
import { legendId } from "../../voyage/legends.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { describeFate } from "../../voyage/summary.ts";
import { drawLines, readingPage } from "../page.ts";
import { GOLD, GREY, PALE } from "../palette.ts";

const ROWS = 18;
const HEADINGS = ["", "Name", "Lv", "Score", "Won", "Fate", "Rank", "Seed"];
/** Where each of those goes: a narrow page gives an entry three rows. */
const WIDE = { columns: [0, 5, 22, 25, 31, 35, 57, 64], rowOf: [0, 0, 0, 0, 0, 0, 0, 0] };
const NARROW = { columns: [0, 5, 23, 28, 5, 13, 5, 17], rowOf: [0, 0, 0, 0, 1, 1, 2, 2] };

/** The best voyages. The latest is marked, and takes the last row if it ranks below that. */
export function hallScene(app: App, logbook: Logbook): Scene {
  logbook.refresh();
  return readingPage(app, "Hall of fame", (width) => {
    const { columns, rowOf } = width >= 78 ? WIDE : NARROW;
    const tall = 1 + Math.max(...rowOf);
    const ranked = logbook.legends.toSorted((a, b) => b.score - a.score);
    const entries = ranked.flatMap((legend, index) => {
      const latest = logbook.voyage && legend.id === legendId(logbook.voyage);
      if (index >= ROWS && !latest) return [];
      const { name, level, score, beaten, seed, slow, daily } = legend;
      const place = `${latest ? ">" : " "}${index + 1}`;
      const cells = [
        place,
        clip(name, NAME_CELLS),
        level,
        score,
        `${beaten}/${CAPTAINS.length}`,
        describeFate(legend),
        `${tall > 1 ? "rank " : ""}${legend.rank}${slow ? " slow" : ""}`,
        tall > 1
          ? clip(daily ? seed : `seed ${seed}`, 20)
          : clip(daily ? seed.replace(/-\d+-/, " ") : seed, 13),
      ];
      return { cells, color: latest ? GOLD : PALE };
    });
    const table = [{ cells: tall > 1 ? HEADINGS.slice(0, -2) : HEADINGS, color: GREY }, ...entries];
    return [
      1 + tall * table.length,
      (screen, top) => {
        if (entries.length === 0) {
          drawLines(screen, 2, 1, wrap("Nobody yet. Sail a voyage, and be the first.", width - 4));
          return;
        }
        for (const [index, { cells, color }] of table.entries()) {
          for (const [column, cell] of cells.entries())
            screen.text(columns[column], top + 1 + tall * index + rowOf[column], String(cell), color);
        }
      },
    ];
  });
}
