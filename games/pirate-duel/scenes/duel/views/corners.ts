import type { Entity, Screen } from "keelson";
import type { Duel } from "../../../rules/duel.ts";
import { BLACK, GOLD, PALE } from "../../palette.ts";
import { appearanceOf } from "./appearance.ts";

/** Draws the practice badge, `note`, the foe's latest opening moves and, in a crowd, everyone's hit points. */
export function drawCorners(screen: Screen, duel: Duel, viewer: Entity, practice: boolean, note = ""): void {
  drawHitPoints(screen, duel, viewer);
  const badge = screen.text(0, 0, practice ? " PRACTICE " : "", BLACK, GOLD);
  const left = screen.text(badge, 0, note, PALE, BLACK);
  const openers = duel.moves.openers(duel.opponent(viewer));
  if (openers.length === 0) return;
  const brief = ` ${openers.join(" ")} `;
  const full = ` Foe so far:${brief}`;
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
