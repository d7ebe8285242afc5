import { type BigIntStats, lstatSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { listDirectory, readText, withLock } from "keelson/node";
import type { Players } from "../names.ts";
import { MOST_POINTS, type Store } from "../vampire.ts";

const MOST_BYTES = 1024;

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
    // A disk that ignores case or accents finds a file by other spellings too, so finding it proves nothing.
    const others = [name.toUpperCase(), name.toLowerCase(), name.normalize("NFC"), name.normalize("NFD")];
    if (!others.some((other) => other !== name && this.#entry(other)?.ino === entry.ino)) return true;
    // Where that is usual, the system can say how the file is spelt.
    const canAsk = ["darwin", "win32"].includes(process.platform) && entry.isFile();
    return canAsk && basename(realpathSync.native(join(this.#directory, name))) === name;
  }

  /** Whether symbolic links lead both names to one file. */
  areOne(names: readonly string[]): boolean {
    try {
      const [a, b] = names.map((name) => realpathSync.native(join(this.#directory, name)));
      return a === b;
    } catch {
      return false; // one is new, or loading it will say what is wrong
    }
  }

  async load(name: string): Promise<number | undefined> {
    const path = join(this.#directory, name);
    const text = readText(path, MOST_BYTES)?.trim();
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) <= MOST_POINTS) return Number(text);
    throw new Error(
      `${path} is damaged: it ${damageIn(text)}. Put the player's points in it as one whole number.`,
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
      return undefined; // whatever is wrong, listing or loading will say
    }
  }
}

function damageIn(text: string): string {
  if (text === "") return "is empty";
  if (/^\d+$/.test(text)) return `holds a number over ${MOST_POINTS}`;
  if (/^-\d+$/.test(text)) return "holds a negative number";
  if (/^\d*\.\d+$/.test(text)) return "holds a fraction";
  return /^\d+(\s+\d+)+$/.test(text) ? "holds more than one number" : "holds something other than digits";
}
