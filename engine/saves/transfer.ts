// A game's saves as one file, to carry from one browser to another.

import { quotable } from "../util/errors.ts";
import type { AutoSave } from "./auto-save.ts";
import { asideName, decode, fieldOf, parseSave, type SaveFormat, stamp } from "./save-format.ts";
import type { Storage } from "./storage.ts";

/** Checks one save of an imported file and gives its data: undefined if the file has none of that name. */
export type ImportedSaves = <T extends object>(format: SaveFormat<T>) => T | undefined;

const BUNDLE: SaveFormat<{ readonly game: string; readonly saves: unknown }> = {
  name: "saves",
  version: 1,
  parse: (json) => ({ game: String(fieldOf(json, "game")), saves: fieldOf(json, "saves") }),
};

/** Saves that this version cannot load are included unchanged, since a browser offers no other way to reach them. */
export function exportText(game: string, storage: Storage, saves: readonly AutoSave<object>[]): string {
  const loadable: Record<string, unknown> = {};
  const damaged: Record<string, string | undefined> = {};
  const read = (name: string): string | undefined => {
    try {
      return storage.read(name);
    } catch {
      return undefined; // storage is blocked, and the game says so
    }
  };
  for (const save of saves) {
    const { format, value, place } = save;
    const unloaded = save.readable ? undefined : read(format.name);
    if (unloaded && !value && !save.damaged) {
      // It is from a newer version, which can import it.
      loadable[format.name] = parseSave(unloaded, place);
    } else {
      loadable[format.name] = value && stamp(format, value);
      damaged[format.name] = unloaded;
    }
    // Include every copy that was set aside earlier.
    asideName(format.name, (name) => {
      damaged[name] = read(name);
      return damaged[name] !== undefined;
    });
  }
  return `${JSON.stringify(stamp(BUNDLE, { game, saves: loadable, damaged }), null, 2)}\n`;
}

export function importText(game: string, text: string): ImportedSaves {
  const json = /^\uFEFF?\s*\{/.test(text) ? parseSave(text, "the file") : undefined;
  if (typeof fieldOf(json, "game") !== "string" || !(fieldOf(json, "saves") instanceof Object))
    throw new Error("this is not a file of saves. Choose one that the game exported.");
  const bundle = decode(BUNDLE, json, "the file");
  if (bundle.game !== game)
    throw new Error(
      `these are saves of "${quotable(bundle.game, 100)}", not "${game}". Open them in that game.`,
    );
  return (format) => {
    const save = fieldOf(bundle.saves, format.name);
    return save === undefined ? undefined : decode(format, save, `the file's ${format.name}`);
  };
}
