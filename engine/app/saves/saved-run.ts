import * as v from "valibot";
import type { AnyCommand } from "../../core/commands.ts";
import { messageOf } from "../../core/errors.ts";
import type { Rules } from "../../core/rules.ts";
import { realWorld } from "../../replay/inputs.ts";
import type { App } from "../app.ts";
import { AutoSave } from "./auto-save.ts";
import type { SaveFormat } from "./save-format.ts";

const Stored = v.object({
  run: v.optional(v.object({ seed: v.string(), setup: v.optional(v.unknown()), snapshot: v.string() })),
});
type Stored = v.InferOutput<typeof Stored>;

const FORMAT: SaveFormat<Stored> = {
  name: "run.json",
  label: "the run",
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
 * forgotten as it ends. The copy of the game that was opened last has it.
 */
export class SavedRun<Setup = unknown> {
  readonly #app: App;
  readonly #file: AutoSave<Stored>;
  readonly #parseSetup: (data: unknown) => Setup;
  /** For the player, once there is a scene to say it over. */
  #news = "";
  /** A run that cannot go on is still in the file, so nothing may be written over it. */
  #stuck = false;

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
    const file = save.#file;
    let obstacle = file.damaged ? "The saved run is damaged." : undefined;
    try {
      const { run } = save;
      if (run) realWorld(rules.start(run.seed, run.setup))?.restore(run.snapshot);
    } catch (error) {
      obstacle = `The saved run cannot go on. ${messageOf(error)}`;
    }
    if (obstacle === undefined || (await save.#setAside(obstacle))) {
      file.hold(() => {
        save.#news = "Another copy of the game has the saved run now, so this one is not being saved.";
      });
    }
    return save;
  }

  /** The run to carry on, if there is one. Spread it into the options of a `Play`. */
  get run(): Run<Setup> | undefined {
    const run = this.#stuck ? undefined : this.#file.value?.run;
    if (!run) return undefined;
    const snapshot = Uint8Array.from(atob(run.snapshot), (letter) => letter.charCodeAt(0));
    return { seed: run.seed, setup: this.#parseSetup(structuredClone(run.setup)), snapshot };
  }

  /** @internal With none, the run has ended. */
  keep(run?: Run<Setup>): void {
    const letters = Array.from(run?.snapshot ?? [], (byte) => String.fromCharCode(byte)).join("");
    const stored = run ? { run: { ...run, snapshot: btoa(letters) } } : {};
    this.#file.change((_, held) => (held ? stored : undefined), "run");
  }

  /** @internal */
  tellNews(): void {
    if (this.#news) this.#app.notify(this.#news);
    this.#news = "";
  }

  async #setAside(obstacle: string): Promise<boolean> {
    try {
      const place = await this.#app.host.storage.setAside(FORMAT.name, () => true);
      this.#file.refresh();
      this.#news = `This is a new run: the saved one is kept as ${place}. ${obstacle}`;
    } catch (error) {
      this.#stuck = true;
      this.#news = `This run is not being saved, as the old one cannot be set aside: ${messageOf(error)}`;
    }
    return !this.#stuck;
  }
}
