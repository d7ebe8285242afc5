import { type App, AutoSave } from "keelson";
import { DEFAULT_SETTINGS, type Settings } from "../content/settings.ts";
import { withHeard } from "../duel/talk/freshness.ts";
import { type Legend, legendsIn, merge, missingFrom } from "./legends.ts";
import {
  HALL,
  type Hall,
  MEMORY,
  type Memory,
  type SavedVoyage,
  SETTINGS,
  VOYAGE,
} from "./saving/formats.ts";
import { type Displaced, Helm } from "./saving/helm.ts";
import { fateOf } from "./voyage.ts";

const STRANGER: Memory = { heard: {}, taught: false };

/** All that is kept between runs. The game plays from memory, so a failed save never stops it. */
export class Logbook {
  readonly #memory: AutoSave<Memory>;
  readonly #settings: AutoSave<Settings>;
  readonly #hall: AutoSave<Hall>;
  readonly #voyage: AutoSave<SavedVoyage>;
  #helm: Helm | undefined;

  constructor(app: App) {
    // The voyage comes last, so that a warning names it first.
    this.#memory = new AutoSave(app, MEMORY);
    this.#settings = new AutoSave(app, SETTINGS);
    this.#hall = new AutoSave(app, HALL, () => this.#honorTheEnded());
    this.#voyage = new AutoSave(app, VOYAGE, () => {
      this.#helm?.check();
      this.#honorTheEnded();
    });
    this.#honorTheEnded();
  }

  get saves(): readonly AutoSave<object>[] {
    return [this.#voyage, this.#hall, this.#settings, this.#memory];
  }

  get settings(): Settings {
    return this.#settings.value ?? DEFAULT_SETTINGS;
  }

  get memory(): Memory {
    return this.#memory.value ?? STRANGER;
  }

  get legends(): readonly Legend[] {
    return merge(this.#hall.value?.legends ?? [], legendsIn(this.voyage));
  }

  /** The latest voyage, ended or not. */
  get voyage(): SavedVoyage | undefined {
    return this.#voyage.value;
  }

  get underWay(): SavedVoyage | undefined {
    return this.voyage && !fateOf(this.voyage) ? this.voyage : undefined;
  }

  get openElsewhere(): boolean {
    return this.#voyage.heldElsewhere;
  }

  hasEnded({ id }: SavedVoyage): boolean {
    return this.legends.some((legend) => legend.id.startsWith(`${id}-`));
  }

  /** Picks up what other copies have saved in the last moment. */
  refresh(): void {
    for (const save of this.saves) save.refresh();
  }

  /** `change` gives the fields to replace, so those that another copy has changed stay. */
  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    this.#settings.change((saved = DEFAULT_SETTINGS) => ({ ...saved, ...change(saved) }));
  }

  hear(captain: string, lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.#memory.change(({ heard, taught } = STRANGER) => ({
      heard: { ...heard, [captain]: withHeard(heard[captain] ?? [], lines) },
      taught,
    }));
  }

  /** The lesson need not be offered again. */
  graduate(): void {
    if (!this.memory.taught) this.#memory.change((saved = STRANGER) => ({ ...saved, taught: true }));
  }

  addLegends(legends: readonly Legend[]): void {
    this.#hall.change((saved) => ({ legends: merge(saved?.legends ?? [], legends) }));
  }

  /** It does nothing if a voyage is under way, unless that one's id is `replacing`. */
  replaceVoyage(voyage: SavedVoyage, replacing?: string): void {
    this.leaveHelm();
    this.#voyage.change((saved) => {
      if (saved && !fateOf(saved) && saved.id !== replacing) return saved;
      return withEnded({ ...voyage, undone: saved?.undone }, legendsIn(saved));
    });
  }

  takeHelm(saved: SavedVoyage, lost: Displaced): Helm {
    this.#helm?.leave();
    this.#helm = new Helm(this.#voyage, saved, lost);
    return this.#helm;
  }

  leaveHelm(): void {
    this.#helm?.leave();
    this.#helm = undefined;
  }

  /** Moves ended voyages from the voyage's save to the hall's, so that at every moment one of them has each. */
  #honorTheEnded(): void {
    const [voyage, hall] = [this.#voyage, this.#hall];
    // An end that is not yet stored may still turn out to be that of a copy which was taken over.
    if (!voyage.saved && voyage.readable) return;
    const honored = hall.value?.legends ?? [];
    const undone = voyage.value?.undone ?? [];
    const stands = ({ id }: Legend): boolean => !undone.includes(id);
    const missing = missingFrom(honored, legendsIn(voyage.value)).filter(stands);
    if (!honored.every(stands)) hall.change((saved) => saved && { legends: saved.legends.filter(stands) });
    else if (missing.length > 0) this.addLegends(missing);
    else if (hall.saved && hall.readable && voyage.value?.ended)
      voyage.change(
        (saved) => saved && withEnded(saved, missingFrom(honored, saved.ended ?? []).filter(stands)),
      );
  }
}

function withEnded(voyage: SavedVoyage, ended: readonly Legend[]): SavedVoyage {
  return { ...voyage, ended: ended.length > 0 ? ended : undefined };
}
