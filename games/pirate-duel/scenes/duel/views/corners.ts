import type { Entity, Screen } from "keelson";
import type { Duel } from "../../../duel/duel.ts";
import { BLACK, GOLD, PALE } from "../../palette.ts";

/** The deck's top corners: whether this is practice, and the foe's latest openers, from which to guess the next. */
export function drawCorners(screen: Screen, duel: Duel, viewer: Entity, practice: boolean): void {
  const left = screen.text(0, 0, practice ? " PRACTICE " : "", BLACK, GOLD);
  const openers = duel.gambits.openers(duel.opponent(viewer));
  if (openers.length === 0) return;
  const brief = ` ${openers.join(" ")} `;
  const full = ` Foe so far:${brief}`;
  const text = left + full.length > screen.width ? brief : full;
  screen.text(screen.width - text.length, 0, text, PALE, BLACK);
}
