import type { Random } from "keelson";
import type { Exchange, Notice } from "../../rules/events.ts";
import type { Foe } from "../bot.ts";
import type { CrewStyle } from "../crew-fighter.ts";

/** Whether the one who must answer is free, or staggered. */
export type DefenderState = "ready" | "staggered";

/** Makes a bot's guesses against one foe. Chances are from 0 to 1. */
export interface Guesser {
  see(event: Exchange | Notice): void;
  /** The chance that the foe's wind-up is a feint. */
  feintChance(foe: Foe, state: DefenderState): number;
  /** The chance that the foe will parry or block. */
  guardChance(foe: Foe, state: DefenderState): number;
}

/** How well a fencing bot plays. Chances are in per cent, and times in ticks. */
export interface Style {
  guesser(foe: Foe, dice: Random): Guesser;
  /** It decides only this often. */
  readonly period: number;
  /** Chance to miss a parry that it meant to make. */
  readonly fumbles: number;
  /** Chance, at each decision, to start a move at a foe who is on guard. */
  readonly boldness: number;
  /** Chances to row away, and to surrender, once it is nearly dead. */
  readonly flees: number;
  readonly yields: number;
  /** It draws a gun in mid-fight, times its moves and dives, and fights for rum and for the wall. */
  readonly tactical: boolean;
  /** How it fights a crew. With none, it only fences with them. */
  readonly crew?: CrewStyle;
  /** How long it watches a staggered foe before it makes a riposte. */
  readonly peek?: number;
}
