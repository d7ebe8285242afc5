import { type App, clip, Menu, randomSeed, type Scene, textWidth } from "keelson";
import type { Captain } from "../../content/captains.ts";
import {
  DEFAULT_NAME,
  NAME_CELLS,
  type Pirate,
  recommendKit,
  rollPirate,
  tidyName,
} from "../../duel/pirate.ts";
import { rollCaptain } from "../../duel/setup.ts";
import { kitRows, type Row } from "../outfit.ts";
import { OutfitView } from "../outfit-view.ts";
import { BACK, drawPage } from "../page.ts";

const NAME_ROW = 0;
const BOARD_ROW = 1;

/** Making a pirate. Enter twice accepts the roll and the recommended kit. */
export function musterScene(
  app: App,
  firstSeed: string,
  captain: Captain,
  done: (seed: string, pirate: Pirate) => void,
): Scene {
  let seed = firstSeed;
  let pirate = rollPirate(seed);
  let name = "";
  let caret = 0;
  const change = (next: Pirate): void => {
    pirate = next;
  };
  const rows = (): Row[] => [
    {
      label: "Name",
      value:
        menu.selected === NAME_ROW
          ? `${name.slice(0, caret)}${caret < name.length ? "|" : "_"}${name.slice(caret)}`
          : tidyName(name),
      hint: `${app.touch ? "Tap Name to type one" : "Type a name and press Enter"}, or go as ${DEFAULT_NAME}.`,
    },
    {
      label: "Board the ship",
      hint: app.touch
        ? "Tap it to fight, or change your kit first."
        : "Press Enter to fight, or go down to change your kit.",
      press: () => done(seed, { ...pirate, name: tidyName(name) }),
    },
    // Above the kit, whose rows come and go with strength, so that it stays under the mouse.
    {
      label: "Roll again",
      hint: "New 3d6 for strength, dexterity and hit points.",
      press() {
        seed = randomSeed();
        pirate = rollPirate(seed);
      },
    },
    {
      label: "Recommended kit",
      hint: "Goes back to the kit suggested for these traits.",
      press: () => change({ ...pirate, ...recommendKit(pirate) }),
    },
    ...kitRows(pirate, change),
  ];
  const menu: Menu = new Menu(app, rows);
  const view = new OutfitView(menu);
  return {
    buttons: BACK,
    get field() {
      const change = (value: string, at = value.length): void => {
        // A full field refuses what is typed into it, rather than losing its end.
        const after = clip(value.slice(at), NAME_CELLS);
        const before = clip(value.slice(0, at), NAME_CELLS - textWidth(after));
        [name, caret] = [before + after, before.length];
      };
      return menu.selected === NAME_ROW ? { label: "Your name", value: name, caret, change } : undefined;
    },
    key(key) {
      if (key.name === "escape") app.pop();
      else if (key.name === "enter" && menu.selected === NAME_ROW) menu.selected = BOARD_ROW;
      else menu.key(key);
    },
    draw(screen) {
      const page = drawPage(screen, "Your pirate", "Arrows choose and change, Enter confirms", () =>
        app.pop(),
      );
      view.draw(page, rows(), { pirate, captain, foe: rollCaptain(seed, captain) });
    },
  };
}
