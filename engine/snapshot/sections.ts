import { messageOf, quotable } from "../util/errors.ts";
import { fold } from "../util/hash.ts";
import { addNamed, hashContents, withSize } from "./checksum.ts";
import { type Contents, EMPTY, type Rows, type Section, type SectionFamily, type State } from "./section.ts";

/** What `Sections` needs to know about a world's entities. */
interface Population {
  /** Every id used so far. */
  all(): Rows;
  /** Called before each reading of `rows`. */
  prepare(rows: Rows): void;
}

/** All the sections of a world's state. */
export class Sections {
  /** The levels, if the world has them. */
  family: SectionFamily | undefined;
  /** How many sections have been replaced by others, whose arrays may be of other types. */
  replacements = 0;
  /** About how much the latest checksum had to read. */
  checksumBytes = 0;
  readonly #sections = new Map<string, Section>();
  readonly #population: Population;

  constructor(population: Population) {
    this.#population = population;
  }

  /** Adds a section, in the place of any that has this name. */
  set(name: string, section: Section): void {
    if (this.has(name)) this.replacements++;
    this.#sections.set(name, section);
  }

  has(name: string): boolean {
    return this.#sections.has(name);
  }

  names(): string[] {
    return [...this.#sections.keys()];
  }

  endSetup(): void {
    for (const section of this.#sections.values()) section.endSetup?.();
  }

  assertSaveable(): void {
    for (const section of this.#sections.values()) section.assertSaveable?.();
  }

  /** The whole state. */
  save(): State {
    const rows = this.#population.all();
    this.#population.prepare(rows);
    const members = Array.from(this.family?.members() ?? [], ([name, it]) => [name, it.save()] as const);
    const state = this.#collect((section) => {
      const [byEntity, rest] = [section.saveRows?.(rows), section.save?.()];
      return byEntity && rest ? new Map([...byEntity, ...rest]) : (byEntity ?? rest);
    });
    return new Map([...state, ...members]);
  }

  /** What is neither by entity nor in the family. */
  saveShared(): State {
    return this.#collect((section) => section.save?.());
  }

  saveRows(rows: Rows): State {
    this.#population.prepare(rows);
    return this.#collect((section) => section.saveRows?.(rows));
  }

  /** A digest of `rows`, and of what `saveRows` gives for them. */
  hashRows(rows: readonly number[]): number {
    const hash = (section: Section): number =>
      section.hashRows?.(rows) ?? hashContents(section.saveRows?.(rows) ?? EMPTY);
    return rows.reduce(fold, this.#sum(rows, hash));
  }

  /** It reads the components of `rows` only. */
  checksum(rows: Rows): number {
    const hash = (section: Section): number =>
      (section.hash?.() ?? hashContents(section.save?.() ?? EMPTY)) ^ (section.hashRows?.(rows) ?? 0);
    const [sum, bytes] = withSize(() => this.#sum(rows, hash) + (this.family?.hash() ?? 0));
    this.checksumBytes = bytes;
    return sum | 0;
  }

  /** Checks all of `state` and changes nothing. Returns a function that restores it. */
  load(state: State, alive: Uint8Array): () => void {
    const { family } = this;
    const members = new Map([...state].filter(([name]) => family && name.startsWith(family.prefix)));
    for (const name of state.keys()) {
      if (this.has(name) || members.has(name)) continue;
      throw mismatch(`it has ${name}, which this world was not built with: rename or drop it`);
    }
    const work = Array.from(this.#sections, ([name, section]) =>
      checkSection(name, () => section.load?.(state.get(name) ?? EMPTY, alive)),
    );
    work.push(family?.load(members, alive));
    return () => {
      for (const apply of work) apply?.();
    };
  }

  /** Sorted, since the order in which parts were first used is no part of the state. */
  #collect(read: (section: Section) => Contents | undefined): State {
    const saved = Array.from(this.#sections, ([name, section]) => [name, read(section) ?? EMPTY] as const);
    return new Map(saved.filter(([, contents]) => contents.size > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  #sum(rows: Rows, hash: (section: Section) => number): number {
    this.#population.prepare(rows);
    let sum = 0;
    for (const [name, section] of this.#sections) sum = addNamed(sum, name, hash(section));
    return sum;
  }
}

/** The name of the first, second or later section of a kind that is matched by order. */
export function numbered(name: string, count: number): string {
  return count === 1 ? name : `${name} #${count}`;
}

/** Runs a check of one section, and names the section if it fails. */
export function checkSection<T>(name: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw mismatch(`in ${name}, ${messageOf(error)}`, error);
  }
}

export function mismatch(reason: string, cause?: unknown): Error {
  const advice = "If it is from an earlier version of the game, the rules need a migration.";
  return new Error(
    `The snapshot does not fit this world: ${quotable(reason).replace(/\.$/, "")}. ${advice}`,
    {
      cause,
    },
  );
}
