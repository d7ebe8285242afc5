import { type Scene, wrap } from "keelson";
import { GOLD } from "../palette.ts";
import { drawSea } from "../sea.ts";

/** Shows `text` on a background of sea. Escape calls `back`. */
export function noticeScene(text: string, back?: () => void): Scene {
  return {
    buttons: back ? [{ label: "Leave", key: "escape" }] : [],
    key: ({ name }) => name === "escape" && back?.(),
    draw(screen) {
      drawSea(screen, 0);
      const lines = text ? wrap(text, screen.width - 4) : [];
      for (const [row, line] of lines.entries())
        screen.center(((screen.height - lines.length) >> 1) + row, ` ${line} `, GOLD);
    },
  };
}
