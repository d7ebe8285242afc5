// One leg's stops and the lanes between them. A chart is generated from the seed and rank, and is never saved.

import { Random } from "keelson";
import { CAPTAINS, type Captain } from "../content/captains.ts";
import { EVENTS, type SeaEvent } from "../content/events.ts";
import { CAVE, LEGS, NIGHTS, PURSES, SHIPS, type Ship } from "../content/legs.ts";
import { hardship } from "../content/ranks.ts";
import { type CrewMember, MOST_CREW, rollCrewMember } from "../duel/setup.ts";

/** The number of columns before the captain's. */
export const COLUMNS = 3;
const EVENTS_PER_LEG = 2;
const PRIZE_LOOT = ["weapons", "armour", "trinket"] as const;

/** A fight with a crew. */
export interface Raid {
  readonly kind: "prize" | "cave";
  readonly ship: Ship | "cave";
  readonly night: boolean;
  readonly crew: readonly CrewMember[];
  readonly gold: number;
  readonly experience: number;
  readonly loot: (typeof PRIZE_LOOT)[number];
}

export interface Flagship {
  readonly kind: "captain";
  readonly ship: Ship;
  readonly captain: Captain;
  readonly gold: number;
  readonly experience: number;
}

type StopContent =
  Raid | Flagship | { readonly kind: "port" } | { readonly kind: "event"; readonly event: SeaEvent };

/** `lanes` are the rows of the next column that it leads to. */
export type Stop = StopContent & { readonly lanes: readonly number[] };

/** Columns of stops, from north to south. The last holds only the captain. */
export type Chart = readonly (readonly Stop[])[];

/** Identifies a chart. `beaten`, the number of captains beaten, is the index of the leg. */
export interface ChartKey {
  readonly seed: string;
  readonly rank: number;
  readonly beaten: number;
}

/** The latest chart is cached, because every frame asks for it. */
let latest: (ChartKey & { readonly chart: Chart }) | undefined;

export function chartOf({ seed, rank, beaten }: ChartKey): Chart {
  if (latest?.seed !== seed || latest.rank !== rank || latest.beaten !== beaten)
    latest = { seed, rank, beaten, chart: rollChart({ seed, rank, beaten }) };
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

function rollChart(key: ChartKey): Chart {
  const { seed, beaten: leg } = key;
  // The shape has its own random stream, so that changes to crews or gold do not invalidate a saved course.
  const shape = new Random(seed, `chart ${leg}`);
  const kinds = rollKinds(shape, leg === 0);
  const events = new Random(seed, "events").shuffle([...EVENTS]);
  let nextEvent = leg * EVENTS_PER_LEG;
  const columns = kinds.map((column, x) => {
    const dice = new Random(seed, `stops ${leg}.${x}`);
    const [loots, ships] = [dice.shuffle([...PRIZE_LOOT]), dice.shuffle([...SHIPS])];
    const lanes = rollLanes(shape, column.length, kinds[x + 1]?.length ?? 1);
    const place = (kind: Kind, row: number): StopContent => {
      if (kind === "port") return { kind };
      if (kind === "event") return { kind, event: events[nextEvent++ % events.length] };
      if (kind === "cave")
        return { kind, ship: "cave", night: true, loot: "trinket", ...rollCrew(dice, key, x, true) };
      // A cave offers several trinkets, so no prize in its column offers just one.
      const fitting = loots.filter((loot) => loot !== "trinket" || !column.includes("cave"));
      const loot = fitting[column.slice(0, row).filter((other) => other === "prize").length];
      const night = dice.chance(NIGHTS) && leg > 0;
      return { kind, ship: ships[row], night, loot, ...rollCrew(dice, key, x, false) };
    };
    return column.map((kind, row) => ({ ...place(kind, row), lanes: lanes[row] }));
  });
  const { ship, renown } = LEGS[leg];
  const gold = legGold(leg, PURSES.captain);
  const flagship: Flagship = { kind: "captain", ship, captain: CAPTAINS[leg], gold, experience: renown };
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

function rollCrew(
  dice: Random,
  { rank, beaten: leg }: ChartKey,
  column: number,
  cave: boolean,
): Pick<Raid, "crew" | "gold" | "experience"> {
  const { crew, level, newcomers, experience } = LEGS[leg];
  const [least, most] = crew;
  const usual = [least, least + dice.roll(most - least + 1) - 1, most][column];
  const extra = leg > 0 ? hardship(rank, "sailors") : 0;
  const size = Math.min(MOST_CREW, (cave ? most : usual) + extra);
  const known = LEGS.slice(0, leg + 1).flatMap((earlier) => earlier.newcomers);
  const hands = Array.from({ length: size }, (_, index) => {
    const kind = dice.pick(index === 0 && newcomers.length > 0 ? newcomers : known);
    return rollCrewMember(dice, kind, level + (cave ? CAVE.levels : 0));
  });
  const luck = dice.roll(2 * PURSES.spread + 1) - 1 - PURSES.spread;
  const share = luck + (cave ? PURSES.cave : 100 + PURSES.sailor * (size - extra - least));
  return { crew: hands, gold: legGold(leg, share), experience: experience * (size - extra) };
}
