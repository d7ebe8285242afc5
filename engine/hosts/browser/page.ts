const STYLE = `
html, body { margin: 0; height: 100%; overflow: hidden; background: #000; color: #d7d7d7;
  font: 16px/1.35 system-ui, sans-serif; overscroll-behavior: none; }
body { display: grid; grid-template: "stage" minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh; }
#stage { grid-area: stage; position: relative; overflow: hidden; outline: none; }
canvas { position: absolute; touch-action: manipulation; }
#pad, #buttons { display: none; user-select: none; -webkit-user-select: none; touch-action: none; }
#log, #field { position: absolute; left: 0; top: 0; width: 1px; height: 1px; overflow: hidden; opacity: 0; }
[hidden] { display: none !important; }
button { font: inherit; color: #ffd75f; background: #1c2c58; border: 1px solid #3f5f9f; border-radius: 10px;
  min-height: 40px; padding: 0 4px; -webkit-tap-highlight-color: transparent; }
button:active { background: #3f5f9f; }
#crash { position: absolute; inset: 0; padding: 2em; background: #000; }

.touch #pad { display: grid; grid-area: pad; place-self: center; grid-template: repeat(3, 1fr) / repeat(3, 1fr);
  width: min(42vw, 170px); aspect-ratio: 1; padding: 12px; box-sizing: border-box; place-items: center; border-radius: 50%; font-size: 22px;
  color: #ffd75f; background: #1c2c58; border: 1px solid #3f5f9f; }
.touch #pad span { pointer-events: none; }
.touch #pad:not(.steers) span:nth-child(odd) { visibility: hidden; }
.touch #buttons { display: flex; grid-area: buttons; flex-wrap: wrap; gap: 6px; padding: 8px; align-content: center; }
.touch #buttons button { flex: 1 1 auto; min-width: 28%; }
.touch #buttons button:nth-child(-n + 2) { flex-basis: 100%; min-height: 52px; }
.touch #field { opacity: 1; width: 70%; height: 40px; left: 15%; top: 6px; padding: 0 10px; font: inherit;
  box-sizing: border-box; color: #fff; background: #10141c; border: 1px solid #ffd75f; border-radius: 10px; }
@media (orientation: portrait) {
  body.touch { grid-template: "stage stage" min(76vw, 55dvh) "log log" minmax(0, 1fr) "pad buttons" 276px / 1fr 1fr; }
  .touch #log { position: static; grid-area: log; width: auto; height: auto; opacity: 1; padding: 0 14px;
    display: flex; flex-direction: column; justify-content: flex-end; }
  .touch #log div:not(:last-child) { color: #8a8f98; }
  .touch #field { top: calc(min(76vw, 55dvh) + 6px); }
}
@media (orientation: landscape) {
  body.touch { grid-template: "pad stage buttons" minmax(0, 1fr) / 132px minmax(0, 1fr) 132px; }
  .touch #pad { width: 124px; }
  .touch #field { top: auto; bottom: 6px; width: 40%; left: 30%; }
}`;

/** Screen readers have said it by then, and only a few lines fit on a phone. */
const LOG_LINES = 12;

/** The elements of the page. Text reaches them only as `textContent`, so it stays text. */
export class Page {
  readonly stage = add("main", { id: "stage", tabIndex: 0, role: "application" });
  readonly log = add("div", { id: "log", role: "log", ariaLive: "polite" });
  readonly field = add("input", {
    id: "field",
    hidden: true,
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "done",
  });
  readonly pad = add("div", { id: "pad", ariaHidden: "true" });
  readonly buttons = add("div", { id: "buttons" });
  readonly #picker = add("input", { type: "file", hidden: true });

  constructor(title: string) {
    document.title = title;
    this.stage.ariaLabel = title;
    add("style", { textContent: STYLE }, document.head);
  }

  announce(text: string): void {
    add("div", { textContent: text }, this.log);
    if (this.log.childElementCount > LOG_LINES) this.log.firstElementChild?.remove();
  }

  /** Asks for a file with this extension. It works only in answer to a key or a click. */
  pick(extension: string, use: (file: File) => void): void {
    const picker = this.#picker;
    picker.accept = extension;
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
