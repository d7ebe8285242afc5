import * as v from "valibot";
import { type Contents, dataIn, type Saved, type Section } from "../snapshot/section.ts";
import { whole } from "../util/limits.ts";
import { Random } from "./random.ts";

const Draws = v.array(v.tuple([v.string(), whole(0)]));

/** A world's seed, and its named streams of dice. */
export class Dice implements Section {
  #seed: string;
  readonly #streams = new Map<string, Random>();

  constructor(seed: string) {
    this.#seed = seed;
  }

  get seed(): string {
    return this.#seed;
  }

  stream(name: string): Random {
    const random = this.#streams.get(name) ?? new Random(this.#seed, name);
    this.#streams.set(name, random);
    return random;
  }

  save(): Contents {
    const used = Array.from(this.#streams, ([name, { draws }]) => [name, draws] as const)
      .filter(([, draws]) => draws > 0)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    return new Map<string, Saved>([
      ["seed", { kind: "data", value: this.#seed }],
      ["draws", { kind: "data", value: used }],
    ]);
  }

  load(contents: Contents): () => void {
    const seed = v.parse(v.string(), dataIn(contents, "seed"));
    const draws = new Map(v.parse(Draws, dataIn(contents, "draws")));
    return () => {
      this.#seed = seed;
      for (const name of draws.keys()) this.stream(name);
      for (const [name, random] of this.#streams) random.reset(seed, name, draws.get(name) ?? 0);
    };
  }
}
