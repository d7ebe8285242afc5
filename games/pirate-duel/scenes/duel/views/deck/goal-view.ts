import { type Camera, type Entity, gauge, type Screen, TICKS_PER_SECOND, towards } from "keelson";
import { GOALS } from "../../../../content/goals.ts";
import { SIGNS } from "../../../../content/signs.ts";
import { goalOf, isAtSite } from "../../../../rules/crew/goals.ts";
import type { Duel } from "../../../../rules/duel.ts";
import { ALLY, BLACK, GOAL, GOAL_INK, GREEN } from "../../../palette.ts";

/** Marks where the goal is, and the floor from which it can be worked at. */
export function drawGoal(camera: Camera, duel: Duel, viewer: Entity): void {
  const { deck } = duel;
  const goal = goalOf(duel, viewer);
  if (goal?.stage !== "work" && goal?.stage !== "row") return;
  if (goal.stage === "work")
    for (const cell of deck.floor)
      if (isAtSite(deck, goal, cell) && !deck.map.at(cell).about)
        camera.draw(cell, `${SIGNS.goal} `, GOAL_INK, GOAL);
  for (const cell of goal.stage === "row" ? deck.marked("exit") : [goal])
    camera.draw(cell, SIGNS.goal.repeat(2), BLACK, ALLY);
  camera.mark(goal, SIGNS.goal, BLACK, GREEN);
}

/** Names what to do next against a crew, in the top right corner. */
export function drawGoalBar(screen: Screen, duel: Duel, viewer: Entity): void {
  const text = ` ${describeTask(duel, viewer)} `;
  screen.text(screen.width - text.length, 0, text, GREEN, BLACK);
}

/** Away from the site it gives the way there, since a small screen may not show it. */
function describeTask(duel: Duel, viewer: Entity): string {
  const goal = goalOf(duel, viewer);
  if (!goal || (goal.stage === "lost" && goal.ticksLeft !== 0)) return "Goal: Beat the crew";
  const { task, escape: rowing } = GOALS[goal.name];
  const here = duel.movement.position(viewer);
  const way = isAtSite(duel.deck, goal, here) ? undefined : towards(here, goal);
  const done = goal.progress === 1;
  const status = way ? `(${way.toUpperCase()})` : !done && gauge(goal.progress, 6);
  const clock = goal.ticksLeft !== undefined && `${Math.ceil(goal.ticksLeft / TICKS_PER_SECOND)}s`;
  return ["Goal:", (done && rowing) || task, status, clock].filter(Boolean).join(" ");
}
