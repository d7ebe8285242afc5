import {
  type App,
  box,
  button,
  type Choice,
  type Color,
  clip,
  keyLabel,
  openDialog,
  type Scene,
  type Screen,
  Scroller,
  textWidth,
  wrap,
} from "keelson";
import { BLACK, GOLD, GREY, PALE } from "./palette.ts";
import { drawSea } from "./sea.ts";

/** A page grows no larger than this, since long lines read badly. */
const PAGE = { width: 80, height: 28 };
/** The columns that a page's frame, margins and scroll bar take. */
const PAGE_MARGINS = 5;
/** The app shows this much of a warning on a small screen. */
const WARNING_CELLS = 79;

/** The touch buttons of a page whose rows are tapped. */
export const BACK: NonNullable<Scene["buttons"]> = [{ label: "Back", key: "escape" }];

/** A line of text in its colour. */
export type Line = readonly [text: string, color?: Color];

/** A button at the foot of a page. On a phone it is a touch button. */
export interface PageAction {
  readonly key: string;
  readonly label: string;
  press(): void;
}

/** The contents of a framed page. */
export interface Page extends Pick<Scene, "key" | "draw" | "update"> {
  readonly title: string;
  /** Replaces `title` on a narrow screen. */
  readonly shortTitle?: string;
  readonly hint?: string;
  /** Called for Escape and the Back button. The default pops the scene. */
  back?(): void;
  actions?(): readonly PageAction[];
  /** Gives each action its own row on a narrow screen. */
  readonly stackActions?: boolean;
  field?(): Scene["field"];
  /** Rows to show above the frame, as `drawUnframed` does. It is called before each `draw`. */
  above?(screen: Screen): readonly Line[];
}

/** Whether there is room for two columns. A phone on its side has that, and an upright one does not. */
export function isWide({ width }: Screen): boolean {
  return width >= 66;
}

/** A centred panel of at most this size. */
export function centered(screen: Screen, width: number, height: number): Screen {
  const corner = { x: Math.max(0, screen.width - width) >> 1, y: Math.max(0, screen.height - height) >> 1 };
  return screen.panel({ ...corner, width, height });
}

/** `text`, with the gamepad's button in place of Enter while one is in use. */
export function nameEnter(screen: Screen, text: string): string {
  return text.replace("Enter", (key) => screen.labelFor(key));
}

/** Draws a frame and returns its inside. Except on a phone, the lower edge shows Back, and `hint` if it fits. */
export function drawPage(screen: Screen, title: string, hint: string, back: () => void): Screen {
  const page = screen.finger ? screen : centered(screen, PAGE.width, PAGE.height);
  const { width, height } = page;
  if (width < screen.width || height < screen.height) drawSea(screen, 0);
  box(page, { x: 0, y: 0, width, height }, title);
  if (!screen.finger) {
    const shown = hint && hint.length + 18 < width ? `   ${nameEnter(screen, hint)} ` : " ";
    page.text(2, height - 1, " ");
    page.text(button(page, 3, height - 1, "Esc", "Back", back), height - 1, shown, GREY);
  }
  return page.panel({ x: 1, y: 1, width: width - 2, height: height - 2 });
}

/**
 * Draws `lines` at the top of `screen`, with no frame or margin that a selection would copy with them. Returns the
 * part of `screen` below.
 */
export function drawUnframed(screen: Screen, lines: readonly Line[]): Screen {
  drawColored(screen, 0, 0, lines);
  return screen.panel({ x: 0, y: lines.length, width: screen.width, height: screen.height });
}

/** Whether `text` fits on one row inside a page on this screen. */
export function fitsInPage(screen: Screen, text: string): boolean {
  return textWidth(text) <= Math.min(screen.width, PAGE.width) - PAGE_MARGINS;
}

/** Draws the frame and the actions of `page` and handles their keys. The page draws inside, and gets the other keys. */
export function pageScene(app: App, page: Page): Scene {
  const { back = () => app.pop(), actions = () => [] } = page;
  return {
    get buttons() {
      return [...BACK, ...actions().toReversed()];
    },
    get field() {
      return page.field?.();
    },
    update: page.update,
    key(key) {
      const action = actions().find((action) => action.key === key.name);
      if (key.name === "escape") back();
      else if (action) action.press();
      else page.key(key);
    },
    draw(screen) {
      const narrow = !isWide(screen);
      const below = page.above ? drawUnframed(screen, page.above(screen)) : screen;
      const inside = drawPage(below, (narrow && page.shortTitle) || page.title, page.hint ?? "", back);
      const rows = narrow && page.stackActions ? actions().map((action) => [action]) : [actions()];
      page.draw(page.actions ? rows.reduceRight(drawActions, aboveWarning(app, inside)) : inside);
    },
  };
}

/** Returns `page` without the rows that a warning about saving may cover. */
function aboveWarning({ warning }: App, page: Screen): Screen {
  const { width, height } = page;
  const covered = warning ? wrap(clip(warning, WARNING_CELLS), width + 1).length : 0;
  return page.panel({ x: 0, y: 0, width, height: height - covered });
}

/** Draws `actions` on the last row, and returns the part of `page` above it. */
function drawActions(page: Screen, actions: readonly PageAction[]): Screen {
  if (page.finger) return page;
  const { width, height } = page;
  let x = 1;
  for (const { key, label, press } of actions)
    x = button(page, x, height - 1, keyLabel(key), label, press) + 2;
  return page.panel({ x: 0, y: 0, width, height: height - 1 });
}

/**
 * A page of text that scrolls if it must. `content` lays it out for a width, and returns its height and how to draw
 * it. `closers` are more keys that close it.
 */
export function readingPage(
  app: App,
  title: string,
  content: (width: number) => readonly [rows: number, draw: (screen: Screen, top: number) => void],
  actions?: Page["actions"],
  closers: readonly string[] = [],
): Scene {
  const scroller = new Scroller();
  return pageScene(app, {
    title,
    actions,
    key: (key) =>
      ["enter", "?", "q"].includes(key.name) || closers.includes(key.button ?? key.name)
        ? app.pop()
        : scroller.key(key),
    draw: (page) => scroller.draw(page, ...content(page.width)),
  });
}

/** Opens a dialog in which Enter chooses `yes`, and Escape chooses `no` and calls `declined`. */
export function ask(
  app: App,
  title: string,
  text: string,
  yes: Omit<Choice, "key">,
  no: string,
  declined?: () => void,
): void {
  const choices = [
    { key: "enter", ...yes },
    { key: "escape", label: no, press: declined },
  ];
  openDialog(app, { title, text, choices });
}

export function drawLines(screen: Screen, x: number, y: number, lines: readonly string[], ink = PALE): void {
  for (const [row, line] of lines.entries()) screen.text(x, y + row, line, ink);
}

/** Fills `screen` with a message that must not be missed. */
export function drawBanner(screen: Screen, text: string, color = GOLD): void {
  const lines = wrap(text, screen.width - 2);
  screen.fill({ x: 0, y: 0, width: screen.width, height: screen.height }, color);
  for (const [row, line] of lines.entries())
    screen.center(Math.max(0, (screen.height - lines.length) >> 1) + row, line, BLACK);
}

export function drawColored(screen: Screen, x: number, y: number, lines: readonly Line[]): void {
  for (const [row, [text, color]] of lines.entries()) screen.text(x, y + row, text, color);
}

export function paragraph(text: string, width: number, color?: Color): Line[] {
  return wrap(text, width).map((line) => [line, color]);
}

/** Wraps each line as a paragraph of its own. */
export function paragraphs(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap(([text, color]): Line[] => (text ? paragraph(text, width, color) : [[""]]));
}

export function plural(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** The entry `by` places after `current`, wrapping around. */
export function cycle<T>(options: readonly T[], current: T, by: number): T {
  return options[(options.indexOf(current) + by + options.length) % options.length];
}
