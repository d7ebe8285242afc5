import { box, type Entity, type Screen, wrap } from "keelson";
import { SIGNS } from "../../../content/signs.ts";
import type { Duel } from "../../../rules/duel.ts";
import type { FoeSummary } from "../../foe-profile.ts";
import { describeKit } from "../../kit-menu.ts";
import { drawLines } from "../../page.ts";
import { GOLD, GREY, PALE } from "../../palette.ts";

const KEY = [
  [SIGNS.blow[0], "a blow is coming here"],
  [SIGNS.blow[1], "it is about to land"],
  [SIGNS.shot[0], "a gun is aimed"],
  [SIGNS.shot[1], "it is about to fire"],
  [SIGNS.blast, "a blast is coming here"],
  [SIGNS.lastSeen, "last seen here"],
  [SIGNS.rum, "rum, which heals"],
];

/** Draws the foe's portrait and description, and a key to the signs on deck. */
export function drawSidebar(screen: Screen, duel: Duel, viewer: Entity, captain: FoeSummary): void {
  const { width, height } = screen;
  const foe = duel.opponent(viewer);
  const pirate = duel.roster.pirate(foe);
  const kit = wrap(`Level ${pirate.level}: ${describeKit(pirate)}`, width - 4);
  const rumor = wrap(captain.rumor, width - 4);
  box(screen, { x: 0, y: 0, width, height }, captain.name);
  const inside = screen.panel({ x: 2, y: 2, width: width - 4, height: height - 3 });
  drawLines(inside, 6, 0, captain.portrait, duel.roster.stands(foe) ? captain.color : GREY);
  drawLines(inside, 0, 8, kit, GREY);
  drawLines(inside, 0, 9 + kit.length, rumor);
  const top = 10 + kit.length + rumor.length;
  if (top + KEY.length > inside.height) return;
  for (const [row, [sign, meaning]] of KEY.entries()) {
    inside.text(0, top + row, sign, GOLD);
    inside.text(4, top + row, meaning, PALE);
  }
}
