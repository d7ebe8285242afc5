import { openDialog } from "../ui/dialog.ts";
import type { SceneStack } from "../ui/scene-stack.ts";

/** Asks the player what to do when another copy of the game has taken or changed the save. */
export function askAboutConflict(app: SceneStack, loadLatest: () => void, replace?: () => void): void {
  openDialog(app, {
    title: "Played elsewhere",
    text: "Another tab or terminal has played this game since it was loaded here.",
    choices: [
      { key: "enter", label: "Go on from the latest save", press: loadLatest },
      replace && { key: "o", label: "Replace it with this new run", press: replace },
      { key: "escape", label: "Not now" },
    ],
  });
}
