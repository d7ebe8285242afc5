// One leg's stops and the lanes between them. A chart is generated from the seed, and is never saved.

import { Random } from "keelson";
import type { Captain } from "../content/captains.ts";
import { GOAL_NAMES, GOALS, type GoalName } from "../content/goals.ts";
import {
  CAVES_WITH_TRINKETS,
  FIGHTS_WITH_GOALS,
  LEGS,
  NIGHTS,
  PURSES,
  SHIPS,
  type Ship,
} from "../content/legs.ts";
import { chooseCaptain } from "../duel/choices.ts";
import { type CrewMember, rollCrewMember } from "../duel/setup.ts";

/** The number of columns before the captain's. */
export const COLUMNS = 3;
const PRIZE_LOOT = ["weapons", "armour", "mate"] as const;

/** A fight with a crew. */
export interface Raid {
  readonly kind: "prize" | "cave";
  readonly ship: Ship | "cave";
  readonly night: boolean;
  readonly crew: readonly CrewMember[];
  readonly goal: GoalName | undefined;
  readonly gold: number;
  readonly experience: number;
  readonly loot: (typeof PRIZE_LOOT)[number] | "trinket";
}

export interface Flagship {
  readonly kind: "captain";
  readonly ship: Ship;
  readonly captain: Captain;
  readonly gold: number;
  readonly experience: number;
}

type StopContent = Raid | Flagship | { readonly kind: "port" } | { readonly kind: "event" };

/** `lanes` are the rows of the next column that it leads to. */
export type Stop = StopContent & { readonly lanes: readonly number[] };

/** Columns of stops, from north to south. The last holds only the captain. */
export type Chart = readonly (readonly Stop[])[];

/** Identifies a chart. `beaten`, the number of captains beaten, is the index of the leg. */
export interface ChartKey {
  readonly seed: string;
  /** Their ids, in the order in which they are met. */
  readonly captains: readonly string[];
  readonly beaten: number;
}

/** The latest chart is cached, because every frame asks for it. */
let latest: (ChartKey & { readonly chart: Chart }) | undefined;

export function chartOf({ seed, captains, beaten }: ChartKey): Chart {
  if (latest?.seed !== seed || latest.beaten !== beaten || latest.captains[beaten] !== captains[beaten])
    latest = { seed, captains, beaten, chart: rollChart({ seed, captains, beaten }) };
  return latest.chart;
}

export function isRaid(stop: StopContent | undefined): stop is Raid {
  return stop?.kind === "prize" || stop?.kind === "cave";
}

/** The rows that can follow `course`, which has a row for each column sailed. */
export function lanesAfter(chart: Chart, course: readonly number[]): readonly number[] {
  const last = course.length - 1;
  return last < 0 ? chart[0].map((_, row) => row) : chart[last][course[last]].lanes;
}

export function isCourse(chart: Chart, course: readonly number[]): boolean {
  return course.every((row, column) => lanesAfter(chart, course.slice(0, column)).includes(row));
}

/** The stops that can still be reached. */
export function stopsAhead(chart: Chart, course: readonly number[]): Stop[] {
  return lanesAfter(chart, course).flatMap((row) => [
    chart[course.length][row],
    ...stopsAhead(chart, [...course, row]),
  ]);
}

/** Returns `percent` per cent of the leg's base amount of gold. */
export function legGold(leg: number, percent: number): number {
  return Math.round((LEGS[leg].gold * percent) / 100);
}

function rollChart({ seed, captains, beaten: leg }: ChartKey): Chart {
  // The shape has its own random stream, so that changes to crews or gold do not invalidate a saved course.
  const shape = new Random(seed, `chart ${leg}`);
  const kinds = rollKinds(shape, leg === 0);
  const columns = kinds.map((column, x) => {
    const dice = new Random(seed, `stops ${leg}.${x}`);
    const [loots, ships] = [dice.shuffle([...PRIZE_LOOT]), dice.shuffle([...SHIPS])];
    const lanes = rollLanes(shape, column.length, kinds[x + 1]?.length ?? 1);
    const place = (kind: Kind, row: number): StopContent => {
      if (kind === "port" || kind === "event") return { kind };
      if (kind === "cave") {
        const loot = dice.chance(CAVES_WITH_TRINKETS) ? "trinket" : loots[row];
        return { kind, night: true, loot, ...rollRaid(dice, leg, x, "cave") };
      }
      const night = dice.chance(NIGHTS) && leg > 0;
      return { kind, night, loot: loots[row], ...rollRaid(dice, leg, x, ships[row]) };
    };
    return column.map((kind, row) => ({ ...place(kind, row), lanes: lanes[row] }));
  });
  const { ship, renown } = LEGS[leg];
  // There is nothing left to buy after the last captain.
  const gold = leg < LEGS.length - 1 ? legGold(leg, PURSES.captain) : 0;
  const flagship: Flagship = {
    kind: "captain",
    ship,
    captain: chooseCaptain(captains[leg]),
    gold,
    experience: renown,
  };
  return [...columns, [{ ...flagship, lanes: [] }]];
}

type Kind = Exclude<StopContent["kind"], "captain">;

/** One column has only fights, one has the port and one an event. A voyage's first column has only prizes. */
function rollKinds(dice: Random, first: boolean): Kind[][] {
  const some = (...kinds: Kind[]): Kind[] => dice.shuffle(kinds.slice(0, 1 + dice.roll(2)));
  const [one, other] = dice.shuffle<Kind>(["prize", "cave"]);
  const fights = first ? some("prize", "prize", "prize") : some("prize", one, other);
  const calm = [some("port", "prize", "event"), some("event", other, one)];
  return first ? [fights, ...dice.shuffle(calm)] : dice.shuffle([fights, ...calm]);
}

/** For each of `from` stops, the rows that it leads to among `to`. Lanes join neighbours, and never cross. */
function rollLanes(dice: Random, from: number, to: number): number[][] {
  const rows = Array.from({ length: from }, (_, row) => row);
  if (to === 1) return rows.map(() => [0]);
  if (from < to) return rows.map((row) => [row, row + 1]);
  if (from > to) return rows.map((row) => [row - 1, row].filter((next) => next >= 0 && next < to));
  const lanes = rows.map((row) => [row]);
  for (const row of rows.slice(1)) {
    if (dice.chance(50)) lanes[row].unshift(row - 1);
    else lanes[row - 1].push(row);
  }
  return lanes;
}

function rollRaid(
  dice: Random,
  leg: number,
  column: number,
  ship: Raid["ship"],
): Pick<Raid, "ship" | "crew" | "goal" | "gold" | "experience"> {
  const { crew, newcomers, experience } = LEGS[leg];
  const [least, most] = crew;
  const size = ship === "cave" ? most : [least, least + dice.roll(most - least + 1) - 1, most][column];
  const first = leg === 0 && column === 0;
  const known = LEGS.slice(0, leg + 1).flatMap((earlier) => earlier.newcomers);
  const hands = Array.from({ length: size }, (_, index) =>
    rollCrewMember(dice, first ? known[0] : dice.pick(index === 0 ? newcomers : known), 1),
  );
  const goals = GOAL_NAMES.filter((name) => GOALS[name].places.includes(ship));
  const goal = !first && dice.chance(FIGHTS_WITH_GOALS) ? dice.pick(goals) : undefined;
  const luck = dice.roll(2 * PURSES.spread + 1) - 1 - PURSES.spread;
  const share = luck + (ship === "cave" ? PURSES.cave : 100 + PURSES.sailor * (size - least));
  return { ship, crew: hands, goal, gold: legGold(leg, share), experience: experience * size };
}
