import { TICKS_PER_SECOND } from "keelson";
import { type BotDuelResult, TIMEOUT_TICKS } from "../bots/bot-duel.ts";

/** One captain's row of `sim --json`. */
export interface CaptainSummary {
  readonly captain: string;
  readonly duels: number;
  readonly wins: number;
  readonly winRate: number;
  readonly interval: readonly [number, number];
  readonly outcomes: Readonly<Record<BotDuelResult["outcome"], number>>;
  readonly medianSeconds: number;
  readonly meanSeconds: number;
  readonly withinFiveSeconds: number;
}

/** Summarises duels in constant memory. A histogram of their lengths gives the exact median. */
export class DuelStatistics {
  readonly #lengths = new Uint32Array(TIMEOUT_TICKS + 1);
  readonly #outcomes = { death: 0, surrender: 0, escape: 0, timeout: 0 };
  #duels = 0;
  #wins = 0;

  add({ outcome, won, ticks }: BotDuelResult): void {
    this.#duels++;
    this.#wins += Number(won);
    this.#outcomes[outcome]++;
    this.#lengths[ticks]++;
  }

  summary(captain: string): CaptainSummary {
    const duels = this.#duels;
    const median = (this.#nth((duels - 1) >> 1) + this.#nth(duels >> 1)) / 2;
    return {
      captain,
      duels,
      wins: this.#wins,
      winRate: this.#wins / duels,
      interval: wilsonInterval(this.#wins, duels),
      outcomes: this.#outcomes,
      medianSeconds: seconds(median),
      meanSeconds: seconds(this.#lengths.reduce((sum, count, ticks) => sum + count * ticks, 0) / duels),
      withinFiveSeconds: this.#lengths.subarray(0, 5 * TICKS_PER_SECOND + 1).reduce((a, b) => a + b),
    };
  }

  #nth(rank: number): number {
    let passed = 0;
    return this.#lengths.findIndex((count) => {
      passed += count;
      return passed > rank;
    });
  }
}

/** The median of `lengths`, converted from ticks to seconds, or null if there are none. */
export function medianSecondsOf(lengths: readonly number[]): number | null {
  const sorted = lengths.toSorted((a, b) => a - b);
  const { length } = sorted;
  return length === 0 ? null : seconds((sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2);
}

function seconds(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(2));
}

/** Wilson's 95% interval, which stays sensible at rates near 0 and 1. It is rounded outwards. */
export function wilsonInterval(wins: number, trials: number): [number, number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (trials + z * z);
  const half = (z * Math.sqrt((wins * (trials - wins)) / trials + (z * z) / 4)) / (trials + z * z);
  return [
    Math.max(0, Math.floor((middle - half) * 1e4) / 1e4),
    Math.min(1, Math.ceil((middle + half) * 1e4) / 1e4),
  ];
}
