import { type App, box, button, type Scene, type Screen, wrap } from "keelson";
import type { Captain } from "../content/captains.ts";
import { GREY, PALE } from "./palette.ts";

/** The frame of a full-screen page, with a way back and a line of hints in its lower edge. */
export function drawPage(screen: Screen, title: string, hint: string, back: () => void): void {
  box(screen, { x: 0, y: 0, width: screen.width, height: screen.height }, title);
  screen.text(2, 23, " ".repeat(12 + (hint ? hint.length + 3 : 0)));
  screen.text(button(screen, 3, 23, "Esc", "Back", back) + 3, 23, hint, GREY);
}

/** A page that is only read. */
export function readingPage(app: App, title: string, draw: (screen: Screen) => void): Scene {
  return {
    key({ name }) {
      if (["escape", "enter", "?", "q"].includes(name)) app.pop();
    },
    draw(screen) {
      drawPage(screen, title, "", () => app.pop());
      draw(screen);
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

/** A portrait with what is known of the captain beside it. Seven rows. */
export function drawCaptain(screen: Screen, x: number, y: number, captain: Captain, gear: string): void {
  const width = screen.width - x - 19;
  drawLines(screen, x, y, captain.portrait, captain.color);
  screen.text(x + 17, y, `${captain.name}, level ${captain.level}`, captain.color);
  const lines = wrap(gear, width);
  drawLines(screen, x + 17, y + 1, lines, GREY);
  drawLines(screen, x + 17, y + 2 + lines.length, wrap(captain.rumor, width));
}

/** The entry `by` places after `current`, going round. */
export function cycle<T>(options: readonly T[], current: T, by: number): T {
  return options[(options.indexOf(current) + by + options.length) % options.length];
}
