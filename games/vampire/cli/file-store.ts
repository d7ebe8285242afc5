import { type BigIntStats, lstatSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { listDirectory, readText, withLock } from "keelson/node";
import type { Players } from "../names.ts";
import { MAX_POINTS, type Store } from "../vampire.ts";

const MAX_BYTES = 1024;

/** One file per player, named after them, holding their points in decimal. */
export class FileStore implements Store, Players {
  readonly #directory: string;
  /** Set while this process holds the lock. */
  #write: ((name: string, text: string) => void) | undefined;

  constructor(directory: string) {
    this.#directory = directory;
  }

  list(): string[] {
    return listDirectory(this.#directory);
  }

  has(name: string): boolean {
    const entry = this.#entry(name);
    if (!entry) return false;
    // A file system that ignores case or accents also finds the file under other spellings.
    const others = [name.toUpperCase(), name.toLowerCase(), name.normalize("NFC"), name.normalize("NFD")];
    if (!others.some((other) => other !== name && this.#entry(other)?.ino === entry.ino)) return true;
    // On macOS and Windows, realpath returns the file's actual spelling.
    const canAsk = ["darwin", "win32"].includes(process.platform) && entry.isFile();
    return canAsk && basename(realpathSync.native(join(this.#directory, name))) === name;
  }

  /** Whether symbolic links lead both names to one file. */
  areSameFile(names: readonly string[]): boolean {
    try {
      const [a, b] = names.map((name) => realpathSync.native(join(this.#directory, name)));
      return a === b;
    } catch {
      return false; // One player is new, or `load` will report the error.
    }
  }

  async load(name: string): Promise<number | undefined> {
    const path = join(this.#directory, name);
    const text = readText(path, MAX_BYTES)?.trim();
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) <= MAX_POINTS) return Number(text);
    throw new Error(
      `${path} is damaged: it ${describeDamage(text)}. Put the player's points in it as one whole number.`,
    );
  }

  async save(name: string, points: number): Promise<void> {
    if (!this.#write) throw new Error("Points must be loaded and saved inside exclusively().");
    this.#write(name, `${points}\n`);
  }

  /** Runs `work` while no other process can save, here or through a symbolic link to one of these players. */
  exclusively<T>(work: () => Promise<T>, players: readonly string[] = []): Promise<T> {
    return withLock(
      this.#directory,
      (write) => {
        this.#write = write;
        return work().finally(() => {
          this.#write = undefined;
        });
      },
      players,
    );
  }

  #entry(name: string): BigIntStats | undefined {
    try {
      return lstatSync(join(this.#directory, name), { bigint: true, throwIfNoEntry: false });
    } catch {
      return undefined; // `list` or `load` will report the error.
    }
  }
}

function describeDamage(text: string): string {
  if (text === "") return "is empty";
  if (/^\d+$/.test(text)) return `holds a number over ${MAX_POINTS}`;
  if (/^-\d+$/.test(text)) return "holds a negative number";
  if (/^\d*\.\d+$/.test(text)) return "holds a fraction";
  return /^\d+(\s+\d+)+$/.test(text) ? "holds more than one number" : "holds something other than digits";
}
