// How the skilled bot predicts one foe, from the exchanges that it has seen.

import type { Random } from "keelson";
import type { SailorKind } from "../content/sailors.ts";
import type { Exchange, Notice } from "../rules/events.ts";

/** Whether the one who must answer is free, or staggered. */
type DefenderState = "ready" | "staggered";

/** How often it goes against its best guess, in per cent, so that it is not predictable itself. */
const BLUFFS = 4;

/**
 * Predicts one two-way choice. The attacker feints or not, and the defender flinches (parries or dodges) or not. Each
 * is a `true` or a `false` here, whichever side the bot is on.
 */
class Predictor {
  /** The foe has said that they know our habit, which holds until we break it. */
  noticed = false;
  #mine: boolean | undefined;
  /** The foe's latest choices, as far back as they are the same. */
  #run = "";
  /** After each such run: how often their next choice was `true`, and how often there was a next. */
  readonly #tallies = new Map<string, [number, number]>();
  readonly #usual: number;
  readonly #beats: (mine: boolean) => boolean;

  /** `usual` is how often a stranger chooses `true`, and `beats` gives their answer to a habit of ours. */
  constructor(usual: number, beats: (mine: boolean) => boolean) {
    this.#usual = usual;
    this.#beats = beats;
  }

  guess(): boolean {
    if (this.noticed) return this.#beats(this.#mine === true);
    const [count, total] = this.#tallies.get(this.#run) ?? [0, 0];
    return (count + 1.5 * this.#usual) / (total + 1.5) > 0.5;
  }

  note(mine: boolean, theirs: boolean): void {
    const [count, total] = this.#tallies.get(this.#run) ?? [0, 0];
    if (!this.noticed) this.#tallies.set(this.#run, [count + Number(theirs), total + 1]);
    const mark = theirs ? "t" : "f";
    this.#run = this.#run.startsWith(mark) ? (this.#run + mark).slice(-3) : mark;
    this.noticed &&= mine === this.#mine;
    this.#mine = mine;
  }
}

export class FoeModel {
  readonly #dice: Random;
  /** Their `true` is a feint, and ours a flinch. */
  readonly #defence: Readonly<Record<DefenderState, Predictor>>;
  /** Their `true` is a flinch, and ours a feint. */
  readonly #offence: Readonly<Record<DefenderState, Predictor>>;
  /** The predictor for the last exchange, which is what a `notice` event refers to. */
  #latest: Predictor | undefined;

  /** It starts by knowing each kind of sailor's trick, as a player does from the chart. */
  constructor(dice: Random, kind: SailorKind | undefined) {
    this.#dice = dice;
    this.#defence = {
      ready: new Predictor(kind === "cheat" ? 0.6 : 0.3, (flinch) => flinch),
      staggered: new Predictor(0.1, (flinch) => flinch),
    };
    this.#offence = {
      ready: new Predictor(kind === "turtle" ? 0.9 : kind ? 0.2 : 0.45, (feint) => !feint),
      staggered: new Predictor(kind === "turtle" ? 0.9 : 0.3, (feint) => !feint),
    };
  }

  see(event: Exchange | Notice, self: number): void {
    if (event.type === "notice") {
      if (this.#latest && event.habit !== "camping" && event.habit !== "reading") this.#latest.noticed = true;
      return;
    }
    const { attacker, move, against, answer } = event;
    this.#latest = undefined;
    if ((move !== "blow" && move !== "feint") || against === "open") return;
    const [feint, flinch] = [move === "feint", answer === "parry" || answer === "dodge"];
    if (attacker === self && (against === "busy" || against === "far") && !flinch) return;
    const footing = against === "staggered" ? against : "ready";
    this.#latest = (attacker === self ? this.#offence : this.#defence)[footing];
    if (attacker === self) this.#latest.note(feint, flinch);
    else this.#latest.note(flinch, feint);
  }

  blowIsReal(footing: DefenderState): boolean {
    return this.#defence[footing].guess() === this.#dice.chance(BLUFFS);
  }

  foeWillFlinch(footing: DefenderState): boolean {
    return this.#offence[footing].guess() !== this.#dice.chance(BLUFFS);
  }
}
