import { type Camera, type Entity, gauge, type Screen } from "keelson";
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
      if (isAtSite(deck, goal, cell)) camera.draw(cell, `${SIGNS.goal} `, GOAL_INK, GOAL);
  for (const cell of goal.stage === "row" ? deck.marked("exit") : [goal])
    camera.draw(cell, SIGNS.goal.repeat(2), BLACK, ALLY);
  camera.mark(goal, SIGNS.goal, BLACK, GREEN);
}

/** Names what to do next against a crew, in the top right corner. */
export function drawGoalBar(screen: Screen, duel: Duel, viewer: Entity): void {
  const text = ` ${describeTask(duel, viewer)} `;
  screen.text(screen.width - text.length, 0, text, GREEN, BLACK);
}

function describeTask(duel: Duel, viewer: Entity): string {
  const goal = goalOf(duel, viewer);
  if (!goal || goal.stage === "lost") return "Goal: Beat the crew";
  const { task, escape: rowing } = GOALS[goal.name];
  return `Goal: ${goal.progress === 1 && rowing ? rowing : `${task} ${gauge(goal.progress, 6)}`}`;
}
