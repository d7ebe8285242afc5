import {
  armorClass,
  effectiveDexterity,
  hitChance,
  type Key,
  type Menu,
  type Screen,
  Scroller,
  swapRounds,
  wrap,
} from "keelson";
import type { Pirate } from "../content/pirate.ts";
import { WEAPONS } from "../content/weapons.ts";
import { TUMBLE_COST } from "../rules/footwork.ts";
import { burden, fighterOf } from "../rules/pirate-stats.ts";
import { captainRows, drawCaptain, type FoeProfile } from "./foe-profile.ts";
import { describeKit, type Row } from "./kit-menu.ts";
import { drawLines, isWide, nameEnter } from "./page.ts";
import { CYAN, GOLD, GREY, PALE, WHITE } from "./palette.ts";

const MENU_COLUMNS = 34;
const HINT_ROWS = 3;
/** Six rows of traits, a heading and up to four weapons. */
const ODDS_ROWS = 11;

/** A pirate about to meet a captain or a crew. */
export interface Matchup {
  readonly pirate: Pirate;
  readonly wounds?: number;
  readonly captain: FoeProfile;
  readonly foe: Pirate;
  /** Replaces the description of the foe's gear. */
  readonly gear?: string;
  /** Shown above the odds on a small screen, where the page's frame has no room for it. */
  readonly progress?: string;
}

interface KitView {
  key(key: Key): void;
  draw(page: Screen, rows: readonly Row[], matchup: Matchup): void;
}

/** Draws the kit menu, the hint for its selected row, the resulting odds and the foe's profile. */
export function kitView(menu: Menu): KitView {
  const scroller = new Scroller();

  /** Page Up and Page Down scroll the notes. Other keys go to the menu. */
  function key(key: Key): void {
    if (key.name.startsWith("page")) scroller.key(key);
    else menu.key(key);
  }

  function draw(page: Screen, rows: readonly Row[], matchup: Matchup): void {
    const { width, height, finger } = page;
    const { captain, foe } = matchup;
    const hint = nameEnter(page, rows[menu.selected].hint);
    const gear = matchup.gear ?? `HP ${foe.hp}, AC ${armorClass(foe)}: ${describeKit(foe)}`;
    if (!finger && width >= 78 && height >= 22) {
      menu.draw(page, 1, 1, MENU_COLUMNS - 1, ODDS_ROWS);
      drawOdds(page, 37, 1, matchup);
      page.text(2, 12, hint, CYAN);
      const below = page.panel({ x: 2, y: 14, width: width - 3, height });
      scroller.draw(below, captainRows(captain, gear, below.width), (below, top) =>
        drawCaptain(below, 0, top, captain, gear),
      );
      return;
    }
    const tall = finger?.height ?? 1;
    const wide = isWide(page);
    const menuRows = wide
      ? height
      : Math.min(rows.length, Math.max(3, Math.floor((height - HINT_ROWS - ODDS_ROWS) / tall))) * tall;
    const [x, y] = wide ? [MENU_COLUMNS + 1, 0] : [1, menuRows];
    menu.draw(page, 0, 0, wide ? MENU_COLUMNS : width, menuRows);
    drawLines(page, x, y, wrap(hint, width - x), CYAN);
    const notes = page.panel({ x, y: y + HINT_ROWS, width, height });
    const progress = matchup.progress ? [matchup.progress] : [];
    const odds = progress.length + ODDS_ROWS;
    scroller.draw(notes, odds + captainRows(captain, gear, notes.width - 1), (notes, top) => {
      drawLines(notes, 0, top, progress, GOLD);
      drawOdds(notes, 0, top + progress.length, matchup);
      drawCaptain(notes, 0, top + odds, captain, gear);
    });
  }

  return { key, draw };
}

function drawOdds(screen: Screen, left: number, top: number, matchup: Matchup): void {
  const { pirate, wounds, captain, foe } = matchup;
  const ac = armorClass(pirate);
  const dexterity = effectiveDexterity(pirate.dexterity, ac);
  const hp = wounds ? `${pirate.hp - wounds}/${pirate.hp}` : pirate.hp;
  screen.text(
    left,
    top,
    `STR ${pirate.strength}  DEX ${pirate.dexterity}  HP ${hp}  Level ${pirate.level}`,
    WHITE,
  );
  drawLines(screen, left, top + 1, [
    `AC ${ac}, which leaves dexterity ${dexterity}`,
    `Weapon change: ${["instant", "1 round", "2 rounds"][swapRounds(dexterity)]}`,
    `Walking: ${burden(ac) ? `${burden(ac)}% slower` : "full speed"}`,
    `Rowing away: ${5 * dexterity}% a try`,
    `Tumbles: one per ${Math.ceil(TUMBLE_COST / dexterity)} attacks`,
  ]);

  const across = Math.min(21, (screen.width - left + 1) >> 1);
  const column = (x: number, title: string, attacker: Pirate, target: Pirate): void => {
    screen.text(x, top + 6, title, GREY);
    for (const [row, name] of [...new Set(attacker.weapons)].entries()) {
      const chance = hitChance(fighterOf(attacker), WEAPONS[name], armorClass(target));
      const die = ` d${WEAPONS[name].die}`;
      const y = top + 7 + row;
      const after = screen.text(x, y, `${chance}% `, GOLD);
      screen.text(after, y, name.slice(0, across - 5 - die.length) + die, PALE);
    }
  };
  column(left, "You hit", pirate, foe);
  column(left + across, `${captain.nickname} hits`, foe, pirate);
}
