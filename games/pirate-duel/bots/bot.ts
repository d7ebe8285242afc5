// All that a bot is given, and all that it can do. It learns nothing that the screen does not show.

import type { Direction, Point } from "keelson";
import type { SailorKind } from "../content/sailors.ts";
import type { PropKind } from "../content/tiles.ts";
import type { Command } from "../rules/commands.ts";
import type { GoalStatus } from "../rules/crew/goals.ts";
import type { Mark } from "../rules/crew/volleys.ts";
import type { Cue, Stance } from "../rules/duel.ts";
import type { Exchange, Notice } from "../rules/events.ts";
import type { Danger } from "../rules/hazards/hazards.ts";
import type { LootSpot } from "../rules/loot.ts";
import type { Tally } from "../rules/mind/tells.ts";
import type { Knacks } from "../rules/roster.ts";

/** Called once a fight. What it returns is called before every tick, and gives that tick's commands. */
export interface Bot {
  (fight: Fight): (view: View) => readonly Command[];
  /** It is called only on every so many ticks, which spares working out the other views. A whole number, by default 1. */
  readonly period?: number;
}

export interface Fight {
  /** For dice of the bot's own. */
  readonly seed: string;
  readonly deck: Terrain;
  /** What the bot's trinkets do. */
  readonly knacks: Knacks;
}

/** The deck, without anyone on it. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** The cells from which one can row away. */
  readonly boat: readonly Point[];
  /** Whether a fighter could stand there. */
  open(cell: Point): boolean;
  /** Whether someone shoved that way goes overboard. */
  brink(cell: Point): boolean;
  /** It knows of walls and cover, but not of smoke or the dark. */
  sees(from: Point, to: Point): boolean;
  /** The first step of the shortest walk, if there is one to take. */
  way(from: Point, to: Point): Direction | undefined;
}

export interface View {
  readonly tick: number;
  /** Up to date. Everything else is as it was a lag ago. */
  readonly me: Me;
  /** Those in sight, nearest first. */
  readonly foes: readonly Foe[];
  /** The rum and the spare weapons. */
  readonly loot: readonly LootSpot[];
  /** The barrels, kegs, lanterns and cannon that can be struck. */
  readonly props: readonly (Point & { readonly id: number; readonly kind: PropKind })[];
  /** The cells that are marked for a blast, a cannon ball or fire. */
  readonly dangers: readonly Danger[];
  /** The cells that sailors are about to strike. Each sailor's are in the order in which the attack meets them. */
  readonly marks: readonly Mark[];
  /** Up to date, like `me`. It is undefined if the only way to win is to beat everyone. */
  readonly goal: GoalStatus | undefined;
  /** What the log has just told: how a move by or at the bot turned out, or that a foe has seen its habit. */
  readonly news: readonly (Exchange | Notice)[];
}

export interface FighterView extends Point {
  readonly id: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly weapon: string;
  readonly reach: number;
  /** A blade always is. */
  readonly loaded: boolean;
  readonly stance: Stance;
  readonly cue: Cue;
  /** An attack or a feint would start now. */
  readonly ready: boolean;
  /** They are `open` because they have been knocked down, which lasts longer. */
  readonly down: boolean;
  /** How many tumbles their footwork can pay for. */
  readonly tumbles: number;
}

export interface Foe extends FighterView {
  readonly name: string;
  /** One of `deckhand`, `wrestler`, `cheat`, `turtle`, `sniper` and `monkey`. Undefined for a captain. */
  readonly kind: SailorKind | undefined;
  /** Their latest move is meant for the bot, and not for its shipmate or a keg. */
  readonly atMe: boolean;
  /** The word above a captain, which hints at how they will play the next guess. */
  readonly tell: string | undefined;
  /** How they have played their guesses under each tell, as the corner of the deck shows. */
  readonly tallies: readonly Tally[];
}

export interface Me extends FighterView {
  /** After armour. It sets the time to change weapon. */
  readonly dexterity: number;
  /** `tumbles`, with the fraction of the next. */
  readonly footwork: number;
  /** By slot, for the command `wield N`. */
  readonly weapons: readonly { readonly name: string; readonly loaded: boolean }[];
}
