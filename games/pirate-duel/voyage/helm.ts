import type { AutoSave } from "keelson";
import type { Kit, Pirate } from "../duel/pirate.ts";
import type { Fight, SavedVoyage } from "./formats.ts";
import type { Voyage } from "./voyage.ts";

const KIT: readonly (keyof Kit)[] = ["armor", "shield", "weapons"];

/**
 * One copy's turn at sailing the saved voyage. It saves steps, never a whole voyage over whatever is there:
 * a step counts only if this copy still holds the save, and the save is still where the step began.
 */
export class Helm {
  readonly #save: AutoSave<SavedVoyage>;
  #at: Voyage;
  #lost: ((voyage: Voyage) => void) | undefined;

  /** `lost` is called if another copy takes the voyage over or moves it on. */
  constructor(save: AutoSave<SavedVoyage>, saved: SavedVoyage, lost: (voyage: Voyage) => void) {
    const { fight, ended, ...voyage } = saved;
    this.#save = save;
    this.#at = voyage;
    this.#lost = lost;
    save.hold(() => this.#lose());
  }

  /** In port, it has whatever changes of kit any copy has saved. */
  get voyage(): Voyage {
    const saved = this.#save.value;
    return saved && inPort(saved, this.#at) && this.#at.phase === "port"
      ? { ...this.#at, pirate: saved.pirate }
      : this.#at;
  }

  /** Whether saving is failing just now. */
  get unsaved(): boolean {
    return this.#save.trouble !== undefined;
  }

  advance(to: Voyage): void {
    this.#step(to);
  }

  suspend(voyage: Voyage, fight: Fight): void {
    this.#step({ ...voyage, phase: "duel" }, fight);
  }

  /** Saves only the parts of the kit that `pirate` changes. */
  refit(pirate: Pirate): void {
    const at = this.voyage;
    const changed = KIT.filter((part) => String(pirate[part]) !== String(at.pirate[part]));
    const kit: Partial<Kit> = Object.fromEntries(changed.map((part) => [part, pirate[part]]));
    this.#at = { ...at, pirate };
    this.#save.change((saved = at) =>
      inPort(saved, at) ? { ...saved, pirate: { ...saved.pirate, ...kit } } : saved,
    );
  }

  leave(): void {
    if (this.#lost) this.#save.release();
    this.#lost = undefined;
  }

  /** Call it when the save has changed. */
  check(): void {
    const saved = this.#save.value;
    if (saved && !sameStage(saved, this.#at)) this.#lose();
  }

  #step(to: Voyage, fight?: Fight): void {
    const from = this.#at;
    this.#at = to;
    const step = (saved: SavedVoyage | undefined, held: boolean): SavedVoyage => {
      // A win stands even if it comes late, from a copy that has since been taken over.
      const counts =
        !saved || (held && sameStage(saved, from)) || (saved.id === to.id && to.beaten > saved.beaten);
      return counts ? { ...to, fight, ended: saved?.ended } : saved;
    };
    this.#save.change(step, fight && "fight");
  }

  #lose(): void {
    const lost = this.#lost;
    this.leave();
    lost?.(this.#at);
  }
}

function inPort(saved: Voyage, at: Voyage): boolean {
  return saved.phase === "port" && sameStage(saved, at);
}

/** Whether two voyages differ at most in their kit, and in how far an undecided fight has got. */
function sameStage(a: Voyage, b: Voyage): boolean {
  const stage = ({ id, beaten, attempts, score, chest, phase }: Voyage): string =>
    JSON.stringify([id, beaten, attempts, score, chest, phase === "duel" ? "port" : phase]);
  return stage(a) === stage(b);
}
