import { type Scene, wrap } from "keelson";
import type { Guest } from "../../match/guest.ts";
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

export function joiningScene({ invitation }: Guest, leave: () => void): Scene {
  return noticeScene(`Joining the match at ${invitation.address}...`, leave);
}
