import { type App, keyLabel, type Scene, wrap } from "keelson";
import { ACTION_NAMES, ACTIONS, type Settings } from "../../content/settings.ts";
import { drawLines, readingPage } from "../page.ts";
import { GOLD, GREY, PALE } from "../palette.ts";

const ADVICE = [
  [
    "Blades",
    "Marked cells show where a blow will land. Step out, or parry when :: turns to xx, then strike back at once.",
  ],
  [
    "Guns",
    "A line shows the aim. Dive behind a mast or barrel before the shot. An empty gun reloads in hand, and slows you.",
  ],
  [
    "The deck",
    "Walk over rum ! to heal. A spare weapon lies by the cannon. From the boat below the ship you can row away, if you roll your dexterity on a d20.",
  ],
  ["Also", "? marks where the captain was last seen. Settings has a slow speed."],
];

export function helpScene(app: App, { keys }: Settings): Scene {
  const rows = ACTIONS.map((action) => [ACTION_NAMES[action], keys[action].map(keyLabel).join(" ")]);
  app.announce([...rows, ...ADVICE].map((row) => row.join(": ")).join(". "));
  return readingPage(app, "How to duel", (screen) => {
    for (const [index, [action, labels]] of rows.entries()) {
      screen.text(3, 2 + index, action, PALE);
      screen.text(18, 2 + index, labels, GOLD);
    }
    screen.text(3, 21, "Shift and a direction runs.", GREY);
    for (const [index, [topic, text]] of ADVICE.entries()) {
      const y = [2, 7, 13, 19][index];
      screen.text(36, y, topic, GOLD);
      drawLines(screen, 36, y + 1, wrap(text, 41));
    }
  });
}
