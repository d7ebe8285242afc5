import { type App, messageOf, SaveFile } from "keelson";
import { DEFAULT_SETTINGS, type Settings } from "../content/settings.ts";
import { HALL, type Legend, SETTINGS, VOYAGE } from "./formats.ts";
import { fateOf, type Voyage } from "./voyage.ts";

/** All that is kept between runs. The game plays from memory, so a failed save never stops it. */
export class Logbook {
  settings = DEFAULT_SETTINGS;
  voyage: Voyage | undefined;
  legends: readonly Legend[] = [];
  /** What could not be loaded, and why. */
  readonly troubles: string[] = [];
  readonly #app: App;
  readonly #settingsFile: SaveFile<Settings>;
  readonly #voyageFile: SaveFile<Voyage>;
  readonly #hallFile: SaveFile<{ readonly legends: readonly Legend[] }>;
  /** The file holds one of these, by whether the last write worked, unless another copy has been at it. */
  #filed: Voyage | undefined;
  #attempted: Voyage | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#settingsFile = new SaveFile(app, SETTINGS);
    this.#voyageFile = new SaveFile(app, VOYAGE);
    this.#hallFile = new SaveFile(app, HALL);
  }

  async open(): Promise<this> {
    const note = (error: unknown): undefined => {
      if (!this.troubles.includes(messageOf(error))) this.troubles.push(messageOf(error));
    };
    this.settings = (await this.#settingsFile.load().catch(note)) ?? DEFAULT_SETTINGS;
    this.legends = (await this.#hallFile.load().catch(note))?.legends ?? [];
    this.#filed = await this.#voyageFile.load().catch(note);
    this.voyage = this.#filed;
    // The game may have been killed between saving a voyage's end and entering it in the hall.
    if (this.voyage) this.#honor(this.voyage);
    return this;
  }

  /** Picks up what other copies of the game have added to the hall. */
  async refreshHall(): Promise<void> {
    const saved = await this.#hallFile.load().catch(() => undefined);
    this.legends = merge(saved?.legends ?? [], this.legends);
  }

  saveSettings(settings: Settings): void {
    this.settings = settings;
    this.#warn(this.#settingsFile.update(() => settings));
  }

  saveVoyage(voyage: Voyage): void {
    this.voyage = voyage;
    const saving = this.#voyageFile.update((saved) => {
      const past = !saved || (fateOf(saved) && saved.id !== voyage.id);
      const ours = past || [this.#filed, this.#attempted].some((known) => same(known, saved));
      if (!ours) throw new Error("Another copy of the game has saved its voyage, and that one is kept.");
      this.#filed = saved;
      this.#attempted = voyage;
      return voyage;
    });
    this.#warn(saving, voyage.phase === "duel");
    this.#honor(voyage);
  }

  #honor(voyage: Voyage): void {
    const { pirate, score, beaten, seed } = voyage;
    const id = legendId(voyage);
    const fate = fateOf(voyage);
    if (!fate || this.legends.some((legend) => legend.id === id)) return;
    this.legends = [
      ...this.legends,
      { id, name: pirate.name, level: pirate.level, score, beaten, fate, seed },
    ];
    this.#warn(this.#hallFile.update((saved) => ({ legends: merge(saved?.legends ?? [], this.legends) })));
  }

  #warn(saving: Promise<void>, quiet = false): void {
    saving.catch((error) => {
      // Not in a duel, where the notice would cover the log. The next port brings it back.
      if (!quiet) this.#app.notify(`The game cannot save, but plays on. ${messageOf(error)}`);
    });
  }
}

/** Two copies of the game can bring one voyage to two different ends, and each has earned its line. */
export function legendId({ id, phase, score }: Voyage): string {
  return `${id}-${phase}-${score}`;
}

function merge(saved: readonly Legend[], known: readonly Legend[]): Legend[] {
  const ids = new Set(saved.map(({ id }) => id));
  return [...saved, ...known.filter(({ id }) => !ids.has(id))];
}

function same(a: Voyage | undefined, b: Voyage): boolean {
  return a?.id === b.id && a.beaten === b.beaten && a.attempts === b.attempts && a.phase === b.phase;
}
