import { type App, Menu, randomSeed, type Scene } from "keelson";
import type { Captain } from "../../content/captains.ts";
import type { Pirate } from "../../content/pirate.ts";
import { rollCaptain } from "../../duel/setup.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import { kitRows, type Row, recommendedKitRow } from "../kit-menu.ts";
import { kitView } from "../kit-view.ts";
import { NameField } from "../name-field.ts";
import { pageScene } from "../page.ts";

const NAME_ROW = 0;
const BOARD_ROW = 1;

/** Makes a pirate for a single duel. Enter twice accepts the roll and the recommended kit. */
export function newPirateScene(
  app: App,
  firstSeed: string,
  captain: Captain,
  done: (seed: string, pirate: Pirate) => void,
): Scene {
  let seed = firstSeed;
  let pirate = rollPirate(seed);
  const name = new NameField();
  const change = (next: Pirate): void => {
    pirate = next;
  };
  const rows = (): Row[] => [
    name.row(app, menu.selected === NAME_ROW),
    {
      label: "Board the ship",
      hint: app.touch
        ? "Tap it to fight, or change your kit first."
        : "Press Enter to fight, or go down to change your kit.",
      press: () => done(seed, { ...pirate, name: name.name }),
    },
    // This row is above the kit, whose length varies with strength, so that it stays under the mouse.
    {
      label: "Roll again",
      hint: "New 3d6 for strength, dexterity and hit points.",
      press() {
        seed = randomSeed();
        pirate = rollPirate(seed);
      },
    },
    recommendedKitRow(pirate, change),
    ...kitRows(pirate, change),
  ];
  const menu: Menu = new Menu(app, rows);
  const view = kitView(menu);
  return pageScene(app, {
    title: "Your pirate",
    hint: "Arrows choose and change, Enter confirms",
    field: () => (menu.selected === NAME_ROW ? name.field : undefined),
    key(key) {
      if (key.name === "enter" && menu.selected === NAME_ROW) menu.selected = BOARD_ROW;
      else menu.key(key);
    },
    draw: (page) => view.draw(page, rows(), { pirate, captain, foe: rollCaptain(seed, captain) }),
  });
}
