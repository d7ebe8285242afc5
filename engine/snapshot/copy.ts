import { copyOf } from "./arrays.ts";
import { copyPlain } from "./plain.ts";
import type { Saved, State } from "./section.ts";

/** What writing `state` as a snapshot and reading it back would give, at a fraction of the cost. */
export function copyState(state: State): State {
  return new Map(
    Array.from(state, ([name, contents]) => [
      name,
      new Map(Array.from(contents, ([field, saved]) => [field, copySaved(saved)])),
    ]),
  );
}

function copySaved(saved: Saved): Saved {
  if (saved.kind === "data") return copyPlain(saved);
  return { ...saved, array: copyOf(saved.array) } as Saved;
}
