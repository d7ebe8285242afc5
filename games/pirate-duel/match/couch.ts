import { randomSeed } from "keelson";
import type { Pirate, Traits } from "../content/pirate.ts";
import type { Setup } from "../duel/setup.ts";
import type { PlaceChoice } from "../places/places.ts";
import type { Duel } from "../rules/duel.ts";
import { DEFAULT_NAME } from "../rules/pirate-stats.ts";
import type { Pair } from "./messages.ts";
import { buildPirate, dealTraits, roundSeed, setupOf, type Terms, winnerOf } from "./terms.ts";

/** The names of pirates who were given none: the left and right sides of a ship, and of the keyboard. */
export const SEAT_NAMES = ["Port", "Starboard"];

/** What a command or a link can ask of a match at one machine. */
export interface CouchRequest {
  readonly seed: string;
  readonly ship?: PlaceChoice;
  /** Both players get these, except that only the first gets the name. */
  readonly preferences?: Partial<Pirate>;
}

/** A series of duels between two players at one machine. */
export class CouchMatch {
  ship: PlaceChoice;
  /** Whether both players have the same traits. */
  equal = true;
  readonly score = [0, 0];
  /** The parts of each pirate that were chosen. The rest comes from the dealt traits. */
  readonly preferences: Partial<Pirate>[];
  readonly #seed: string;
  #traitSeed: string;
  #round = 0;

  constructor({ seed, ship = "classic", preferences = {} }: CouchRequest) {
    this.#seed = this.#traitSeed = seed;
    this.ship = ship;
    this.preferences = [preferences, { ...preferences, name: undefined }];
  }

  get pirates(): Pair<Pirate> {
    const [first, second] = dealTraits(this.#traitSeed, this.equal, this.preferences[0]);
    const build = (traits: Traits, seat: number): Pirate => {
      const { name = DEFAULT_NAME, ...chosen } = this.preferences[seat];
      return buildPirate(traits, { ...chosen, name: name === DEFAULT_NAME ? SEAT_NAMES[seat] : name });
    };
    return [build(first, 0), build(second, 1)];
  }

  setTerms({ equal = this.equal, ship = this.ship }: Partial<Terms>): void {
    this.equal = equal;
    this.ship = ship;
  }

  rollAgain(): void {
    this.#traitSeed = randomSeed();
  }

  nextDuel(): { readonly seed: string; readonly setup: Setup } {
    const round = ++this.#round;
    // The first player starts on the left, which is the end of a network match's second round.
    const setup = setupOf({ round: round + 1, ship: this.ship, pirates: this.pirates });
    return { seed: roundSeed(this.#seed, round), setup };
  }

  /** Adds a finished duel to the score, and returns the seat that won it, or null. */
  count(duel: Duel): number | null {
    const winner = winnerOf(duel);
    if (winner !== null) this.score[winner]++;
    return winner;
  }
}
