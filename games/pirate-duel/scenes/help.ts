import { type App, type KeyMap, keyLabel, padLabel, type Scene, type Screen, withPadButtons } from "keelson";
import { ACTION_NAMES, ACTIONS, type Action, type Settings } from "../content/settings.ts";
import { drawColored, drawLines, type Line, paragraph, readingPage } from "./page.ts";
import { GOLD, GREY, PALE } from "./palette.ts";

type Topic = readonly [title: string, text: string];

const ADVICE: readonly Topic[] = [
  [
    "Blades",
    "Parry when :: turns to xx, then strike back. A feint looks the same, and leaves you open if you parry or step away. Stand firm to beat it. If you are parried, parry to block the riposte.",
  ],
  [
    "Shoves",
    "A shove breaks a guard or an aim, pins a foe to a wall, or knocks an open foe down. It loses to a blow or a step back.",
  ],
  [
    "Tells",
    "The word by a captain hints at their next guess: straight (a blow, or no guard) or sly (a feint, or a parry). The corner of the deck counts what each word has meant.",
  ],
  ["Habits", "Captains learn any loop that you keep to, and play against it whatever their tell."],
  [
    "Footing",
    "A miss drives you back, or knocks you down at a wall. When you are open, move to tumble clear. Attacks earn tumbles, faster with more dexterity.",
  ],
  [
    "Guns",
    "Dive for cover once -- turns to ==: any sooner, and the gunner holds fire. Feint lowers your own gun. A shot knocks down, and a gun on your belt reloads while you stand.",
  ],
  [
    "The deck",
    "Walk over rum + to heal, and take the spare weapon /. From the boat you can row away, once you roll your dexterity on a d20. You roll each round.",
  ],
  [
    "Powder",
    "Strike or light a keg {} or a cannon [=, and keep off the %% and == marks. A smashed lantern ^] starts a fire. Smoke '' and night hide people. A shove sends anyone over a rope rail.",
  ],
  ["Also", "? marks where a foe was last seen. Settings has a slow speed."],
];

const CREW_ADVICE: readonly Topic[] = [
  [
    "Crews",
    "They all strike at once, at the marked cells, and hit whoever is there by then. Step off, or spend half a tumble to walk into a sailor and trade places. A shove moves a sailor, marks and all.",
  ],
  ["Goals", "The top of the deck names the goal, and $ shows where. Beating the whole crew wins too."],
];

const BY_TOUCH: readonly Topic[] = [
  [
    "Walking",
    "Hold the round pad, or tap the deck where you want to go. <<J at an edge points to a foe out of view.",
  ],
  [
    "Buttons",
    "Attack, Parry, Feint and Shove fight. Target, or a tap on a foe or a keg, chooses what you attack. Swap changes weapon. Take picks one up, or lights a fuse. Row casts off, once you are in the boat. Yield surrenders.",
  ],
];

/** The width of the list of keys. The advice goes beside it if it can have the same width. */
const KEY_COLUMNS = 35;

interface HelpOptions {
  /** The page offers to close and call this. */
  readonly rebind?: () => void;
  /** Puts the advice on crews first. */
  readonly crew?: boolean;
  /** For two players at one machine: the keys of an action, and the notes below the list. */
  readonly couch?: { describe(action: Action): string; readonly notes: readonly string[] };
}

export function helpScene(app: App, settings: Settings, { rebind, crew, couch }: HelpOptions = {}): Scene {
  const { keepWalking } = settings;
  const keys: KeyMap<Action> = app.usingGamepad ? withPadButtons(settings.keys) : settings.keys;
  const topics = crew ? [...CREW_ADVICE, ...ADVICE] : [...ADVICE, ...CREW_ADVICE];
  const press = (): void => {
    app.pop();
    rebind?.();
  };
  const key = keys.help.includes("k") ? "c" : "k";
  const actions = rebind && !app.touch ? () => [{ key, label: "Change keys", press }] : undefined;
  const bindings = ACTIONS.map(
    (action): Topic => [
      ACTION_NAMES[action],
      couch?.describe(action) ??
        (app.usingGamepad ? (padLabel(keys, action) ?? "") : keys[action].map(keyLabel).join(" ")),
    ],
  );
  const notes = couch?.notes ?? [
    `Shift and a direction ${keepWalking && !app.hasKeyUp ? "steps" : "runs"}.`,
    "Mouse: left walks or attacks,",
    "right parries.",
  ];
  app.announce([...(app.touch ? BY_TOUCH : bindings), ...topics].map((row) => row.join(": ")).join(". "));
  const content: Parameters<typeof readingPage>[2] = (width) => {
    const keyRows = app.touch ? 0 : bindings.length + notes.length;
    const beside = keyRows > 0 && width >= 2 * KEY_COLUMNS;
    const [x, y] = beside ? [KEY_COLUMNS, 0] : [1, keyRows && keyRows + 1];
    const advice = [...(app.touch ? BY_TOUCH : []), ...topics]
      .flatMap(([title, text]): Line[] => [[""], [title, GOLD], ...paragraph(text, width - x - 2)])
      .slice(1);
    const draw = (screen: Screen, top: number): void => {
      drawColored(screen, x, top + 1 + y, advice);
      if (keyRows === 0) return;
      const list = screen.panel({
        x: 0,
        y: 0,
        width: beside ? KEY_COLUMNS - 1 : width,
        height: screen.height,
      });
      for (const [row, [action, labels]] of bindings.entries()) {
        list.text(2, top + 1 + row, action, PALE);
        list.text(17, top + 1 + row, labels, GOLD);
      }
      drawLines(list, 2, top + 1 + bindings.length, notes, GREY);
    };
    return [1 + Math.max(keyRows, y + advice.length), draw];
  };
  return readingPage(app, "How to duel", content, actions, keys.help);
}
