import { textWidth } from "keelson";
import type { FightReport, Status } from "./fight.ts";

export interface Standing extends Status {
  readonly rank: number;
}

export function formatFight({ fighters: [a, b], winner, earned }: FightReport): string {
  const rolls = `${a.name} rolls ${a.total}, ${b.name} rolls ${b.total}:`;
  const result = winner
    ? [`${rolls} ${winner.name} wins and earns ${points(earned)}!`, status(winner)]
    : [`${rolls} Tie!`];
  return [status(a), "versus", status(b), ...result].join("\n");
}

export function formatStandings(standings: readonly Standing[]): string {
  if (standings.length === 0) return "No vampires yet. Start a fight with: vampiregame Tim Alan";
  const widest = standings.reduce((most, { name }) => Math.max(most, textWidth(name)), 0);
  const digits = String(standings.length).length;
  const row = ({ rank, name, level, points: score }: Standing): string =>
    `${String(rank).padStart(digits)}. ${name}${" ".repeat(widest - textWidth(name))}  Level ${level}, ${points(score)}`;
  return standings.map(row).join("\n");
}

function status({ name, level, points: score }: Status): string {
  return `${name}: Level ${level}, ${points(score)}`;
}

function points(count: number): string {
  return count === 1 ? "1 point" : `${count} points`;
}
