import { STYLE } from "./style.ts";

/** Screen readers announce each line at once, and only a few lines fit on a phone. */
const LOG_LINES = 12;

/** Runs game code, and handles any error that it throws. */
export type Guard = (work: () => unknown) => void;

/** The elements of the page. Text is set only through `textContent`, so it is never parsed as HTML. */
export class Page {
  readonly stage = add("main", { id: "stage", tabIndex: 0, role: "application" });
  readonly #log = add("div", { id: "log", role: "log", ariaLive: "polite" });
  readonly field = add("input", {
    id: "field",
    hidden: true,
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "done",
  });
  readonly pad = add("div", { id: "pad", ariaHidden: "true" });
  readonly #buttons = add("div", { id: "buttons" });
  readonly main = add("div", { id: "main" }, this.#buttons);
  readonly bar = add("div", { id: "bar" }, this.#buttons);
  readonly #picker = add("input", { type: "file", hidden: true });
  #touchChanged = (): void => {};

  /** `classic` is for a game that states no size. Its text is tiny on a phone, so the log is shown large. */
  constructor(title: string, classic: boolean) {
    document.body.classList.toggle("classic", classic);
    document.title = title;
    this.stage.ariaLabel = title;
    add("style", { textContent: STYLE }, document.head);
  }

  get touch(): boolean {
    return document.body.classList.contains("touch");
  }

  /** Shows the touch controls on a phone, and on anything else from a touch until the next key. */
  followTouch(changed: () => void): void {
    const phone = matchMedia("(pointer: coarse)").matches;
    const show = (touch: boolean): void => this.showTouch(touch);
    this.#touchChanged = changed;
    document.body.classList.toggle("touch", phone);
    // After the tap, so that the picture does not move from under the finger.
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && setTimeout(show, 0, true));
    addEventListener("keydown", ({ target }) => phone || target === this.field || show(false));
  }

  showTouch(touch: boolean): void {
    if (touch === this.touch) return;
    document.body.classList.toggle("touch", touch);
    this.#touchChanged();
  }

  announce(text: string): void {
    add("div", { textContent: text }, this.#log);
    if (this.#log.childElementCount > LOG_LINES) this.#log.firstElementChild?.remove();
  }

  /** Asks for a file that `accept` allows. It works only in answer to a key or a click. */
  pick(accept: string, use: (file: File) => void): void {
    const picker = this.#picker;
    picker.accept = accept;
    picker.onchange = () => {
      const file = picker.files?.[0];
      picker.value = "";
      if (file) use(file);
    };
    picker.click();
  }

  showCrash(message: string, save?: () => void): void {
    const panel = add("div", { id: "crash", role: "alert" });
    add("p", { textContent: `The game crashed: ${message}` }, panel);
    add("p", { textContent: "The console says where." }, panel);
    if (save)
      add("button", { textContent: "Download the recording, for a bug report", onclick: save }, panel);
  }
}

export function add<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  parent: Element = document.body,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}
