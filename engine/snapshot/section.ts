// A world's state is a list of named sections. The snapshot and the checksum both read that one list.

/** The typed arrays that can be saved, by the name that a snapshot gives them. */
export const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

export type ArrayName = keyof typeof ARRAY_TYPES;

export type TypedArray = (typeof ARRAY_TYPES)[ArrayName]["prototype"];

/** Each value is an index into `names` that counts from 1, or 0 for none. */
export interface SavedChoices {
  readonly kind: "choices";
  readonly array: Uint8Array | Uint16Array | Uint32Array;
  readonly names: readonly string[];
}

/** One field of a section. It may share memory with the world, so use it before the world changes. */
export type Saved =
  | { readonly kind: "numbers"; readonly array: TypedArray }
  | { readonly kind: "entities"; readonly array: Int32Array }
  | SavedChoices
  | { readonly kind: "data"; readonly value: unknown };

/** A section's fields, by name. */
export type Contents = ReadonlyMap<string, Saved>;

/** A world's sections, by name. */
export type State = ReadonlyMap<string, Contents>;

export const EMPTY: Contents = new Map();

/** Whether a field by entity is set for none. */
export function isUnset(saved: Saved): boolean {
  if (saved.kind === "choices") return saved.names.length === 0;
  return (saved.kind === "data" ? Object.keys(saved.value ?? {}) : saved.array).length === 0;
}

/** Which entities to read: every id below a count, or a rising list of ids. */
export type Rows = number | readonly number[];

/** One part of a world's state. */
export interface Section {
  /**
   * Empty if the section holds nothing, so that merely creating it does not change the checksum.
   * The same object may be returned again only if nothing has changed.
   */
  save?(): Contents;
  /** The fields that have a value for each entity. An array has one place for each of `rows`. */
  saveRows?(rows: Rows): Contents;
  /** For a section that can digest its contents without making them. 0 if they are empty. It adds to `hashRows`. */
  hash?(): number;
  /** For a section that can digest what `saveRows` gives without making it. */
  hashRows?(rows: Rows): number;
  /**
   * Throws the reason if `contents` do not fit, and otherwise returns a function that restores them.
   * `alive` has a 1 for each entity that will then exist, and a place for every id used so far.
   */
  load?(contents: Contents, alive: Uint8Array): () => void;
  /** Called once, when the world has been built. */
  endSetup?(): void;
  /** Throws if a snapshot would leave something out. */
  assertSaveable?(): void;
}

interface FamilyMember {
  readonly asleep: boolean;
  save(): Contents;
  /** A digest of what `save` gives. */
  hash(): number;
}

/** Sections that come and go during a run, and whose names begin with `prefix`. */
export interface SectionFamily {
  readonly prefix: string;
  members(): Iterable<readonly [name: string, member: FamilyMember]>;
  /** The family's part of the checksum. */
  hash(): number;
  /** Like `Section.load`. The members become those in `state`. */
  load(state: State, alive: Uint8Array): () => void;
}

const KINDS = {
  numbers: "numbers",
  entities: "entities",
  choices: "choices from a table",
  data: "plain data",
};

/** The field with this name, if it was saved. Throws if it was saved as another kind. */
export function field<Kind extends Saved["kind"]>(
  contents: Contents,
  name: string,
  kind: Kind,
): Extract<Saved, { kind: Kind }> | undefined {
  const saved = contents.get(name);
  if (saved && saved.kind !== kind) {
    throw new Error(`"${name}" holds ${KINDS[saved.kind]} there, and ${KINDS[kind]} here`);
  }
  return saved as Extract<Saved, { kind: Kind }> | undefined;
}

/** The plain data with this name, if it was saved. */
export function dataIn(contents: Contents | undefined, name: string): unknown {
  return field(contents ?? EMPTY, name, "data")?.value;
}

/** Refuses a field that would otherwise be lost. */
export function refuseUnknown(contents: Contents, known: (name: string) => boolean): void {
  for (const name of contents.keys()) {
    if (!known(name))
      throw new Error(`there is a field "${name}" that this game does not have: rename or drop it`);
  }
}
