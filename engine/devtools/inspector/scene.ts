import { directionOf, type Key, keyOf, MOVE_KEYS } from "../../input/keys.ts";
import type { Pointer } from "../../input/receiver.ts";
import type { Screen } from "../../screen/screen.ts";
import { textWidth, wrap } from "../../screen/text.ts";
import { GOLD, GREY, GROUND, HIGHLIGHT, keyBar } from "../../screen/widgets.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import { drawCursor } from "../../ui/pick-cell.ts";
import type { Scene } from "../../ui/scene.ts";
import { Scroller } from "../../ui/scroller.ts";
import { messageOf } from "../../util/errors.ts";
import type { History } from "./history.ts";
import { type Line, PAGES } from "./pages.ts";
import { drawPicture } from "./picture.ts";
import { Selection } from "./selection.ts";

const PANEL = { least: 38, most: 60 };
const STEPS = new Map([
  [",", -1],
  [".", 1],
  ["<", -TICKS_PER_SECOND],
  [">", TICKS_PER_SECOND],
]);

const BUTTONS = [
  { label: "-1 s", key: "<" },
  { label: "-1", key: "," },
  { label: "+1", key: "." },
  { label: "+1 s", key: ">" },
  { label: "Next", key: "tab" },
  { label: "Page", key: "space" },
  { label: "Map", key: "m" },
  { label: "Close", key: "escape" },
];

/** The inspector's screen: the game's picture with a cursor on it, and a page about the world. */
export function inspectorScene(history: History, closingKey: string): Scene {
  const { run } = history;
  const { world, app } = run;
  const selection = new Selection(world, app.display.screen.viewport);
  const scroller = new Scroller();
  let savedAt = world.tick;
  let page = 0;
  let bareMap = false;
  /** Cached until the next key or click, since a large world is slow to describe. */
  let described: { readonly checksum: number; readonly lines: readonly Line[] } | undefined;

  function key(key: Key): void {
    const { name } = key;
    const [ticks, direction] = [STEPS.get(name), directionOf(MOVE_KEYS, name)];
    described = undefined;
    app.display.notify("");
    if (ticks) step(ticks);
    else if (name === "escape" || name === "q" || name === closingKey) close();
    else if (name === "pageup" || name === "pagedown") scroller.key(key);
    else if (name === "space") showPage((page + 1) % PAGES.length);
    else if (name === "m") bareMap = !bareMap;
    else if (name === "tab") select(() => selection.next(key.shift ? -1 : 1));
    else if (direction) select(() => selection.move(direction));
  }

  function point({ type, cell }: Pointer): void {
    if (type === "click" && cell) select(() => selection.pick(cell));
  }

  /** Saves the run if the inspector has moved it to another tick, since the game may be closing. */
  function interrupt(): void {
    if (world.tick !== savedAt) run.checkpoint();
    savedAt = world.tick;
  }

  function draw(screen: Screen): void {
    const { behind } = history;
    described ??= {
      checksum: world.checksum(),
      lines: PAGES[page][1]({ world, past: history.past, selection }),
    };
    const when = `Tick ${world.tick}${behind > 0 ? `, ${behind} back` : world.over ? ", the end" : ""}`;
    screen.text(screen.text(0, 0, when, GOLD) + 2, 0, `checksum ${described.checksum}`, GREY);

    const body = screen.panel({ x: 0, y: 1, width: screen.width, height: screen.height - 2 });
    const [picture, panel] = divide(body);
    // Try the size of the space beside the page first, and then the whole screen.
    const { smallest } = app.display;
    const sizes = [picture, screen].map(({ width, height }) => ({
      width: Math.max(width, smallest.width),
      height: Math.max(height, smallest.height),
    }));
    drawPicture(picture, selection, { sizes, draw: run.draw }, bareMap);
    if (selection.cell) drawCursor(screen, selection.cell);
    drawPage(panel, described.lines);
    if (app.touch) return;
    const press = (name: string) => (): void => key(keyOf(name));
    keyBar(screen, [
      [", back", press(",")],
      [". on", press(".")],
      ["Esc close", press("escape")],
      ["Space page", press("space")],
      "Arrows cell",
      ["Tab entity", press("tab")],
      "<> second",
      ["M map", press("m")],
      "PgUp/PgDn scroll",
    ]);
  }

  function drawPage(panel: Screen, lines: readonly Line[]): void {
    const { width, height } = panel;
    panel.fill({ x: 0, y: 0, width, height }, GROUND);
    let x = 1;
    for (const [index, [name]] of PAGES.entries()) {
      panel.target({ x, y: 0, width: name.length + 2, height: 1 }, () => showPage(index));
      x =
        index === page ? panel.text(x, 0, `[${name}]`, GOLD, HIGHLIGHT) : panel.text(x, 0, ` ${name} `, GREY);
    }
    const rows = lines.flatMap(([text, color]) =>
      wrapIndented(text, width - 2).map((row): Line => [row, color]),
    );
    scroller.draw(panel.panel({ x: 1, y: 1, width, height }), rows.length, (body, top) => {
      for (const [y, [text, color]] of rows.entries()) body.text(0, top + y, text, color);
    });
  }

  function showPage(index: number): void {
    page = index;
    scroller.top = 0;
    described = undefined;
  }

  function select(choose: () => void): void {
    choose();
    // The first two pages describe the selection.
    showPage(page === 1 ? 1 : 0);
  }

  /** Steps through the history, and plays new ticks beyond its end. */
  function step(ticks: number): void {
    const [from, goal] = [world.tick, world.tick + ticks];
    try {
      history.goTo(goal);
    } catch (error) {
      app.notify(`Cannot step there. ${messageOf(error)}`);
      return;
    }
    for (let left = goal - world.tick; left > 0 && !world.over; left--) run.step();
    if (world.tick === from) app.notify(ticks < 0 ? "No earlier tick is kept." : "The run ends here.");
    selection.follow();
  }

  function close(): void {
    app.pop();
    const rewound = history.behind > 0;
    history.dropFuture();
    interrupt();
    run.closed(rewound);
  }

  return { buttons: BUTTONS, key, point, interrupt, draw };
}

/** Puts the picture beside the page, or above it on a narrow screen. */
function divide(screen: Screen): [picture: Screen, panel: Screen] {
  const { width, height } = screen;
  const beside = width >= 2 * PANEL.least;
  const x = beside ? width - Math.min(PANEL.most, Math.max(PANEL.least, Math.floor(width / 3))) : 0;
  const y = beside ? 0 : Math.floor(height * 0.4);
  return [
    screen.panel({ x: 0, y: 0, width: x || width, height: y || height }),
    screen.panel({ x, y, width, height }),
  ];
}

/** Wraps a line with a hanging indent. A line that fits keeps its spacing. */
function wrapIndented(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  return wrap(text, width - 2).map((row, index) => (index === 0 ? row : `  ${row}`));
}
