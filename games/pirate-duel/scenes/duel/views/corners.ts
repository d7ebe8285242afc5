import type { Entity, Screen } from "keelson";
import type { Duel } from "../../../rules/duel.ts";
import { intentOf, type Tally, tellOf } from "../../../rules/mind/tells.ts";
import { captainOf } from "../../../rules/talk/talk.ts";
import { BLACK, GOLD, PALE } from "../../palette.ts";
import { appearanceOf } from "./appearance.ts";
import { drawGoalBar } from "./deck/goal-view.ts";

/** Draws the practice badge, `note`, the goal or what has been seen of the foe's guesses and, in a crowd, everyone's hit points. */
export function drawCorners(screen: Screen, duel: Duel, viewer: Entity, practice: boolean, note = ""): void {
  drawHitPoints(screen, duel, viewer);
  const badge = screen.text(0, 0, practice ? " PRACTICE " : "", BLACK, GOLD);
  const left = screen.text(badge, 0, note, PALE, BLACK);
  const foe = duel.opponent(viewer);
  const showing = duel.sees(viewer, foe) ? tellOf(duel, foe)?.tell : undefined;
  if (duel.roster.isCrew(foe)) drawGoalBar(screen, duel, viewer);
  else if (captainOf(duel, foe)) drawTallies(screen, intentOf(duel, foe)?.tallies ?? [], showing, left);
  else drawOpeners(screen, duel.moves.openers(foe), left);
}

/** What each of a captain's tells has meant, as in "hums: straight 3, sly 1". A narrow screen has only the one showing. */
function drawTallies(screen: Screen, all: readonly Tally[], showing: string | undefined, left: number): void {
  if (!all.some(({ straight, sly }) => straight + sly > 0)) return;
  const describe = (tallies: readonly Tally[]): string =>
    tallies.map(({ tell, straight, sly }) => ` ${tell}: straight ${straight}, sly ${sly} `).join("|");
  drawTopRight(screen, left, describe(all), describe(all.filter(({ tell }) => tell === showing)));
}

function drawOpeners(screen: Screen, openers: readonly string[], left: number): void {
  if (openers.length === 0) return;
  const brief = ` ${openers.join(" ")} `;
  drawTopRight(screen, left, ` Foe so far:${brief}`, brief);
}

/** Draws `full` if it fits to the right of column `left`, or else `brief`. */
function drawTopRight(screen: Screen, left: number, full: string, brief: string): void {
  const text = left + full.length > screen.width ? brief : full;
  screen.text(screen.width - text.length, 0, text, PALE, BLACK);
}

function drawHitPoints(screen: Screen, duel: Duel, viewer: Entity): void {
  const { roster, combat } = duel;
  if (roster.everyone().length <= 2) return;
  let x = screen.width;
  for (const fighter of roster.standing().toReversed()) {
    if (fighter === viewer) continue;
    const { glyph, color } = appearanceOf(duel, fighter, viewer);
    const text = ` ${glyph}:${combat.stats.hp[fighter]} `;
    x -= text.length;
    screen.text(x, screen.height - 1, text, color, BLACK);
  }
}
