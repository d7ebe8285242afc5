import { keyLabel, warnOfMistakes } from "../input/keys.ts";
import type { Color, Screen } from "../screen/screen.ts";
import { textWidth, wrap } from "../screen/text.ts";
import { box, button, buttonCap } from "../screen/widgets.ts";
import type { SceneStack } from "./scene-stack.ts";
import { Scroller } from "./scroller.ts";

/** An answer to a dialog. */
export interface Choice {
  /** The name of its key. */
  readonly key: string;
  readonly label: string;
  /** Keeps the dialog open after this choice. */
  readonly stay?: boolean;
  press?(): void;
}

/** What a dialog shows. */
export interface Dialog {
  readonly title: string;
  /** It is wrapped to fit, and `\n` starts a new line. It is read at each frame, so a getter can change it. */
  readonly text: string;
  /** Choices that are false or undefined are left out, so you can write `app.quit && { ... }`. A getter can change them. */
  readonly choices: readonly (Choice | false | undefined)[];
  /** Character art beside or above the text, where there is room. */
  readonly picture?: { readonly rows: readonly string[]; readonly color: Color };
}

const WIDEST = 72;
/** With less room than this for the text, the picture goes above it. */
const LEAST_TEXT = 30;

/** Opens a box over the current scene. Only its choices close it: on a touch screen they are its buttons. */
export function openDialog(app: SceneStack, dialog: Dialog): void {
  const { title, text } = dialog;
  const choices = (): Choice[] => dialog.choices.filter((choice) => !!choice);
  const scroller = new Scroller();
  const choose = (choice: Choice): void => {
    if (!choice.stay) app.pop();
    choice.press?.();
  };
  warnOfMistakes(Object.fromEntries(choices().map(({ key, label }) => [label, [key]])));
  app.push({
    overlay: true,
    get buttons() {
      return choices();
    },
    once: ({ name }) => choices().some(({ key }) => key === name),
    key(key) {
      const choice = choices().find((choice) => choice.key === key.name);
      if (choice) return choose(choice);
      scroller.key(key);
      app.showing[0].keyFromDialog?.(key);
    },
    draw: (screen) => draw(screen, dialog, app.touch ? [] : choices(), scroller, choose),
  });
  const ways = app.touch ? [] : choices().map(({ key, label }) => `${keyLabel(key)}: ${label}`);
  app.announce([title, text, ...ways].map((part) => (/[.?!]$/.test(part) ? part : `${part}.`)).join(" "));
}

function draw(
  screen: Screen,
  dialog: Dialog,
  choices: readonly Choice[],
  scroller: Scroller,
  choose: (choice: Choice) => void,
): void {
  const { title, text, picture } = dialog;
  const width = Math.min(WIDEST, screen.width);
  const margin = width < WIDEST ? 2 : 3;
  const room = width - 2 * margin;
  const rows = layOut(screen, choices, room);
  const frame = rows.length > 0 ? rows.length + 5 : 4;
  let art = picture?.rows ?? [];
  let indent = Math.max(0, ...art.map((row) => textWidth(row) + 3));
  if (room - indent < LEAST_TEXT) indent = 0;
  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, room - indent));
  if (indent === 0 && art.length + 1 + lines.length + frame > screen.height) art = [];
  const below = indent === 0 && art.length > 0 ? art.length + 1 : 0;
  const depth = Math.max(below + lines.length, art.length);

  const height = Math.min(screen.height, depth + frame);
  const left = (screen.width - width) >> 1;
  const top = Math.max(0, (screen.height - height - 2) >> 1);
  box(screen, { x: left, y: top, width, height }, title);
  const body = screen.panel({ x: left + margin, y: top + 2, width: room + 1, height: height - frame });
  scroller.draw(body, depth, (body, y) => {
    for (const [row, line] of art.entries()) body.text(0, y + row, line, picture?.color);
    for (const [row, line] of lines.entries()) body.text(indent, y + below + row, line);
  });
  for (const [row, across] of rows.entries()) {
    const y = top + height - 2 - rows.length + row;
    let x = left + margin;
    for (const choice of across)
      x = button(screen, x, y, keyLabel(choice.key), choice.label, () => choose(choice)) + 3;
  }
}

/** Puts as many choices in each row as fit. */
function layOut(screen: Screen, choices: readonly Choice[], room: number): Choice[][] {
  const rows: Choice[][] = [];
  let used = Infinity;
  for (const choice of choices) {
    const width = textWidth(`${buttonCap(screen, keyLabel(choice.key))} ${choice.label}`);
    if (used + width > room) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(choice);
    used += width + 3;
  }
  return rows;
}
