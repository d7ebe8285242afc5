import type { Color } from "../../screen/screen.ts";
import { textWidth, wrap } from "../../screen/text.ts";
import { box, button } from "../../screen/widgets.ts";
import type { App } from "../app.ts";
import { keyLabel } from "../input/keys.ts";
import type { Scene } from "../scene.ts";

/** An answer to a dialog. */
export interface Choice {
  /** The name of its key. */
  readonly key: string;
  readonly label: string;
  /** Closes the dialog unless this is true. */
  readonly stay?: boolean;
  press?(): void;
}

/** What a dialog shows. */
export interface Dialog {
  readonly title: string;
  /** It is wrapped to fit, and `\n` starts a new line. */
  readonly text: string;
  readonly choices: readonly Choice[];
  /** Character art to the left of the text. */
  readonly picture?: { readonly rows: readonly string[]; readonly color: Color };
}

const WIDTH = 72;
/** A key that was being mashed as the dialog opened cannot answer it until it has rested this long. */
const DEAF_MS = 400;

/** Opens a box over the current scene. Only its choices' keys close it. */
export function openDialog(app: App, { title, text, choices, picture }: Dialog): void {
  const art = picture?.rows ?? [];
  const indent = Math.max(0, ...art.map((row) => textWidth(row) + 3));
  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, WIDTH - 6 - indent));
  const depth = Math.max(lines.length, art.length);
  const rows = layOut(choices);
  let deafMs = DEAF_MS;
  const choose = (choice: Choice): void => {
    if (!choice.stay) app.pop();
    choice.press?.();
  };
  const dialog: Scene = {
    overlay: true,
    buttons: choices,
    update(ms) {
      deafMs -= ms;
    },
    key({ name }) {
      const choice = choices.find(({ key }) => key === name);
      if (!choice) return;
      if (deafMs > 0 && name !== "enter" && name !== "escape") deafMs = DEAF_MS;
      else choose(choice);
    },
    draw(screen) {
      const height = depth + rows.length + 5;
      const left = (screen.width - WIDTH) >> 1;
      const top = Math.max(0, (screen.height - height - 2) >> 1);
      box(screen, { x: left, y: top, width: WIDTH, height }, title);
      for (const [row, line] of art.entries()) screen.text(left + 3, top + 2 + row, line, picture?.color);
      for (const [row, line] of lines.entries()) screen.text(left + 3 + indent, top + 2 + row, line);
      for (const [row, across] of rows.entries()) {
        const y = top + depth + 3 + row;
        let x = left + 3;
        for (const choice of across)
          x = button(screen, x, y, keyLabel(choice.key), choice.label, () => choose(choice)) + 3;
      }
    },
  };
  app.push(dialog);
  app.announce(
    [title, text.replace(/\.$/, ""), ...choices.map(({ key, label }) => `${keyLabel(key)}: ${label}`)].join(
      ". ",
    ),
  );
}

/** As many choices to a row as fit. */
function layOut(choices: readonly Choice[]): Choice[][] {
  const rows: Choice[][] = [];
  let used = Infinity;
  for (const choice of choices) {
    const width = textWidth(`[${keyLabel(choice.key)}] ${choice.label}`);
    if (used + width > WIDTH - 6) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(choice);
    used += width + 3;
  }
  return rows;
}
