import { type App, AutoSave, SavedRun } from "keelson";
import { DEFAULT_SETTINGS, type Settings } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import type { Setup } from "../../duel/setup.ts";
import { withHeard } from "../../rules/talk/repetition.ts";
import { type HallEntry, hallEntriesIn, merge, missingFrom } from "../hall-of-fame.ts";
import { fateOf } from "../voyage.ts";
import { HALL, type Hall, MEMORY, type Memory, type SavedVoyage, SETTINGS, VOYAGE } from "./formats.ts";

const NO_MEMORY: Memory = { heard: {}, taught: false };

/** All the game's saves. The game reads their values from memory, so a failed write never stops it. */
export class SaveSet {
  /** The latest voyage, ended or not, and its fight. */
  readonly voyage: SavedRun<Setup, SavedVoyage>;
  readonly hall: AutoSave<Hall>;
  readonly #memory: AutoSave<Memory>;
  readonly #settings: AutoSave<Settings>;

  constructor(app: App) {
    // Load the voyage last, so that a warning about saving names it first.
    this.#memory = new AutoSave(app, MEMORY);
    this.#settings = new AutoSave(app, SETTINGS);
    this.hall = new AutoSave(app, HALL);
    this.voyage = SavedRun.load(app, RULES, { slot: "voyage", progress: VOYAGE });
    // The game may have been killed after it saved a finished voyage and before it updated the hall.
    this.addToHall(hallEntriesIn(this.voyage.progress));
  }

  get files(): readonly AutoSave<object>[] {
    return [this.voyage.file, this.hall, this.#settings, this.#memory];
  }

  get settings(): Settings {
    return this.#settings.value ?? DEFAULT_SETTINGS;
  }

  get memory(): Memory {
    return this.#memory.value ?? NO_MEMORY;
  }

  get hallEntries(): readonly HallEntry[] {
    return merge(this.hall.value?.legends ?? [], hallEntriesIn(this.voyage.progress));
  }

  get underWay(): SavedVoyage | undefined {
    const voyage = this.voyage.progress;
    return voyage && !fateOf(voyage) ? voyage : undefined;
  }

  /** Reloads anything that another copy of the game has saved. */
  refresh(): void {
    for (const file of this.files) file.refresh();
  }

  /** `change` returns only the fields to replace, so that another copy's changes to other fields are kept. */
  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    this.#settings.change((saved = DEFAULT_SETTINGS) => ({ ...saved, ...change(saved) }));
  }

  rememberTaunts(captain: string, lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.#memory.change(({ heard, taught } = NO_MEMORY) => ({
      heard: { ...heard, [captain]: withHeard(heard[captain] ?? [], lines) },
      taught,
    }));
  }

  /** Stops the game from offering the lesson. */
  markTaught(): void {
    if (!this.memory.taught) this.#memory.change((saved = NO_MEMORY) => ({ ...saved, taught: true }));
  }

  addToHall(entries: readonly HallEntry[]): void {
    if (missingFrom(this.hall.value?.legends ?? [], entries).length > 0)
      this.hall.change((saved) => ({ legends: merge(saved?.legends ?? [], entries) }));
  }

  /** Saves a voyage that this copy owns. Earlier hall entries stay in its file until the hall has been saved. */
  saveVoyage(voyage: SavedVoyage, keepRun = false): void {
    const earlier = hallEntriesIn(this.voyage.progress);
    this.addToHall(earlier);
    const ended = this.hall.saved || earlier.length === 0 ? undefined : earlier;
    this.voyage.setProgress({ ...voyage, ended }, { keepRun });
    this.addToHall(hallEntriesIn(voyage));
  }
}
