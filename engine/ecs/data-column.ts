import { hashPlain } from "../snapshot/checksum.ts";
import { assertPlain, copyPlain } from "../snapshot/plain.ts";
import { type Contents, dataIn, type Rows, type Saved } from "../snapshot/section.ts";
import { mix } from "../util/hash.ts";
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

  override hash(rows: Rows): number {
    const { values } = this;
    const count = typeof rows === "number" ? Math.min(rows, values.length) : rows.length;
    let hash = 0;
    for (let row = 0; row < count; row++) {
      const entity = typeof rows === "number" ? row : rows[row];
      try {
        if (values[entity] !== undefined) hash = hashPlain(mix(hash, entity), values[entity]);
      } catch (error) {
        this.check(values[entity]);
        throw error;
      }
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
