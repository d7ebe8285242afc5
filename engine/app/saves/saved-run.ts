import * as v from "valibot";
import type { AnyCommand } from "../../core/commands.ts";
import { messageOf } from "../../core/errors.ts";
import type { Rules } from "../../core/rules.ts";
import { realWorld } from "../../replay/inputs.ts";
import type { App } from "../app.ts";
import { AutoSave } from "./auto-save.ts";
import { SaveError } from "./save-error.ts";
import type { SaveFormat } from "./save-format.ts";

const Stored = v.object({
  run: v.optional(v.object({ seed: v.string(), setup: v.optional(v.unknown()), snapshot: v.string() })),
});
type Stored = v.InferOutput<typeof Stored>;

const LABEL = "the run";
const FORMAT: SaveFormat<Stored> = {
  name: "run.json",
  label: LABEL,
  version: 1,
  parse: (data) => v.parse(Stored, data),
};

/** What a `Play` carries on from. */
interface Run<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly snapshot: Uint8Array;
}

/**
 * The one run that a game has in progress. Give it to `Play` as `save`, and the run is stored as it goes and
 * forgotten as it ends. Of two copies of the game, the one that was played last has it.
 */
export class SavedRun<Setup = unknown> {
  readonly #app: App;
  readonly #file: AutoSave<Stored>;
  readonly #parseSetup: (data: unknown) => Setup;
  /** "barred" is for good: the file has a run that this copy never opened, so nothing may be written over it. */
  #state: "idle" | "holding" | "yielding" | "overtaken" | "barred" = "idle";

  private constructor(app: App, parseSetup: (data: unknown) => Setup) {
    this.#app = app;
    this.#file = new AutoSave(app, FORMAT);
    this.#parseSetup = parseSetup;
  }

  /** Call it once, in `start`. A run that `rules` cannot carry on is set aside, and the player is told where. */
  static async open<Setup, Command extends AnyCommand>(
    app: App,
    rules: Rules<Setup, Command>,
  ): Promise<SavedRun<Setup>> {
    const save = new SavedRun(app, (data) => (rules.parseSetup ? rules.parseSetup(data) : (data as Setup)));
    const { damaged, readable, trouble = "" } = save.#file;
    const misfit = damaged ? "It is damaged." : save.#misfit(rules);
    if (misfit !== undefined) await save.#setAside(misfit);
    else if (!readable) save.#bar("the old one was unreadable, or is from a newer version", trouble);
    return save;
  }

  /** The run to carry on, if there is one. Spread it into the options of a `Play`. */
  get run(): Run<Setup> | undefined {
    const run = this.#state === "barred" ? undefined : this.#file.value?.run;
    if (!run) return undefined;
    const snapshot = Uint8Array.from(atob(run.snapshot), (letter) => letter.charCodeAt(0));
    return { seed: run.seed, setup: this.#parseSetup(structuredClone(run.setup)), snapshot };
  }

  /** @internal Why a pause had better not be ended lightly, or "". */
  get caution(): string {
    return this.#state === "overtaken"
      ? "another copy has the saved run. To play on here is to take it back"
      : "";
  }

  /** @internal Whether `keep` would replace a run that this copy is not playing. */
  get othersAtStake(): boolean {
    return this.#state !== "holding" && this.#file.value?.run !== undefined;
  }

  /** @internal With none, there is no longer a run. */
  keep(run?: Run<Setup>): void {
    if (this.#state === "barred" || this.#state === "yielding" || !(run ?? this.#file.value?.run)) return;
    if (this.#state !== "holding") this.#file.hold(() => this.#yield());
    this.#state = "holding";
    const letters = Array.from(run?.snapshot ?? [], (byte) => String.fromCharCode(byte)).join("");
    const stored = run ? { run: { ...run, snapshot: btoa(letters) } } : {};
    this.#file.change((_, held) => (held ? stored : undefined), "run");
  }

  /** Pauses, since a copy that ran on unwatched would take the save back. The pause itself stores nothing. */
  #yield(): void {
    this.#state = "yielding";
    this.#app.interrupt("");
    this.#state = "overtaken";
  }

  /** Why the saved run cannot go on, if it cannot. A `start` that throws is the game's bug, and not the save's. */
  #misfit<Command extends AnyCommand>(rules: Rules<Setup, Command>): string | undefined {
    let run: Run<Setup> | undefined;
    try {
      run = this.run;
    } catch (error) {
      return messageOf(error);
    }
    if (!run) return undefined;
    const world = realWorld(rules.start(run.seed, run.setup));
    try {
      world?.restore(run.snapshot);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  async #setAside(misfit: string): Promise<void> {
    try {
      const place = await this.#app.host.storage.setAside(FORMAT.name, () => true);
      this.#file.refresh();
      this.#app.notifySoon(`The saved run cannot go on, and is kept as ${place}. ${misfit}`);
    } catch (error) {
      this.#bar("the old one cannot be opened or set aside", messageOf(error));
    }
  }

  /** Puts up the warning of a save that keeps failing. */
  #bar(reason: string, detail: string): void {
    const error = new SaveError(detail, { reason });
    this.#state = "barred";
    this.#app.writes.add({ label: LABEL, waiting: () => true, write: () => Promise.reject(error) });
  }
}
