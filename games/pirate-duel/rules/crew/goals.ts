// A fight's goal: work at one place on deck, and then perhaps an escape. Beating the whole crew wins too.

import {
  component,
  DIRECTIONS,
  distance,
  type Entity,
  EntityRef,
  neighbor,
  oneOf,
  type Point,
  TICKS_PER_SECOND,
} from "keelson";
import { GOAL_NAMES, GOALS, type GoalName } from "../../content/goals.ts";
import type { Deck } from "../deck.ts";
import { type Duel, duelPlugin, walkingTicks } from "../duel.ts";
import { escapeWins, onDecided } from "../endings.ts";
import { modifier } from "../hooks.ts";
import type { DuelWorld } from "../world.ts";

const HasGoal = component("goal", {
  name: oneOf(GOAL_NAMES),
  x: Uint8Array,
  y: Uint8Array,
  /** For the goal that has one. The site is then wherever they stand. */
  prisoner: EntityRef,
  worked: Int32Array,
  met: Uint8Array,
});

/** How many ticks of work a fighter does in one. */
export const workRate = modifier<number>();

/** Where to go next, and how far the goal has got. */
export interface GoalStatus extends Point {
  readonly name: GoalName;
  /** `row` follows the work for some goals. `lost` means that the prisoner is dead, or time is up. */
  readonly stage: "work" | "row" | "met" | "lost";
  /** The work goes on within this many cells. */
  readonly reach: number;
  /** The share of the work that is done, from 0 to 1. */
  readonly progress: number;
  /** Until the fight is lost, if the goal has a deadline. */
  readonly ticksLeft: number | undefined;
}

/** A far site is in the open, and as far as it can be from both the boat and the player's start. */
export function siteOf(deck: Deck, name: GoalName): Point {
  const [start] = deck.starts(0);
  const [boat = start] = deck.marked("exit");
  const [wheel] = deck.marked("wheel");
  if (GOALS[name].site === "boat") return boat;
  if (GOALS[name].site === "wheel" && wheel) return wheel;
  const room = (cell: Point): number => DIRECTIONS.filter((way) => deck.open(neighbor(cell, way))).length;
  const worth = (cell: Point): number =>
    20 * room(cell) + Math.min(deck.steps(cell, boat), deck.steps(cell, start));
  const bare = deck.floor.filter((cell) => !deck.map.at(cell).role && deck.map.at(cell).team === undefined);
  return bare.reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));
}

export function giveGoal({ world, deck, roster }: Duel, player: Entity, name: GoalName): void {
  const prisoner = roster.everyone().find((other) => roster.isPrisoner(other)) ?? 0;
  world.add(player, HasGoal, { name, ...siteOf(deck, name), prisoner });
}

export function goalOf({ world, deck, roster, movement }: Duel, player: Entity): GoalStatus | undefined {
  if (!world.has(player, HasGoal)) return undefined;
  const goals = world.store(HasGoal);
  const [name, prisoner] = [goals.name.get(player), goals.prisoner[player]];
  const { reach, seconds, escape: rows, deadline } = GOALS[name];
  const progress = Math.min(1, goals.worked[player] / (seconds * TICKS_PER_SECOND));
  const rowing = progress === 1 && rows !== undefined;
  const fixed = { x: goals.x[player], y: goals.y[player] };
  const { x, y } = prisoner ? movement.position(prisoner) : (rowing && deck.marked("exit")[0]) || fixed;
  const ticksLeft = deadline && Math.max(0, deadline.seconds * TICKS_PER_SECOND - world.tick);
  const lost = ticksLeft === 0 || (prisoner !== 0 && !roster.stands(prisoner));
  const stage = goals.met[player] ? "met" : lost ? "lost" : rowing ? "row" : "work";
  return { name, x, y, stage, reach, progress, ticksLeft };
}

/** Whether work on a goal can be done from `cell`. */
export function isAtSite(deck: Deck, goal: GoalStatus, cell: Point): boolean {
  return distance(goal, cell) <= goal.reach && deck.sees(goal, cell);
}

export function goalsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { deck, movement, endings } = duel;
  const goals = world.store(HasGoal);
  const players = world.liveQuery(HasGoal);
  const rowing = (player: Entity): boolean => goalOf(duel, player)?.stage === "row";

  world.schedule("resolve", function work() {
    for (const player of players()) {
      const goal = goalOf(duel, player);
      if (goal?.ticksLeft === 0) {
        world.emit({ type: "goal", fighter: player, goal: goal.name, stage: "lost" });
        endings.remove(player, "escape");
      }
      if (goal?.stage !== "work" || !isAtSite(deck, goal, movement.position(player))) continue;
      if (!GOALS[goal.name].oneHanded && duel.stance(player) !== "ready") continue;
      goals.worked[player] += world.use(workRate).apply(player, 1);
      if (goalOf(duel, player)?.progress !== 1) continue;
      world.emit({ type: "goal", fighter: player, goal: goal.name, stage: "worked" });
      if (!rowing(player)) endings.win(player);
    }
  });
  world.use(escapeWins).add(() => true, rowing);
  world
    .use(walkingTicks)
    .add((player, ticks) => (goals.name.get(player) === "chest" ? 2 * ticks : ticks), rowing);
  world.use(onDecided).add(({ winner, outcome }) => {
    const goal = winner ? goalOf(duel, winner) : undefined;
    if (!winner || goal?.progress !== 1 || goal.stage === "lost") return;
    if (goal.stage === "row" && (outcome !== "escape" || duel.foe(winner) === 0)) return;
    goals.met[winner] = 1;
    world.emit({ type: "goal", fighter: winner, goal: goal.name, stage: "met" });
  });
}
