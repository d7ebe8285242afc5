import { type App, Menu, randomSeed, type Scene, weaponLimit } from "keelson";
import type { Captain } from "../../content/captains.ts";
import type { Kit, Pirate } from "../../content/pirate.ts";
import { rollCaptain } from "../../duel/setup.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import { kitRows, type Row, recommendedKitRow } from "../kit-menu.ts";
import { kitView } from "../kit-view.ts";
import { NameField } from "../name-field.ts";
import { pageScene } from "../page.ts";

const NAME_ROW = 0;
const BOARD_ROW = 1;

/** What the player has chosen on this screen. The caller keeps it, so that it outlasts the screen. */
export class PirateDraft {
  readonly name = new NameField();
  seed: string;
  /** Undefined while the kit is the recommended one, which follows the traits. */
  kit: Kit | undefined;

  constructor(seed: string) {
    this.seed = seed;
  }

  /** Weapons that these traits cannot carry are left out, and come back with a stronger roll. */
  get pirate(): Pirate {
    const pirate = { ...rollPirate(this.seed), ...this.kit, name: this.name.name };
    return { ...pirate, weapons: pirate.weapons.slice(0, weaponLimit(pirate.strength)) };
  }
}

/** Makes a pirate for a single duel. Enter twice accepts the roll and the recommended kit. */
export function newPirateScene(app: App, draft: PirateDraft, captain: Captain, done: () => void): Scene {
  const { name } = draft;
  const chooseKit = ({ armor, shield, weapons }: Kit): void => {
    draft.kit = { armor, shield, weapons };
  };
  const forgetKit = (): void => {
    draft.kit = undefined;
  };
  const rows = (): Row[] => [
    name.row(app, menu.selected === NAME_ROW),
    {
      label: "Board the ship",
      hint: app.touch
        ? "Tap it to fight, or change your kit first."
        : "Press Enter to fight, or go down to change your kit.",
      press: done,
    },
    // This row is above the kit, whose length varies with strength, so that it stays under the mouse.
    {
      label: "Roll again",
      hint: "New 3d6 for strength, dexterity and hit points.",
      press() {
        draft.seed = randomSeed();
      },
    },
    recommendedKitRow(draft.pirate, forgetKit),
    ...kitRows(draft.pirate, chooseKit),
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
    draw: (page) =>
      view.draw(page, rows(), { pirate: draft.pirate, captain, foe: rollCaptain(draft.seed, captain) }),
  });
}
