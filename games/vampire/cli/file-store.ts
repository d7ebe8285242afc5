import { join } from "node:path";
import { listDirectory, readText, withLock } from "keelson/node";
import { faultIn } from "../names.ts";
import { MOST_POINTS, type Store } from "../vampire.ts";

const MOST_BYTES = 1024;

/** One file per player, named after them, holding their points in decimal. */
export class FileStore implements Store {
  readonly #directory: string;
  /** Set while this process holds the lock. */
  #write: ((name: string, text: string) => void) | undefined;

  constructor(directory: string) {
    this.#directory = directory;
  }

  /** A file whose name could not be a player's is somebody else's. */
  players(): string[] {
    return listDirectory(this.#directory).filter((name) => !faultIn(name));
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

  /** Runs `work` while no other process can save. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.#directory, (write) => {
      this.#write = write;
      return work().finally(() => {
        this.#write = undefined;
      });
    });
  }
}

function damageIn(text: string): string {
  if (text === "") return "is empty";
  if (/^\d+$/.test(text)) return `holds a number over ${MOST_POINTS}`;
  if (/^-\d+$/.test(text)) return "holds a negative number";
  if (/^\d*\.\d+$/.test(text)) return "holds a fraction";
  return /^\d+(\s+\d+)+$/.test(text) ? "holds more than one number" : "holds something other than digits";
}
