import { type Entity, type Movement, type Point, weaponLimit } from "keelson";
import type { GoalName } from "../content/goals.ts";
import type { Personality } from "../content/personality.ts";
import type { Pirate } from "../content/pirate.ts";
import type { SailorKind } from "../content/sailors.ts";
import { combatPlugin } from "../rules/combat.ts";
import { giveGoal } from "../rules/crew/goals.ts";
import type { Deck } from "../rules/deck.ts";
import { type Duel, duelPlugin } from "../rules/duel.ts";
import { giveMind } from "../rules/mind/think.ts";
import { movementPlugin } from "../rules/movement.ts";
import { fighterOf } from "../rules/pirate-stats.ts";
import { Duelist, Seated } from "../rules/roster.ts";
import { giveVoice, type TalkHistory } from "../rules/talk/talk.ts";
import { type DuelPlugin, DuelWorld } from "../rules/world.ts";
import type { TrinketName } from "../trinkets/trinkets.ts";
import { knacksOf } from "../trinkets/wearing.ts";
import { PLUGINS } from "./plugins.ts";

/** A fighter who comes aboard. With neither a seat nor a mind, they stand still. */
export interface FighterSetup extends TalkHistory {
  readonly pirate: Pirate;
  /** Hit points already lost. */
  readonly wounds?: number;
  readonly trinkets?: readonly TrinketName[];
  /** For a common sailor. */
  readonly kind?: SailorKind;
  readonly team: number;
  /** They do not keep their team in the fight. */
  readonly follower?: boolean;
  readonly seat?: number;
  readonly mind?: Personality;
  /** The mind stands for one to two times this many ticks before it starts. */
  readonly startDelay?: number;
  /** Where they start, if not at one of their team's marks. */
  readonly at?: Point;
  readonly goal?: GoalName;
  /** The id of the captain whose talk and looks they have. */
  readonly captain?: string;
}

/** The deck and the fighters of one duel. */
export interface Lineup {
  readonly deck: Deck;
  readonly fighters: readonly FighterSetup[];
  /** Rules for this duel alone, which are added after the usual ones. */
  readonly plugins?: readonly DuelPlugin[];
}

/** Builds a duel. Its plugins are added once the fighters are on deck. */
export function startDuel(seed: string, { deck, fighters, plugins = [] }: Lineup): Duel {
  const rules = [...PLUGINS, ...plugins];
  // Room for the most that anyone can carry, so that a snapshot fits whatever traits a seed rolls.
  const forFighters = fighters.length * (1 + weaponLimit(18));
  const capacity = rules.reduce((sum, rule) => sum + (rule.entities?.(deck) ?? 0), forFighters);
  const world = new DuelWorld(seed, capacity, deck.copy());
  const entities = spawnFighters(world, fighters);
  const duel = world.use(duelPlugin);
  for (const rule of rules) world.use(rule);
  for (const [i, { mind, startDelay = 1, goal, captain, rematch, heard }] of fighters.entries()) {
    if (mind) giveMind(duel, entities[i], mind, startDelay);
    if (goal) giveGoal(duel, entities[i], goal);
    if (captain) giveVoice(duel, entities[i], captain, { rematch, heard });
  }
  return duel;
}

function spawnFighters(world: DuelWorld, fighters: readonly FighterSetup[]): Entity[] {
  const [combat, movement] = [world.use(combatPlugin), world.use(movementPlugin)];
  const stranded = fighters.find(({ team }) => world.deck.starts(team).length === 0);
  if (stranded) throw new Error(`The deck has no mark for team ${stranded.team} to come aboard at.`);
  const entities = fighters.map(() => world.spawn());
  for (const [i, entity] of entities.entries()) {
    const { pirate, wounds = 0, trinkets = [], kind = "none", team, follower = false, seat } = fighters[i];
    combat.enlist(entity, fighterOf(pirate));
    combat.stats.hp[entity] -= wounds;
    movement.place(entity, fighters[i].at ?? startCell(world.deck, movement, team));
    world.add(entity, Duelist, {
      team,
      pirate,
      kind,
      follower: Number(follower),
      knacks: knacksOf(trinkets),
    });
    if (seat !== undefined) world.add(entity, Seated, { seat });
  }
  return entities;
}

/** One of the team's marks on the deck, or once those are taken, the nearest free cell. */
function startCell(deck: Deck, movement: Movement, team: number): Point {
  const marks = deck.starts(team);
  const free = (cell: Point): boolean => !movement.occupant(cell);
  const walk = (cell: Point): number => deck.steps(cell, marks[0]);
  const cell =
    marks.find(free) ??
    deck.floor.filter((cell) => free(cell) && walk(cell) < Infinity).sort((a, b) => walk(a) - walk(b))[0];
  if (!cell) throw new Error(`The deck has no room for all of team ${team}.`);
  return cell;
}
