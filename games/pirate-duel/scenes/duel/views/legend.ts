import { keyLabel, type Screen, textWidth } from "keelson";
import type { Action, Settings } from "../../../content/settings.ts";
import { GOLD, GREY, WHITE } from "../../palette.ts";

const ACTIONS: readonly Action[] = [
  "attack",
  "parry",
  "feint",
  "shove",
  "target",
  "swap",
  "take",
  "flee",
  "yield",
  "pause",
  "help",
  "quit",
];
/** What gives way first when there is no room. Help never does, since it lists them all. */
const DISPENSABLE = [
  "flee",
  "take",
  "yield",
  "pause",
  "target",
  "swap",
  "quit",
  "diag",
  "move",
  "shove",
  "feint",
  "parry",
  "attack",
];
const DIAGONALS: readonly Action[] = ["nw", "ne", "sw", "se"];

/** One row of keys. Those for actions can be clicked, which calls `press` with the key's name. */
export function drawLegend(
  screen: Screen,
  { keys }: Settings,
  hasKeyUp: boolean,
  press: (name: string) => void,
): void {
  const labels = (actions: readonly Action[]): string =>
    actions.map((action) => keyLabel(keys[action][0])).join("");
  const moves = labels(["n", "w", "s", "e"]);
  let entries: { keys: string; label: string; name?: string }[] = [
    { keys: moves === "UpLeftDownRight" ? "Arrows" : moves, label: "move" },
    // Two arrows cannot be held together here.
    ...(hasKeyUp ? [] : [{ keys: labels(DIAGONALS), label: "diag" }]),
    ...ACTIONS.map((action) => ({ keys: labels([action]), label: action, name: keys[action][0] })),
  ];
  const widthOf = ({ keys, label }: (typeof entries)[number]): number => textWidth(keys) + 1 + label.length;
  for (const dispensable of DISPENSABLE) {
    if (entries.reduce((sum, entry) => sum + widthOf(entry) + 2, -2) <= screen.width) break;
    entries = entries.filter(({ label }) => label !== dispensable);
  }
  let x = 0;
  for (const entry of entries) {
    const { name } = entry;
    const area = { x, y: 0, width: widthOf(entry), height: 1 };
    if (name) screen.target(area, () => press(name));
    screen.text(
      screen.text(x, 0, entry.keys, GOLD) + 1,
      0,
      entry.label,
      name && screen.hovers(area) ? WHITE : GREY,
    );
    x += area.width + 2;
  }
}
