import { hashSaved } from "../../snapshot/checksum.ts";
import { type Contents, EMPTY, type State } from "../../snapshot/section.ts";
import type { FieldName } from "./differences.ts";

/** From this step on the field had this hash, or was empty. */
type Change = readonly [step: number, hash: number | undefined];

/** A hash of each field at each step of a run. It keeps no values, and only the hashes that changed. */
export class FieldHashes {
  /** By section, and then by field. */
  readonly #changes = new Map<string, Map<string, Change[]>>();
  #last: State = new Map();
  #steps = 0;

  /** Records the state after the next step. */
  add(state: State): void {
    for (const section of keysOf(state, this.#last)) {
      const contents = state.get(section) ?? EMPTY;
      if (contents === this.#last.get(section)) continue;
      const fields = this.#changes.get(section) ?? new Map<string, Change[]>();
      this.#changes.set(section, fields);
      for (const field of keysOf(contents, fields)) {
        const changes = fields.get(field) ?? [];
        fields.set(field, changes);
        const hash = hashOf(contents, field);
        if (hash !== changes.at(-1)?.[1]) changes.push([this.#steps, hash]);
      }
    }
    this.#last = state;
    this.#steps++;
  }

  /** The fields in which `state` differs from the original run after `step`. */
  differingFields(state: State, step: number): FieldName[] {
    return keysOf(state, this.#changes).flatMap((section) => {
      const contents = state.get(section) ?? EMPTY;
      const fields = this.#changes.get(section) ?? new Map<string, Change[]>();
      return keysOf(contents, fields)
        .filter((field) => hashOf(contents, field) !== fields.get(field)?.findLast(([at]) => at <= step)?.[1])
        .map((field): FieldName => [section, field]);
    });
  }
}

function hashOf(contents: Contents, field: string): number | undefined {
  const saved = contents.get(field);
  return saved && hashSaved(saved);
}

function keysOf(...maps: ReadonlyMap<string, unknown>[]): string[] {
  return [...new Set(maps.flatMap((map) => [...map.keys()]))];
}
