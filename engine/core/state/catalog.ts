import { flawIn, withoutUndefined } from "./plain.ts";

const DECLARED = "=";
/** Marks a description from which the object cannot be made again. */
const PARTIAL = "?";

/**
 * Gives a game's content objects, such as tiles and weapons, names that a snapshot can hold. A declared
 * object has the name it was given, and any other is named by its own JSON.
 */
export class Catalog<T extends object> {
  /** Both by kind, which counts from 1. */
  readonly #names = [""];
  readonly #objects: T[] = new Array(1);
  readonly #kinds = new Map<T, number>();
  readonly #named = new Map<string, number>();
  readonly #lookalikes = new Map<string, number>();
  /** Kinds whose object was made from a snapshot, until the game shows its own. */
  readonly #copies = new Set<number>();
  #settled = false;

  /**
   * Ends the set-up, in which equal objects stay apart. From now on they are one kind, as a restored
   * world could not tell a new lookalike from one that it had met before.
   */
  settle(): void {
    this.#settled = true;
  }

  declare(table: Readonly<Record<string, T>>): void {
    for (const key in table) {
      const [name, object] = [DECLARED + key, table[key]];
      const kind = this.#kinds.get(object) ?? this.#enter(name, object);
      if (this.#named.has(name) && this.#named.get(name) !== kind)
        throw new Error(`"${key}" is already declared as something else: give it another name.`);
      if (!this.#names[kind].startsWith(DECLARED)) {
        this.#named.delete(this.#names[kind]);
        this.#names[kind] = name;
      }
      this.#named.set(name, kind);
      this.#kinds.set(object, kind);
    }
  }

  kindOf(object: T): number {
    const known = this.#kinds.get(object);
    if (known) return known;
    let name = describe(object);
    if (!this.#settled) {
      const count = (this.#lookalikes.get(name) ?? 0) + 1;
      this.#lookalikes.set(name, count);
      if (count > 1) name += `#${count}`;
    }
    const like = this.#named.get(name);
    if (like && !this.#copies.delete(like)) return like;
    const kind = like ?? this.#enter(name, object);
    this.#objects[kind] = object;
    this.#kinds.set(object, kind);
    return kind;
  }

  object(kind: number): T {
    return this.#objects[kind];
  }

  readonly name = (kind: number): string => this.#names[kind];

  /** The kind that a snapshot names. One that this world has never met is made from its description. */
  readonly find = (name: string): number => {
    const known = this.#named.get(name);
    if (known) return known;
    if (name.startsWith(DECLARED)) throw new Error(`this game declares no "${name.slice(1)}"`);
    const description = name.replace(/#\d+$/, "");
    // The game may have declared it since the snapshot was made.
    const declared = this.#objects.find(
      (object, kind) => this.#names[kind].startsWith(DECLARED) && describe(object) === description,
    );
    if (!declared && !name.startsWith("{"))
      throw new Error(`${description.slice(1)} is more than plain data, so the game must declare it`);
    const kind = this.#enter(name, declared ?? JSON.parse(description));
    if (!declared) this.#copies.add(kind);
    return kind;
  };

  #enter(name: string, object: T): number {
    const kind = this.#names.push(name) - 1;
    this.#objects.push(object);
    if (!this.#named.has(name)) this.#named.set(name, kind);
    return kind;
  }
}

function describe(object: object): string {
  const fields = withoutUndefined(object);
  if (Object.getPrototypeOf(object) === Object.prototype && !flawIn(fields)) return JSON.stringify(fields);
  return (
    PARTIAL + JSON.stringify(Object.fromEntries(Object.entries(fields).filter(([, field]) => !flawIn(field))))
  );
}
