import {
  type App,
  type AutoSave,
  type Choice,
  type ImportedSaves,
  Menu,
  messageOf,
  openDialog,
  type Scene,
  Scroller,
  wrap,
} from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { legendsIn, missingFrom } from "../../voyage/legends.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import {
  HALL,
  MEMORY,
  type Memory,
  type SavedVoyage,
  SETTINGS,
  VOYAGE,
} from "../../voyage/saving/formats.ts";
import { describeProgress, fateOf } from "../../voyage/voyage.ts";
import type { Row } from "../outfit.ts";
import { BACK, drawLines, drawPage } from "../page.ts";
import { CYAN } from "../palette.ts";
import { newVoyageId } from "../voyage/passage.ts";

/** Says at the start what could not be loaded, if anything. */
export function reportTrouble(app: App, logbook: Logbook): void {
  const troubles = new Set(logbook.saves.filter((save) => !save.readable).map((save) => save.trouble));
  if (troubles.size === 0) return;
  const damaged = logbook.saves.filter((save) => save.damaged);
  const choices: Choice[] = [{ key: "enter", label: "Play on" }];
  if (damaged.length > 0)
    choices.push({ key: "s", label: "Set aside what is damaged", press: () => setAside(app, damaged) });
  openDialog(app, { title: "Trouble with saved data", text: [...troubles].join("\n"), choices });
}

/** How each save stands, with what can be done about it. */
export function savesScene(app: App, logbook: Logbook): Scene {
  const { exportSaves, importSaves } = app;
  const transfers: Row[] =
    exportSaves && importSaves
      ? [
          {
            label: "Export",
            hint: "Downloads all of these as one file, with anything that is damaged or could not be saved here.",
            press: () => exportSaves(logbook.saves),
          },
          {
            label: "Import",
            hint: "Opens a file made by Export. You see what it would change before it does.",
            press: () => importSaves((read) => offerImport(app, logbook, read)),
          },
        ]
      : [];
  const rows = (): Row[] => [...logbook.saves.map((save) => saveRow(app, save)), ...transfers];
  const menu = new Menu(app, rows);
  const scroller = new Scroller();
  logbook.refresh();
  app.announce(
    rows()
      .map(({ label, value }) => (value ? `${label}: ${value}` : label))
      .join(". "),
  );
  return {
    buttons: BACK,
    key: (key) => (key.name === "escape" ? app.pop() : menu.key(key)),
    draw(screen) {
      const page = drawPage(screen, "Saves", "Up and Down choose, Enter confirms", () => app.pop());
      const { width, height, finger } = page;
      const tall = finger?.height ?? 1;
      const menuRows = Math.min(6 * tall, height - 8);
      menu.draw(page, 1, 1, width - 2, menuRows);
      const hint = wrap(rows()[menu.selected].hint, width - 6);
      const below = page.panel({ x: 3, y: menuRows + (finger ? 2 : 3), width, height });
      scroller.draw(below, hint.length, (below, top) => drawLines(below, 0, top, hint, CYAN));
    },
  };
}

function saveRow(app: App, save: AutoSave<object>): Row {
  const { format, place, trouble, value } = save;
  const label = (format.label ?? format.name).replace(/^the/, "The");
  if (trouble === undefined)
    return {
      label,
      value: !save.saved ? "saving" : value ? "saved" : "none yet",
      hint: `Its place is ${place}.`,
    };
  if (save.damaged)
    return {
      label,
      value: app.touch ? "damaged: tap it" : "damaged: Enter sets it aside",
      hint: trouble,
      press: () => setAside(app, [save]),
    };
  return { label, value: save.readable ? "not saved: trying again" : "cannot be read", hint: trouble };
}

async function setAside(app: App, saves: readonly AutoSave<object>[]): Promise<void> {
  const news: string[] = [];
  for (const save of saves)
    news.push(
      await save.setAside().then((place) => `The damaged save is kept, unchanged, as ${place}.`, messageOf),
    );
  openDialog(app, {
    title: "Setting aside",
    text: news.join("\n"),
    choices: [{ key: "enter", label: "Play on" }],
  });
}

function isNews(theirs: Memory, ours: Memory): boolean {
  const unheard = (id: string): boolean =>
    (theirs.heard[id] ?? []).some((line) => !ours.heard[id]?.includes(line));
  return (theirs.taught && !ours.taught) || CAPTAINS.some(({ id }) => unheard(id));
}

/** It checks the whole file before it changes anything. */
function offerImport(app: App, logbook: Logbook, read: ImportedSaves): void {
  const [voyage, hall, settings, memory] = [read(VOYAGE), read(HALL), read(SETTINGS), read(MEMORY)];
  logbook.refresh();
  const ours = logbook.underWay;
  // With an id of its own, a tab that is sailing the original cannot take it for its own.
  const theirs = voyage && !fateOf(voyage) ? { ...voyage, id: newVoyageId() } : undefined;
  const where = logbook.openElsewhere ? " and is open in another tab" : "";
  const legends = missingFrom(logbook.legends, [...(hall?.legends ?? []), ...legendsIn(voyage)]);
  const changes = [
    theirs &&
      `It has the voyage of ${describeProgress(theirs)}.${ours ? ` The one that is here now${where}, of ${describeProgress(ours)}, will be lost.` : ""}`,
    legends.length > 0 &&
      `The hall of fame gains ${legends.length === 1 ? "a line" : `${legends.length} lines`}.`,
    settings && "Its settings replace yours.",
    memory && isNews(memory, logbook.memory) && "The captains will remember what they have said to you.",
  ].filter(Boolean);
  if (changes.length === 0) {
    app.notify("That file holds nothing new.");
    return;
  }
  const take = (voyage: SavedVoyage | undefined) => (): void => {
    if (legends.length > 0) logbook.addLegends(legends);
    if (settings) logbook.changeSettings(() => settings);
    for (const { id } of CAPTAINS) logbook.hear(id, memory?.heard[id] ?? []);
    if (memory?.taught) logbook.graduate();
    if (voyage) logbook.replaceVoyage(voyage, ours?.id);
    const refused = voyage && logbook.voyage?.id !== voyage.id;
    app.notify(refused ? "Imported, but for the voyage: another tab has just begun one." : "Imported.");
  };
  openDialog(app, {
    title: "Import these saves?",
    text: changes.join("\n"),
    choices: [
      { key: "enter", label: "Import", press: take(theirs) },
      ...(theirs && ours ? [{ key: "k", label: "Import, but keep my voyage", press: take(undefined) }] : []),
      { key: "escape", label: "Cancel" },
    ],
  });
}
