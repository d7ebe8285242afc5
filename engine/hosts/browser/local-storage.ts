// Moves data from localStorage into IndexedDB: a closing tab's last writes, and the saves of older builds.

import * as v from "valibot";
import { asideName } from "../../saves/save-format.ts";
import { fnv1a } from "../../util/hash.ts";

/** A save in the database. Each write gives it a revision that is never used again. */
export interface Save {
  readonly name: string;
  readonly text: string;
  readonly revision: string;
}

export type Saves = Map<string, Save>;

const LastWrite = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), text: v.string(), revision: v.string(), basedOn: v.array(v.string()) }),
);

/** `basedOn` has the revisions that the save may replace, with "" for no save. Returns whether there was room. */
export function keepLastWrite(game: string, save: Save, basedOn: readonly string[]): boolean {
  try {
    const key = `keelson-last-write/${game}/${save.revision}/${save.name}`;
    localStorage.setItem(key, JSON.stringify({ ...save, basedOn }));
    return true;
  } catch {
    return false;
  }
}

/** Applies each last write whose base is still the stored revision. Returns the keys to remove once that is stored. */
export function applyLastWrites(game: string, saves: Saves): string[] {
  const items = itemsUnder(`keelson-last-write/${game}/`);
  const writes = items
    .map(({ text }) => v.safeParse(LastWrite, text))
    .flatMap((parsed) => (parsed.success ? parsed.output : []));
  // While the database is full, one write can be based on another. They are in no order, so this makes several passes.
  for (let pass = 0; pass < writes.length; pass++)
    for (const { basedOn, ...save } of writes)
      if (basedOn.includes(saves.get(save.name)?.revision ?? "")) saves.set(save.name, save);
  return items.map(({ key }) => key);
}

/**
 * Adds the saves of older builds, and returns the keys to remove once they are stored. Each leaves a marker, so it
 * moves only once. If a save of that name exists already, the old one is set aside.
 */
export function moveOldSaves(game: string, saves: Saves): string[] {
  return itemsUnder(`keelson/${game}/`).map(({ key, name, text }) => {
    const revision = `moved/${name}/${fnv1a(new TextEncoder().encode(text))}`;
    if (saves.has(revision)) return key;
    const free = saves.has(name) ? asideName(name, (name) => saves.has(name)) : name;
    saves.set(free, { name: free, text, revision }).set(revision, { name: revision, text: "", revision });
    return key;
  });
}

function itemsUnder(prefix: string): { key: string; name: string; text: string }[] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const text = key.startsWith(prefix) ? localStorage.getItem(key) : null;
      return text === null ? [] : { key, name: key.slice(prefix.length), text };
    });
  } catch {
    return []; // localStorage is blocked
  }
}
