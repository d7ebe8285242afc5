// A game's saves as one file, to carry from one browser to another.

import { quotable } from "../util/errors.ts";
import type { AutoSave } from "./auto-save.ts";
import { asideName, decode, fieldOf, parseSave, type SaveFormat, stamp } from "./save-format.ts";
import type { Storage } from "./storage.ts";

/** Checks one save of an imported file and gives its data: undefined if the file has none of that name. */
export type ImportedSaves = <T extends object>(format: SaveFormat<T>) => T | undefined;

const BUNDLE: SaveFormat<object> = { name: "saves", version: 1, parse: () => ({}) };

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
  const [owner, saves] = [fieldOf(json, "game"), fieldOf(json, "saves")];
  if (typeof owner !== "string" || !(saves instanceof Object))
    throw new Error("this is not a file of saves. Choose one that the game exported.");
  decode(BUNDLE, json, "the file"); // throws for a missing or newer version
  if (owner !== game)
    throw new Error(`these are saves of "${quotable(owner, 100)}", not "${game}". Open them in that game.`);
  return (format) => {
    const save = fieldOf(saves, format.name);
    return save === undefined ? undefined : decode(format, save, `the file's ${format.name}`);
  };
}
