import { flawIn, withoutUndefined } from "./plain.ts";

// How a name begins, unless it is an object's own JSON.
const DECLARED = "=";
/** The JSON leaves something out, such as a function, so only a world that has met the object can restore it. */
const PARTIAL = "?";
/** As PARTIAL, but a fresh world would not have met it, so it cannot be saved. */
const UNKNOWN = "!";

/** The set-up keeps this many equal objects apart. Any more are taken to be one literal, evaluated many times. */
const MOST_EQUAL_OBJECTS = 8;

/**
 * Gives a game's content objects, such as tiles and weapons, names that a snapshot can hold. A declared
 * object has the name it was given, and any other is named by its own JSON.
 */
export class Catalog<T extends object> {
  /** How many times a kind has been given another name. */
  renames = 0;
  /** Both by kind, which counts from 1. */
  readonly #names = [""];
  readonly #objects: T[] = new Array(1);
  readonly #kinds = new Map<T, number>();
  readonly #named = new Map<string, number>();
  readonly #declared: T[] = [];
  /** Kinds whose object was made from a snapshot, until the game uses its own object. */
  readonly #copies = new Set<number>();
  #setupOver = false;
  #worlds = 0;

  /**
   * Ends the set-up, in which equal objects stay apart. From now on they are one kind, as a restored
   * world could not tell a new equal object from one that it had used before.
   */
  endSetup(): void {
    this.#setupOver = true;
  }

  join(world: { parts(kind: object): unknown[] }): void {
    world.parts(Catalog).push(this);
    this.#worlds++;
  }

  declare(table: Readonly<Record<string, T>>): void {
    for (const key in table) {
      const [name, object] = [DECLARED + key, table[key]];
      const known = this.#kinds.get(object);
      if (this.#named.has(name) && this.#named.get(name) !== known)
        throw new Error(`"${key}" is already declared as something else: give it another name.`);
      const kind = known ?? this.#enter(name, object);
      if (!this.#names[kind].startsWith(DECLARED)) {
        this.#named.delete(this.#names[kind]);
        this.#names[kind] = name;
        this.renames++;
      }
      this.#named.set(name, kind);
      this.#kinds.set(object, kind);
      this.#declared.push(object);
    }
  }

  kindOf(object: T): number {
    const known = this.#kinds.get(object);
    if (known) return known;
    const name = this.#nameFor(describe(object));
    const like = this.#named.get(name);
    if (like && !this.#copies.delete(like)) return like;
    const kind = like ?? this.#enter(name, object);
    this.#objects[kind] = object;
    if (!name.startsWith(UNKNOWN)) this.#kinds.set(object, kind);
    return kind;
  }

  object(kind: number): T {
    return this.#objects[kind];
  }

  readonly name = (kind: number): string => this.#names[kind];

  /** The names that depend on an object's fields, and so change when it is merely redrawn. */
  descriptions(): string[] {
    const names = this.#names.filter((name) => name !== "" && !name.startsWith(DECLARED));
    // Only the first world to use a map keeps its equal tiles apart.
    return names.some((name) => /#\d+$/.test(name)) ? [...names, `world ${this.#worlds}`] : names;
  }

  /** The kind that a snapshot names. One that this world has never met is made from its description. */
  readonly find = (name: string): number => {
    const known = this.#named.get(name);
    if (known) return known;
    if (name.startsWith(DECLARED)) throw new Error(`this game declares no "${name.slice(1)}"`);
    const description = name.replace(/#\d+$/, "");
    // The game may have declared it since the snapshot was made.
    const declared = this.#declared.find((object) => describe(object) === description);
    if (!declared && !name.startsWith("{")) throw new Error(mustDeclare(description));
    const kind = this.#enter(name, declared ?? JSON.parse(description));
    if (!declared) this.#copies.add(kind);
    return kind;
  };

  #nameFor(description: string): string {
    for (let count = 1; !this.#setupOver && count <= MOST_EQUAL_OBJECTS; count++) {
      const name = count === 1 ? description : `${description}#${count}`;
      if (!this.#named.has(name)) return name;
    }
    return description.startsWith(PARTIAL) ? UNKNOWN + description.slice(1) : description;
  }

  #enter(name: string, object: T): number {
    const kind = this.#names.push(name) - 1;
    this.#objects.push(object);
    this.#named.set(name, kind);
    return kind;
  }
}

/** Throws if any of these names, from a catalog, would keep a snapshot from opening in a fresh world. */
export function assertRestorable(names: readonly string[], declareWith: string): void {
  const name = names.find((name) => name.startsWith(UNKNOWN));
  if (name) throw new Error(`Cannot make a snapshot: ${mustDeclare(name)}, with ${declareWith}.`);
}

function mustDeclare(name: string): string {
  return `${name.slice(1, 100)} has more than plain data (a function, a class or Infinity), so the game must declare it`;
}

function describe(object: object): string {
  const fields = withoutUndefined(object);
  if (Object.getPrototypeOf(object) === Object.prototype && !flawIn(fields)) return JSON.stringify(fields);
  const plain = Object.entries(fields).filter(([, field]) => !flawIn(field));
  return PARTIAL + JSON.stringify(Object.fromEntries(plain));
}
