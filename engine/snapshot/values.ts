import { arrayName, copyOf, overwrite } from "./arrays.ts";
import { assertPlain } from "./plain.ts";
import { type Contents, field, refuseUnknown, type Saved, type Section, type TypedArray } from "./section.ts";

/** The section behind `world.state`: an object whose fields are typed arrays or plain data. */
export class ValuesSection implements Section {
  readonly #name: string;
  readonly #values: Record<string, unknown>;
  /** For a field that a snapshot is too old to have. */
  readonly #initial = new Map<string, Saved>();

  constructor(name: string, values: object) {
    this.#name = name;
    this.#values = values as Record<string, unknown>;
    if (Object.getPrototypeOf(values) !== Object.prototype)
      throw new TypeError(`The state "${name}" must be a plain object, such as { depth: 1 }.`);
    for (const [key, value] of Object.entries(values)) {
      if (arrayName(value)) {
        this.#initial.set(key, { kind: "numbers", array: copyOf(value) });
      } else {
        assertPlain(value, `${name}.${key}`);
        this.#initial.set(key, { kind: "data", value: JSON.parse(JSON.stringify(value)) });
      }
    }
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
        const { value } = field(contents, key, "data") ?? structuredClone(initial);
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
}
