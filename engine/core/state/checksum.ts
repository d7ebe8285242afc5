import { fold, hashBytes, hashText } from "../hash.ts";
import { bytesOf } from "./arrays.ts";
import type { Contents } from "./section.ts";

/** A digest of all that a snapshot would hold of one section. */
export function hashSection(name: string, contents: Contents): number {
  let hash = hashText(0, name);
  for (const [field, saved] of contents) {
    hash = hashText(hash, field);
    if (saved.kind === "data") hash = hashText(hash, JSON.stringify(saved.value));
    else hash = hashBytes(fold(hash, saved.array.length), bytesOf(saved.array));
    if (saved.kind === "choices") hash = saved.names.reduce(hashText, hash);
  }
  return hash;
}
