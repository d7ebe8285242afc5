import { type Menu, type Screen, wrap } from "keelson";
import type { Captain } from "../../content/captains.ts";
import { captainRows, drawCaptain } from "../foe-profile.ts";
import { describeKit } from "../kit-menu.ts";
import { centered, drawBanner, drawLines, isWide, nameEnter } from "../page.ts";
import { AMBER, GOLD, GREY } from "../palette.ts";
import { drawSea } from "../sea.ts";

const PIRATE = `\
###  ###  ###    ##  ##### ####
#  #  #   #  #  #  #   #   #
###   #   ###   ####   #   ###
#     #   # #   #  #   #   #
#    ###  #  #  #  #   #   ####`;

const DUEL = `\
###   #  #  ####  #
#  #  #  #  #     #
#  #  #  #  ###   #
#  #  #  #  #     #
###    ##   ####  ####`;

const SLOOP = String.raw`
       |>   |>
      (|\  (|\
     ((| \((| \
    (((|__((|__\
  .____|____|____.-
   \ o  o  o  o /`.split("\n");

const MOTTO = "PIRATE DUEL: six captains, foul seas, no manners.";
const MENU_COLUMNS = 34;
const MOST_MENU_ROWS = 11;
const LOGO_ROWS = 11;
const CAPTAIN_ROWS = 10;

/** The state that the title screen is drawn from. */
interface TitleView {
  readonly menu: Menu;
  /** The length of the menu. */
  readonly rows: number;
  readonly captain: Captain;
  readonly age: number;
}

/** `offer` is a banner that can be clicked. */
export function drawTitle(screen: Screen, view: TitleView, offer?: { text: string; press(): void }): void {
  const { width, height, finger } = screen;
  const full = !finger && width >= 80 && height >= 24;
  const tall = offer ? (finger?.height ?? 1) : 0;
  if (full) drawFull(screen, view);
  else drawCompact(screen.panel({ x: 0, y: tall, width, height: height - tall }), view);
  if (!offer) return;
  const area = { x: 0, y: full ? ((height - 24) >> 1) + 11 : 0, width, height: tall };
  drawBanner(screen.panel(area), offer.text);
  screen.target(area, offer.press);
}

function drawCompact(screen: Screen, { menu, rows, captain, age }: TitleView): void {
  const { width, height, finger } = screen;
  const wanted = rows * (finger?.height ?? 1);
  const wide = isWide(screen);
  // The menu gets its rows first, then the captain, then the logo if there is still room.
  const menuRows = Math.min(wanted, wide ? height : height - CAPTAIN_ROWS - 3);
  const rest = wide
    ? screen.panel({ x: MENU_COLUMNS + 1, y: 0, width, height })
    : screen.panel({ x: 0, y: 0, width, height: height - menuRows });
  const gear = describeKit(captain);
  const top = rest.height - captainRows(captain, gear, rest.width - 2) - 1;
  if (top > LOGO_ROWS) {
    const y = Math.min(top - LOGO_ROWS - 1, (top - LOGO_ROWS + 2) >> 1);
    drawSea(rest.panel({ x: 0, y: y + LOGO_ROWS, width, height: top - y - LOGO_ROWS }), age);
    drawLetters(rest, 1, y, PIRATE);
    drawLetters(rest, 1, y + 6, DUEL);
    if (rest.width > 45) drawLines(rest, rest.width - 21, y + 5, SLOOP);
  } else {
    const motto = wrap(MOTTO, rest.width - 2);
    drawSea(rest.panel({ x: 0, y: motto.length, width, height: top - motto.length }), age);
    drawLines(rest, 1, 0, motto, GOLD);
  }
  drawCaptain(rest.panel({ x: 1, y: top, width: rest.width - 2, height }), 0, 0, captain, gear);
  if (wide) menu.draw(screen, 0, (height - menuRows) >> 1, MENU_COLUMNS, menuRows);
  else menu.draw(screen, 0, height - menuRows, width, menuRows);
}

function drawFull(screen: Screen, { menu, rows, captain, age }: TitleView): void {
  const page = centered(screen, 80, 24);
  drawSea(screen.panel({ x: 0, y: ((screen.height - 24) >> 1) + 8, width: screen.width, height: 3 }), age);
  drawLetters(page, 2, 1, PIRATE);
  drawLetters(page, 37, 1, DUEL);
  drawLines(page, 60, 1, SLOOP);
  page.text(2, 7, MOTTO, GREY);
  const menuRows = Math.min(rows, MOST_MENU_ROWS);
  menu.draw(page, 1, Math.min(13, 23 - menuRows), 28, menuRows);
  drawCaptain(page.panel({ x: 0, y: 0, width: 79, height: 23 }), 30, 13, captain, describeKit(captain));
  page.center(23, nameEnter(page, "Up and Down choose, Left and Right pick a captain, Enter confirms"), GREY);
}

function drawLetters(screen: Screen, x: number, y: number, letters: string): void {
  for (const [row, line] of letters.split("\n").entries()) {
    for (const { index, 0: stroke } of line.matchAll(/#+/g))
      screen.text(x + index, y + row, stroke, AMBER, GOLD);
  }
}
