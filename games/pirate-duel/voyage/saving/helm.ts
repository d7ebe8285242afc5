import type { AutoSave } from "keelson";
import type { Kit, Pirate } from "../../duel/pirate.ts";
import { legendId, legendsIn, merge } from "../legends.ts";
import { fateOf, type Voyage } from "../voyage.ts";
import type { Fight, SavedVoyage } from "./formats.ts";

const KIT: readonly (keyof Kit)[] = ["armor", "shield", "weapons"];

/** Hears that the save has gone another way. `ours` is how far this copy had got; it may have left by now. */
export type Displaced = (ours: SavedVoyage, aboard: boolean) => void;

/**
 * One copy's turn at sailing the saved voyage. It saves steps, never a whole voyage over whatever is there:
 * a step counts only if this copy still holds the save, and the save is still where the step began.
 */
export class Helm {
  readonly #save: AutoSave<SavedVoyage>;
  #at: Voyage;
  #fight: Fight | undefined;
  #lost: Displaced | undefined;
  #aboard = true;

  constructor(save: AutoSave<SavedVoyage>, saved: SavedVoyage, lost: Displaced) {
    const { fight, ended, undone, ...voyage } = saved;
    this.#save = save;
    this.#at = voyage;
    this.#fight = fight;
    this.#lost = lost;
    save.hold(() => this.#lose());
  }

  /** Between fights, it has whatever changes of kit any copy has saved. */
  get voyage(): Voyage {
    const saved = this.#save.value;
    return saved && canRefit(saved, this.#at) && this.#at.phase !== "duel"
      ? { ...this.#at, pirate: saved.pirate, worn: saved.worn }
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
      canRefit(saved, at) ? { ...saved, pirate: { ...saved.pirate, ...kit } } : saved,
    );
  }

  wear(worn: Voyage["worn"]): void {
    const at = this.voyage;
    this.#at = { ...at, worn };
    this.#save.change((saved = at) => (canRefit(saved, at) ? { ...saved, worn } : saved));
  }

  leave(): void {
    if (!this.#aboard) return;
    // The save may have been deleted in the last second.
    this.#save.refresh();
    this.#aboard = false;
    if (this.#save.saved) this.#lost = undefined;
    this.#save.release();
  }

  /** Call it when the save has changed. */
  check(): void {
    const saved = this.#save.value;
    if (this.#aboard) {
      if (!saved) this.#step(this.#at, this.#fight);
      else if (!sameStage(saved, this.#at)) this.#lose();
    } else if (saved && saved.id !== this.#at.id) {
      // It was left before it could be stored, and another has come first.
      this.#lose();
    } else if (this.#save.saved) {
      this.#lost = undefined;
    }
  }

  #step(to: Voyage, fight?: Fight): void {
    const from = this.#at;
    this.#at = to;
    this.#fight = fight;
    this.#save.change((saved, held) => afterStep(saved, held, from, { ...to, fight }), fight && "fight");
  }

  #lose(): void {
    const [lost, aboard] = [this.#lost, this.#aboard];
    this.#lost = undefined;
    this.#aboard = false;
    if (aboard) this.#save.release();
    lost?.({ ...this.#at, fight: this.#fight }, aboard);
  }
}

function afterStep(
  saved: SavedVoyage | undefined,
  held: boolean,
  from: Voyage,
  to: SavedVoyage,
): SavedVoyage {
  if (!saved) return to;
  const { ended, undone } = saved;
  if (held && sameStage(saved, from)) return { ...to, ended, undone };
  // Another voyage has the save, but this one's end has still earned its line.
  if (saved.id !== to.id) return fateOf(to) ? { ...saved, ended: merge(ended ?? [], legendsIn(to)) } : saved;
  if (!hasWonMore(to, saved)) return saved;
  // A win stands even if it comes late, from a copy that has since been taken over.
  return { ...to, ended, undone: fateOf(saved) ? [...(undone ?? []), legendId(saved)] : undone };
}

/** A captain counts for more than any number of crews, and nothing betters a victory. */
function hasWonMore(a: Voyage, b: Voyage): boolean {
  return b.phase !== "victory" && (a.beaten === b.beaten ? a.wins > b.wins : a.beaten > b.beaten);
}

function canRefit(saved: Voyage, at: Voyage): boolean {
  return saved.phase !== "duel" && !fateOf(saved) && sameStage(saved, at);
}

/** Whether two voyages differ at most in their kit, and in how far an undecided fight has got and at what speed. */
function sameStage(a: Voyage, b: Voyage): boolean {
  const stage = (voyage: Voyage): string => {
    const { id, beaten, wins, attempts, course, route, score, gold, wounds, chest, trinkets, mate, ticks } =
      voyage;
    const phase = voyage.phase === "duel" ? "boarding" : voyage.phase;
    const place = [id, beaten, wins, attempts, course, route, ticks, phase];
    return JSON.stringify([place, score, gold, wounds, chest, trinkets, mate?.pirate.name, mate?.wounds]);
  };
  return stage(a) === stage(b);
}
