/** Where vampires' points are kept. */
export interface Store {
  /** Undefined for a player who has never fought. */
  load(name: string): Promise<number | undefined>;
  save(name: string, points: number): Promise<void>;
}

export const MAX_POINTS = Number.MAX_SAFE_INTEGER;

export class Vampire {
  readonly name: string;
  readonly #store: Store;
  #points: number;
  #saved: boolean;

  private constructor(store: Store, name: string, points: number | undefined) {
    this.name = name;
    this.#store = store;
    this.#points = points ?? 0;
    this.#saved = points !== undefined;
  }

  static async load(store: Store, name: string): Promise<Vampire> {
    return new Vampire(store, name, await store.load(name));
  }

  get points(): number {
    return this.#points;
  }

  get level(): number {
    return Math.floor(this.#points / 5) + 1;
  }

  earn(points: number): void {
    if (points > MAX_POINTS - this.#points) {
      throw new Error(
        `${this.name} would pass ${MAX_POINTS} points, the most that can be kept. The fight is off.`,
      );
    }
    this.#points += points;
    this.#saved = false;
  }

  /** Writes only if the vampire is new or its points have changed. */
  async save(): Promise<void> {
    if (!this.#saved) await this.#store.save(this.name, this.#points);
    this.#saved = true;
  }
}
