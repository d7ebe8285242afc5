import { flawIn, withoutUndefined } from "./plain.ts";

/** How the name of a declared object begins. */
export const DECLARED = "=";
/** How a name begins if the object has more than its JSON shows, such as a function. */
const PARTIAL = "?";

/**
 * Gives a game's content objects, such as tiles and weapons, names that a snapshot can hold. A declared object
 * has the name it was given. Any other is named by its own JSON, and must be used in the set-up, so that a fresh
 * world has it too.
 */
export class Catalog<T extends object> {
  /** While it is true, the catalog takes no new objects. */
  setupOver = false;
  /** Both by kind, which counts from 1. */
  #names = [""];
  #objects: T[] = new Array(1);
  #kinds = new Map<T, number>();
  #named = new Map<string, number>();
  /** How many undeclared objects have each description. */
  #alike = new Map<string, number>();
  readonly #declareWith: string;

  /** `declareWith` is the call that an error recommends. */
  constructor(declareWith: string) {
    this.#declareWith = declareWith;
  }

  /** A catalog with the same kinds, whose set-up is not over. */
  copy(): Catalog<T> {
    const copy = new Catalog<T>(this.#declareWith);
    copy.#names = this.#names.slice();
    copy.#objects = this.#objects.slice();
    copy.#kinds = new Map(this.#kinds);
    copy.#named = new Map(this.#named);
    copy.#alike = new Map(this.#alike);
    return copy;
  }

  declare(table: Readonly<Record<string, T>>): void {
    for (const key in table) {
      const [name, object] = [DECLARED + key, table[key]];
      const known = this.#kinds.get(object);
      if (known && this.#named.get(name) === known) continue;
      if (this.#named.has(name))
        throw new Error(`"${key}" is already declared as something else: give it another name.`);
      if (this.setupOver) throw new Error(`"${key}" is declared too late: do it while building the world.`);
      const kind = known ?? this.#enter(name, object);
      if (!this.#names[kind].startsWith(DECLARED)) {
        this.#named.delete(this.#names[kind]);
        this.#names[kind] = name;
      }
      this.#named.set(name, kind);
    }
  }

  kindOf(object: T): number {
    const known = this.#kinds.get(object);
    if (known) return known;
    const description = describe(object);
    if (this.setupOver)
      throw new Error(
        `${shortened(description)} was not used in the set-up, so it could not be restored: declare it with ${this.#declareWith}.`,
      );
    const count = (this.#alike.get(description) ?? 0) + 1;
    this.#alike.set(description, count);
    return this.#enter(count === 1 ? description : `${description}#${count}`, object);
  }

  object(kind: number): T {
    return this.#objects[kind];
  }

  readonly name = (kind: number): string => this.#names[kind];

  declaredNames(): string[] {
    return [...this.#named.keys()].flatMap((name) => (name.startsWith(DECLARED) ? [name.slice(1)] : []));
  }

  /** The names that depend on an object's fields, and so change when it is merely redrawn. */
  descriptions(): string[] {
    return this.#names.filter((name) => name !== "" && !name.startsWith(DECLARED));
  }

  /** The kind that a snapshot names. */
  readonly find = (name: string): number => {
    const known = this.#named.get(name);
    if (known) return known;
    if (name.startsWith(DECLARED)) throw new Error(`this game declares no "${name.slice(1)}": rename it`);
    // The game may have declared it since the snapshot was made.
    const matches = [...this.#kinds].filter(([object]) => describe(object) === name);
    if (matches.length === 1) return matches[0][1];
    const how = matches.length === 0 ? "has nothing" : "has several things";
    throw new Error(`this game ${how} like ${shortened(name)}: declare it, and rename it to that name`);
  };

  #enter(name: string, object: T): number {
    const kind = this.#names.push(name) - 1;
    this.#objects.push(object);
    this.#named.set(name, kind);
    this.#kinds.set(object, kind);
    return kind;
  }
}

function shortened(description: string): string {
  return description.replace(`${PARTIAL}{`, "{").slice(0, 120);
}

function describe(object: object): string {
  const fields = withoutUndefined(object);
  if (Object.getPrototypeOf(object) === Object.prototype && !flawIn(fields)) return JSON.stringify(fields);
  const plain = Object.entries(fields).filter(([, field]) => !flawIn(field));
  return PARTIAL + JSON.stringify(Object.fromEntries(plain));
}
