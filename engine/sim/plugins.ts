/** Stands for the result of a plugin that has not returned yet. */
const UNFINISHED = Symbol("unfinished");

/** What each plugin has returned in one world. */
export class Plugins {
  readonly #results = new Map<unknown, unknown>();
  readonly #countInTick: () => number;

  /** `countInTick` counts the world's systems, timers and listeners during a tick, and is 0 between ticks. */
  constructor(countInTick: () => number) {
    this.#countInTick = countInTick;
  }

  use<W, T>(world: W, plugin: (world: W) => T): T {
    const known = this.#results.get(plugin);
    if (known === UNFINISHED)
      throw misuse(plugin, "has not finished: it has thrown, or a plugin that it uses also uses it");
    if (known !== undefined || this.#results.has(plugin)) return known as T;
    if (typeof plugin !== "function") throw new TypeError("A plugin must be a function of the world.");
    this.#results.set(plugin, UNFINISHED);
    const before = this.#countInTick();
    const result = plugin(world);
    // A fresh world would lack what the plugin added, so it would play a restored run differently.
    if (this.#countInTick() > before)
      throw misuse(plugin, "adds a system, timer or listener during a tick: use it while building the world");
    this.#results.set(plugin, result);
    return result;
  }
}

function misuse({ name }: { readonly name: string }, problem: string): Error {
  return new Error(`The plugin ${name || "(unnamed)"} ${problem}.`);
}
