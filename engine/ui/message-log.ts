import { type Color, PALE, type Screen } from "../screen/screen.ts";
import { wrap } from "../screen/text.ts";
import { GREY } from "../screen/widgets.ts";
import { clamp } from "../util/clamp.ts";
import type { SceneStack } from "./scene-stack.ts";

const MOST_MESSAGES = 200;
/** How many of the newest messages keep their colour. */
const FRESH = 2;

interface Message {
  readonly text: string;
  readonly color: Color;
  times: number;
}

/** A list of recent messages, newest last. It counts repeats, scrolls, and announces each to a screen reader. */
export class MessageLog {
  readonly #app: Pick<SceneStack, "announce">;
  readonly #messages: Message[] = [];
  /** How many of the newest the player has scrolled past. */
  #back = 0;

  constructor(app: Pick<SceneStack, "announce">) {
    this.#app = app;
  }

  /** The text of the newest message. */
  get latest(): string | undefined {
    return this.#messages.at(-1)?.text;
  }

  add(text: string, color: Color = PALE): void {
    const last = this.#messages.at(-1);
    if (last?.text === text) last.times++;
    else this.#messages.push({ text, color, times: 1 });
    if (this.#messages.length > MOST_MESSAGES) this.#messages.shift();
    this.#back = 0;
    this.#app.announce(text);
  }

  clear(): void {
    this.#messages.length = 0;
    this.#back = 0;
  }

  /** Fills `screen`, which is usually a panel, with as many as fit. `>` marks the newest. */
  draw(screen: Screen): void {
    const messages = this.#messages;
    const rows: [text: string, color: Color][] = [];
    let oldest = messages.length - this.#back;
    while (oldest > 0 && rows.length < screen.height) {
      const { text, color, times } = messages[--oldest];
      const age = messages.length - 1 - oldest;
      const lines = wrap(times > 1 ? `${text} (x${times})` : text, screen.width - 1).slice(0, screen.height);
      const fg = age < FRESH || this.#back > 0 ? color : GREY;
      const mark = (row: number): string => (age === 0 && row === 0 ? ">" : " ");
      rows.unshift(...lines.map((line, row): [string, Color] => [mark(row) + line, fg]));
    }
    for (const [y, [text, color]] of rows.slice(-screen.height).entries()) screen.text(0, y, text, color);
    const hidden = oldest + Number(rows.length > screen.height);
    const most = clamp(this.#back + hidden, 0, messages.length - 1);
    screen.scrolls((_, by) => {
      this.#back = clamp(this.#back - by, 0, most);
    });
  }
}
