import { type App, clip, Menu, randomSeed, type Scene } from "keelson";
import type { Captain } from "../../content/captains.ts";
import {
  DEFAULT_NAME,
  NAME_CELLS,
  type Pirate,
  recommendKit,
  rollPirate,
  tidyName,
} from "../../duel/pirate.ts";
import { rollCaptain } from "../../duel/rules.ts";
import { drawKitMenu, drawOdds, kitRows, type Row } from "../outfit.ts";
import { drawPage } from "../page.ts";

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
  const change = (next: Pirate): void => {
    pirate = next;
  };
  const rows = (): Row[] => [
    {
      label: "Name",
      value: menu.selected === NAME_ROW ? `${name}_` : tidyName(name),
      hint: `Type a name and press Enter, or go as ${DEFAULT_NAME}.`,
    },
    {
      label: "Board the ship",
      hint: "Press Enter to fight, or go down to change your kit.",
      press: () => done(seed, { ...pirate, name: tidyName(name) }),
    },
    ...kitRows(pirate, change),
    {
      label: "Recommended kit",
      hint: "Goes back to the kit suggested for these traits.",
      press: () => change({ ...pirate, ...recommendKit(pirate) }),
    },
    {
      label: "Roll again",
      hint: "New 3d6 for strength, dexterity and hit points.",
      press() {
        seed = randomSeed();
        pirate = rollPirate(seed);
        menu.selected = rows().length - 1;
      },
    },
  ];
  const menu: Menu = new Menu(app, rows);
  return {
    get field() {
      const change = (value: string): void => {
        name = clip(value, NAME_CELLS);
      };
      return menu.selected === NAME_ROW ? { label: "Your pirate's name", value: name, change } : undefined;
    },
    key(key) {
      if (key.name === "escape") app.pop();
      else if (key.name === "enter" && menu.selected === NAME_ROW) menu.selected = BOARD_ROW;
      else menu.key(key);
    },
    draw(screen) {
      drawPage(screen, "Your pirate", "Arrows choose and change, Enter confirms", () => app.pop());
      drawKitMenu(screen, menu, rows());
      drawOdds(screen, pirate, captain, rollCaptain(seed, captain));
    },
  };
}
