import { arrayName, copyOf, overwrite } from "./arrays.ts";
import { assertPlain, copyPlain } from "./plain.ts";
import { type Contents, field, refuseUnknown, type Saved, type Section, type TypedArray } from "./section.ts";

/** The typed arrays that some state holds. */
const ARRAYS_IN_USE = new WeakSet<TypedArray>();

/** The section behind `world.state`: an object whose fields are typed arrays or plain data. */
export class ValuesSection<T extends object = object> implements Section {
  /** It has the typed arrays that were given, and copies of the plain data. */
  readonly values: T;
  readonly #name: string;
  readonly #values: Record<string, unknown>;
  /** For a field that a snapshot is too old to have. */
  readonly #initial = new Map<string, Saved>();
  readonly #givenHasChanged: () => boolean;

  constructor(name: string, given: T) {
    if (Object.getPrototypeOf(given) !== Object.prototype)
      throw new TypeError(`The state "${name}" must be a plain object, such as { depth: 1 }.`);
    this.#name = name;
    const entries = Object.entries(given);
    this.#values = Object.fromEntries(entries.map(([key, value]) => [key, this.#take(key, value)]));
    this.values = this.#values as T;
    this.#givenHasChanged = () => entries.some(([key, value]) => Reflect.get(given, key) !== value);
  }

  assertSaveable(): void {
    if (!this.#givenHasChanged()) return;
    throw new Error(
      `The first values of the state "${this.#name}" have changed, which is not saved: use the object that world.state returned.`,
    );
  }

  save(): Contents {
    for (const key in this.#values) {
      if (!this.#initial.has(key))
        throw new TypeError(`${this.#name}.${key} is new: give it a first value in world.state.`);
    }
    const contents = new Map<string, Saved>();
    for (const [key, { kind }] of this.#initial) {
      const value = this.#values[key];
      if (kind === "data") assertPlain(value, `${this.#name}.${key}`);
      contents.set(key, kind === "data" ? { kind, value } : { kind: "numbers", array: value as TypedArray });
    }
    return contents;
  }

  load(contents: Contents): () => void {
    refuseUnknown(contents, (key) => this.#initial.has(key));
    const work = Array.from(this.#initial, ([key, initial]) => {
      if (initial.kind === "data") {
        const { value } = field(contents, key, "data") ?? copyPlain(initial);
        return () => Object.assign(this.#values, { [key]: value });
      }
      const { array } = field(contents, key, "numbers") ?? initial;
      const live = this.#values[key] as TypedArray;
      if (array.length !== live.length)
        throw new Error(`"${key}" has ${array.length} values there, and ${live.length} here`);
      return overwrite(live, array, key);
    });
    return () => {
      for (const apply of work) apply();
    };
  }

  /** Notes a field's first value, and returns what the state holds for it. */
  #take(key: string, value: unknown): unknown {
    const label = `${this.#name}.${key}`;
    if (!arrayName(value)) {
      assertPlain(value, label);
      this.#initial.set(key, { kind: "data", value: copyPlain(value) });
      return copyPlain(value);
    }
    const array = value as TypedArray;
    if (ARRAYS_IN_USE.has(array))
      throw new Error(`${label} is an array that another state has: make a new one, or give array.slice().`);
    ARRAYS_IN_USE.add(array);
    this.#initial.set(key, { kind: "numbers", array: copyOf(array) });
    return array;
  }
}
