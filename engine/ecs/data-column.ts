import { hashPlain } from "../snapshot/checksum.ts";
import { assertPlain, copyPlain } from "../snapshot/plain.ts";
import { type Contents, dataIn, type Rows, type Saved } from "../snapshot/section.ts";
import { fold } from "../util/hash.ts";
import { Column } from "./column.ts";
import type { Entity } from "./component.ts";

/** A `plainData` field. */
export class DataColumn extends Column {
  readonly values: unknown[] = [];

  check(value: unknown): void {
    assertPlain(value, this.label);
  }

  put(entity: Entity, value: unknown): void {
    this.values[entity] = copyPlain(value);
  }

  clear(entity: Entity): void {
    if (entity < this.values.length) this.values[entity] = undefined;
  }

  save(rows: Rows): Saved | undefined {
    const value: Record<Entity, unknown> = {};
    let any = false;
    const count = typeof rows === "number" ? Math.min(rows, this.values.length) : rows.length;
    for (let row = 0; row < count; row++) {
      const entity = typeof rows === "number" ? row : rows[row];
      if (this.values[entity] === undefined) continue;
      this.check(this.values[entity]);
      value[entity] = this.values[entity];
      any = true;
    }
    return any ? { kind: "data", value } : undefined;
  }

  unset(): Saved {
    return { kind: "data", value: {} };
  }

  /** A world in which nothing sleeps hashes the JSON, as its recordings expect. */
  override hash(rows: Rows, members: Uint8Array): number {
    if (typeof rows === "number") return super.hash(rows, members);
    let hash = 0;
    for (const entity of rows) {
      if (this.values[entity] === undefined) continue;
      this.check(this.values[entity]);
      hash = hashPlain(fold(hash, entity), this.values[entity]);
    }
    return hash;
  }

  load(contents: Contents, alive: Uint8Array): () => void {
    const entries = Object.entries(dataIn(contents, this.name) ?? {});
    for (const [id] of entries) {
      if (alive[Number(id)] === undefined)
        throw new Error(`"${this.name}" has data for ${id}, which is no entity`);
    }
    return () => {
      this.values.length = 0;
      for (const [id, value] of entries) this.values[Number(id)] = value;
    };
  }
}
