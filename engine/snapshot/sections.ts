import { messageOf, quotable } from "../util/errors.ts";
import { addNamed, hashContents } from "./checksum.ts";
import { EMPTY, type Section, type State } from "./section.ts";

/** All the sections of a world's state. */
export class Sections {
  readonly #sections = new Map<string, Section>();
  readonly #counts = new Map<string, number>();
  readonly #prepare: () => void;

  /** `prepare` is called before each reading of the sections. */
  constructor(prepare: () => void) {
    this.#prepare = prepare;
  }

  /** Returns how many have asked for this name. The second gets "name #2", and so on. */
  add(name: string, section: Section): number {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    this.#sections.set(numbered(name, count), section);
    return count;
  }

  /** Puts `section` in the place of the only one with this name. */
  replace(name: string, section: Section): void {
    this.#counts.set(name, 1);
    this.#sections.set(name, section);
  }

  has(name: string): boolean {
    return this.#sections.has(name);
  }

  begin(): void {
    for (const section of this.#sections.values()) section.begin?.();
  }

  assertRestorable(): void {
    for (const section of this.#sections.values()) section.assertRestorable?.();
  }

  /** Sorted, since the order in which parts were first used is no part of the state. */
  save(): State {
    this.#prepare();
    const saved = Array.from(this.#sections, ([name, section]) => [name, section.save()] as const);
    return new Map(saved.filter(([, contents]) => contents.size > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  checksum(): number {
    this.#prepare();
    let sum = 0;
    for (const [name, section] of this.#sections)
      sum = addNamed(sum, name, section.hash?.() ?? hashContents(section.save()));
    return sum;
  }

  /** Checks all of `state` and changes nothing. Returns a function that restores it. */
  load(state: State, alive: Uint8Array): () => void {
    for (const name of state.keys()) {
      if (!this.has(name)) throw mismatch(`it has ${name}, which this world was not built with`);
    }
    const work = Array.from(this.#sections, ([name, section]) =>
      checkSection(name, () => section.load(state.get(name) ?? EMPTY, alive)),
    );
    return () => {
      for (const apply of work) apply();
    };
  }
}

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
  return new Error(
    `The snapshot does not fit this world: ${quotable(reason).replace(/\.$/, "")}. Is it from another game, or another version of this one?`,
    {
      cause,
    },
  );
}
