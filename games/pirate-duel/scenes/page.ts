import { type App, box, button, type Color, type Scene, type Screen, Scroller, wrap } from "keelson";
import type { Captain } from "../content/captains.ts";
import { BLACK, GOLD, GREY, PALE } from "./palette.ts";
import { drawSea } from "./sea.ts";

/** A page grows no larger than this, since long lines read badly. */
const PAGE = { width: 80, height: 28 };
const PORTRAIT = { width: 17, height: 7 };

/** The touch buttons of a page whose rows are tapped. */
export const BACK: NonNullable<Scene["buttons"]> = [{ label: "Back", key: "escape" }];

/** A line of text in its colour. */
export type Line = readonly [text: string, color?: Color];

/** Whoever a portrait shows: a captain, or a whole crew. */
export type Sitter = Pick<Captain, "name" | "nickname" | "level" | "color" | "portrait" | "rumor">;

/** Whether there is room for two columns. A phone on its side has that, and an upright one does not. */
export function isWide({ width }: Screen): boolean {
  return width >= 66;
}

/** An area of at most this size, in the middle. */
export function centered(screen: Screen, width: number, height: number): Screen {
  const corner = { x: Math.max(0, screen.width - width) >> 1, y: Math.max(0, screen.height - height) >> 1 };
  return screen.panel({ ...corner, width, height });
}

/** Frames a page, and returns its inside. With keys, its lower edge has a way back, and `hint` if that fits. */
export function drawPage(screen: Screen, title: string, hint: string, back: () => void): Screen {
  const page = screen.finger ? screen : centered(screen, PAGE.width, PAGE.height);
  const { width, height } = page;
  if (width < screen.width || height < screen.height) drawSea(screen, 0);
  box(page, { x: 0, y: 0, width, height }, title);
  if (!screen.finger) {
    const shown = hint && hint.length + 18 < width ? `   ${hint} ` : " ";
    page.text(2, height - 1, " ");
    page.text(button(page, 3, height - 1, "Esc", "Back", back), height - 1, shown, GREY);
  }
  return page.panel({ x: 1, y: 1, width: width - 2, height: height - 2 });
}

/** A page that is only read, and scrolls if it must. `content` lays it out for a width: its rows, and how to paint them. */
export function readingPage(
  app: App,
  title: string,
  content: (width: number) => readonly [rows: number, draw: (screen: Screen, top: number) => void],
): Scene {
  const scroller = new Scroller();
  return {
    buttons: BACK,
    key(key) {
      if (["escape", "enter", "?", "q"].includes(key.name)) app.pop();
      else scroller.key(key);
    },
    draw(screen) {
      const page = drawPage(screen, title, "", () => app.pop());
      scroller.draw(page, ...content(page.width));
    },
  };
}

export function drawLines(
  screen: Screen,
  x: number,
  y: number,
  lines: readonly string[],
  color = PALE,
): void {
  for (const [row, line] of lines.entries()) screen.text(x, y + row, line, color);
}

/** Fills `screen` with a message that must not be missed. */
export function drawBanner(screen: Screen, text: string, color = GOLD): void {
  const lines = wrap(text, screen.width - 2);
  screen.fill({ x: 0, y: 0, width: screen.width, height: screen.height }, color);
  for (const [row, line] of lines.entries())
    screen.center(Math.max(0, (screen.height - lines.length) >> 1) + row, line, BLACK);
}

export function drawColored(screen: Screen, x: number, y: number, lines: readonly Line[]): void {
  for (const [row, [text, color]] of lines.entries()) screen.text(x, y + row, text, color);
}

export function paragraph(text: string, width: number, color?: Color): Line[] {
  return wrap(text, width).map((line) => [line, color]);
}

/** What is known of a captain, to go beside their portrait in this width. */
function captainLines(captain: Sitter, gear: string, width: number): Line[] {
  const room = width - PORTRAIT.width;
  return [
    ...paragraph(`${captain.name}, level ${captain.level}`, room, captain.color),
    ...paragraph(gear, room, GREY),
    [""],
    ...paragraph(captain.rumor, room),
  ];
}

export function captainRows(captain: Sitter, gear: string, width: number): number {
  return Math.max(PORTRAIT.height, captainLines(captain, gear, width).length);
}

/** A portrait with what is known of the captain beside it, as far as the screen's right edge. */
export function drawCaptain(screen: Screen, x: number, y: number, captain: Sitter, gear: string): void {
  drawLines(screen, x, y, captain.portrait, captain.color);
  drawColored(screen, x + PORTRAIT.width, y, captainLines(captain, gear, screen.width - x));
}

/** The entry `by` places after `current`, going round. */
export function cycle<T>(options: readonly T[], current: T, by: number): T {
  return options[(options.indexOf(current) + by + options.length) % options.length];
}
