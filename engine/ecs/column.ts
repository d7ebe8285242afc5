import { hashSaved } from "../snapshot/checksum.ts";
import type { Contents, Rows, Saved } from "../snapshot/section.ts";
import type { Entity } from "./component.ts";

/** The values of one field of one component. */
export abstract class Column {
  /** What `world.store` gives for this field. */
  abstract readonly values: unknown;
  protected readonly name: string;
  /** For errors, such as "torch.fuel". */
  protected readonly label: string;

  constructor(owner: string, name: string) {
    this.name = name;
    this.label = `${owner}.${name}`;
  }

  /** Throws if the field cannot hold `value`. */
  abstract check(value: unknown, alive: Uint8Array): void;
  abstract put(entity: Entity, value: unknown): void;
  abstract clear(entity: Entity): void;
  /** The values of `rows`, or undefined if none is set. `members` has a 1 for each member. */
  abstract save(rows: Rows, members: Uint8Array): Saved | undefined;
  /** What is saved in place of that undefined, to show that the field exists. */
  abstract unset(): Saved;
  /** No id from `used` on has a value now. */
  abstract load(contents: Contents, alive: Uint8Array, used: number): () => void;

  /** A digest of what `save` gives. */
  hash(rows: Rows, members: Uint8Array): number {
    return hashSaved(this.save(rows, members));
  }
}
