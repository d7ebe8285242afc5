import {
  type App,
  type AutoSave,
  type ImportedSaves,
  Menu,
  messageOf,
  openDialog,
  type Scene,
  Scroller,
  wrap,
} from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { hallEntriesIn, missingFrom } from "../../voyage/hall-of-fame.ts";
import { HALL, MEMORY, type Memory, type SavedVoyage, SETTINGS } from "../../voyage/saving/formats.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { describeProgress, fateOf } from "../../voyage/voyage.ts";
import type { Row } from "../kit-menu.ts";
import { drawLines, pageScene } from "../page.ts";
import { CYAN } from "../palette.ts";
import { newVoyageId } from "../voyage/flow.ts";

const PLAY_ON = { key: "enter", label: "Play on" };

/** Opens a dialog if any save could not be loaded. */
export function reportTrouble(app: App, saves: SaveSet): void {
  const troubles = new Set(saves.files.filter((save) => !save.readable).map((save) => save.trouble));
  if (troubles.size === 0) return;
  const damaged = saves.files.filter((save) => save.damaged);
  const choices = [
    PLAY_ON,
    damaged.length > 0 && {
      key: "s",
      label: "Set aside what is damaged",
      press: () => setAside(app, damaged),
    },
  ];
  openDialog(app, { title: "Trouble with saved data", text: [...troubles].join("\n"), choices });
}

/** Shows the state of each save, and offers to set aside, export or import. */
export function savesScene(app: App, saves: SaveSet): Scene {
  const rows = (): Row[] => [...saves.files.map((save) => saveRow(app, save)), ...transferRows(app, saves)];
  const menu = new Menu(app, rows);
  const scroller = new Scroller();
  saves.refresh();
  const spoken = rows().map(({ label, value }) => (value ? `${label}: ${value}` : label));
  app.announce(spoken.join(". "));
  return pageScene(app, {
    title: "Saves",
    hint: "Up and Down choose, Enter confirms",
    key: (key) => menu.key(key),
    draw(page) {
      const { width, height, finger } = page;
      const tall = finger?.height ?? 1;
      const menuRows = Math.min(6 * tall, height - 8);
      menu.draw(page, 1, 1, width - 2, menuRows);
      const hint = wrap(rows()[menu.selected].hint, width - 6);
      const below = page.panel({ x: 3, y: menuRows + (finger ? 2 : 3), width, height });
      scroller.draw(below, hint.length, (below, top) => drawLines(below, 0, top, hint, CYAN));
    },
  });
}

function transferRows(app: App, saves: SaveSet): Row[] {
  const { exportSaves, importSaves } = app;
  if (!exportSaves || !importSaves) return [];
  return [
    {
      label: "Export",
      hint: "Downloads all of these as one file, with anything that is damaged or could not be saved here.",
      press: () => exportSaves(saves.files),
    },
    {
      label: "Import",
      hint: "Opens a file made by Export. You see what it would change before it does.",
      press: () => importSaves((read) => offerImport(app, saves, read)),
    },
  ];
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
  openDialog(app, { title: "Setting aside", text: news.join("\n"), choices: [PLAY_ON] });
}

function addsToMemory(theirs: Memory, ours: Memory): boolean {
  const unheard = (id: string): boolean =>
    (theirs.heard[id] ?? []).some((line) => !ours.heard[id]?.includes(line));
  return (theirs.taught && !ours.taught) || CAPTAINS.some(({ id }) => unheard(id));
}

/** Validates the whole file, and asks before it changes anything. */
function offerImport(app: App, saves: SaveSet, read: ImportedSaves): void {
  const voyage = read(saves.voyage.file.format);
  const [hall, settings, memory] = [read(HALL), read(SETTINGS), read(MEMORY)];
  saves.refresh();
  const ours = saves.underWay;
  // An imported voyage gets a new id, so that it and its hall entry are not confused with the original's.
  const theirs = voyage && !fateOf(voyage) ? { ...voyage, id: newVoyageId() } : undefined;
  const where = saves.voyage.file.heldElsewhere ? " and is open in another tab" : "";
  const entries = missingFrom(saves.hallEntries, [...(hall?.legends ?? []), ...hallEntriesIn(voyage)]);
  const changes = [
    theirs &&
      `It has the voyage of ${describeProgress(theirs)}.${ours ? ` The one that is here now${where}, of ${describeProgress(ours)}, will be lost.` : ""}`,
    entries.length > 0 &&
      `The hall of fame gains ${entries.length === 1 ? "a line" : `${entries.length} lines`}.`,
    settings && "Its settings replace yours.",
    memory && addsToMemory(memory, saves.memory) && "The captains will remember what they have said to you.",
  ].filter(Boolean);
  if (changes.length === 0) {
    app.notify("That file holds nothing new.");
    return;
  }
  const take = (voyage: SavedVoyage | undefined) => async (): Promise<void> => {
    saves.addToHall(entries);
    if (settings) saves.changeSettings(() => settings);
    for (const { id } of CAPTAINS) saves.rememberTaunts(id, memory?.heard[id] ?? []);
    if (memory?.taught) saves.markTaught();
    saves.refresh();
    if (voyage && (saves.underWay?.id ?? ours?.id) === ours?.id) {
      saves.voyage.takeOver();
      saves.saveVoyage(voyage);
      saves.voyage.release();
    }
    await Promise.all(saves.files.map((file) => file.flush()));
    const unsaved = saves.files.filter((file) => !file.saved);
    const labels = unsaved.map(({ format }) => format.label).join(", ");
    if (labels)
      app.notify(
        `Not stored: ${labels}. That part of the import lasts only while the game is open. ${unsaved[0].trouble}`,
      );
    else if (voyage && saves.underWay?.id !== voyage.id)
      app.notify("Imported, but for the voyage: another tab has just saved one.");
    else app.notify("Imported.");
  };
  openDialog(app, {
    title: "Import these saves?",
    text: changes.join("\n"),
    choices: [
      { key: "enter", label: "Import", press: take(theirs) },
      theirs && ours && { key: "k", label: "Import, but keep my voyage", press: take(undefined) },
      { key: "escape", label: "Cancel" },
    ],
  });
}
