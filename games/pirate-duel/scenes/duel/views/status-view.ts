import {
  type Color,
  clip,
  type Entity,
  gauge,
  type Screen,
  swapRounds,
  TICKS_PER_ROUND,
  TICKS_PER_SECOND,
} from "keelson";
import type { Duel } from "../../../rules/duel.ts";
import { footworkPlugin } from "../../../rules/footwork.ts";
import { DOWN_TICKS, POSTURE_TICKS } from "../../../rules/guard.ts";
import { NAME_CELLS } from "../../../rules/pirate-stats.ts";
import { CYAN, GOLD, GREEN, GREY, PALE, RED, WHITE } from "../../palette.ts";
import { appearanceOf } from "./appearance.ts";
import type { HiddenFoeFilter } from "./hidden-foe-filter.ts";
import { playersOf } from "./sight.ts";

const COLUMN = 40;
const LEAST_COLUMN = 38;

/** The rows that the status takes on a screen this wide. */
export function statusRows(width: number): number {
  return width >= 2 * LEAST_COLUMN ? 3 : 6;
}

/** Draws the viewer and their opponent side by side, or on a narrow screen one above the other. */
export function drawStatus(screen: Screen, duel: Duel, viewer: Entity, foeFilter: HiddenFoeFilter): void {
  const sideBySide = statusRows(screen.width) === 3;
  const column = sideBySide ? Math.min(COLUMN, screen.width >> 1) : COLUMN;
  const left = sideBySide ? (screen.width >> 1) - column : 0;
  const place = (x: number, y: number): Screen =>
    screen.panel({ x: left + x + 1, y, width: column - 1, height: 3 });
  const [first] = playersOf(duel, viewer);
  drawFighter(place(0, 0), duel, first, viewer, foeFilter);
  drawFighter(sideBySide ? place(column, 0) : place(0, 3), duel, duel.opponent(first), viewer, foeFilter);
}

/** Draws one fighter's three rows: health, weapons, and the chance to hit with the current activity. */
function drawFighter(
  screen: Screen,
  duel: Duel,
  fighter: Entity,
  viewer: Entity,
  foeFilter: HiddenFoeFilter,
): void {
  const foe = playersOf(duel, viewer).includes(fighter) ? duel.opponent(fighter) : viewer;
  const { combat } = duel;
  const hp = foeFilter.hp(fighter);
  const maxHp = combat.stats.maxHp[fighter];
  const hidden = foeFilter.hides(fighter);
  const dying = !hidden && duel.dying(fighter);
  screen.text(
    0,
    0,
    clip(duel.roster.pirate(fighter).name, NAME_CELLS),
    appearanceOf(duel, fighter, viewer).color,
  );
  const alarm = dying && hp > 0 ? " LOW!" : " HP";
  screen.text(17, 0, `${gauge(hp / maxHp, 8)} ${hp}/${maxHp}${alarm}`, hidden ? GREY : dying ? RED : GREEN);
  if (hidden) {
    screen.text(0, 1, "out of sight", GREY);
    return;
  }

  const tumbles = duel.world.use(footworkPlugin).tumbles(fighter);
  const footwork = `tumbles ${(Math.floor(10 * tumbles) / 10).toFixed(1)}`;
  const room = screen.width - footwork.length - 2;
  drawWeapons(screen.panel({ x: 0, y: 1, width: room, height: 1 }), duel, fighter);
  screen.text(room + 1, 1, footwork, tumbles >= 1 ? GREEN : GREY);

  const odds = `hit ${combat.chance(fighter, foe)}% d${duel.weapon(fighter).die}`;
  screen.text(0, 2, `${odds.padEnd(11)} AC${combat.armor.ac[fighter]}`, PALE);
  const [doing, left, total, ink] = activityOf(duel, fighter, viewer);
  screen.text(17, 2, total ? `${gauge(1 - left / total, 8)} ${doing}` : doing, ink);
}

/** `[pistol]` is in hand, `>axe<` is being drawn, and `(9s)` is what is left of a reload, or in brief, `*`. */
function drawWeapons(screen: Screen, duel: Duel, fighter: Entity): void {
  const { gear } = duel.combat;
  const label = (item: Entity, brief: boolean): string => {
    const { name } = gear.weapon(item);
    const seconds = Math.ceil(gear.reloadLeft(fighter, item) / TICKS_PER_SECOND);
    const text = (brief ? clip(name, 4) : name) + (gear.loaded(item) ? "" : brief ? "*" : `(${seconds}s)`);
    return item === gear.wanted(fighter) ? `>${text}<` : item === gear.held(fighter) ? `[${text}]` : text;
  };
  const items = gear.carried(fighter);
  const brief = items.map((item) => label(item, false)).join(" ").length > screen.width;
  let column = 0;
  for (const item of items) {
    const ink = item === gear.wanted(fighter) ? GOLD : item === gear.held(fighter) ? WHITE : GREY;
    column = screen.text(column, 0, label(item, brief), ink) + 1;
  }
}

function activityOf(
  duel: Duel,
  fighter: Entity,
  viewer: Entity,
): [doing: string, left: number, total: number, ink: Color] {
  const { combat } = duel;
  const left = duel.stanceLeft(fighter);
  const weapon = duel.weapon(fighter);
  const stance = duel.shownStance(fighter, viewer);
  if (duel.world.over) return ["", 0, 0, GREY];
  if (stance === "open" && duel.guard.down(fighter)) return ["down", left, DOWN_TICKS, GOLD];
  switch (stance) {
    case "winding":
      return ["swinging", left, duel.moves.ticks(fighter), RED];
    case "feinting":
    case "aiming":
    case "shoving":
      return [stance, left, duel.moves.ticks(fighter), RED];
    case "parrying":
      return [stance, left, POSTURE_TICKS[duel.guard.staggered(fighter) ? "staggered" : stance], CYAN];
    case "recovering":
      return ["off guard", left, POSTURE_TICKS[stance], GOLD];
    case "staggered":
    case "open":
      return [stance, left, POSTURE_TICKS[stance], GOLD];
    case "swapping":
      return [stance, left, swapRounds(combat.stats.dexterity[fighter]) * TICKS_PER_ROUND, GOLD];
    case "fleeing":
    case "yielding":
      return [stance, left, TICKS_PER_ROUND, GOLD];
    case "ready": {
      const reload = combat.gear.reloadLeft(fighter, combat.gear.held(fighter));
      if (reload > 0) return ["reloading", reload, (weapon.reloadRounds ?? 0) * TICKS_PER_ROUND, GOLD];
      const round = combat.roundLeft(fighter);
      return round > 0 ? ["next blow", round, TICKS_PER_ROUND, GREY] : ["READY", 0, 0, GREEN];
    }
  }
}
