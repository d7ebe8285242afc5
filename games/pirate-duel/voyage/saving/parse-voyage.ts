import { parseWith } from "keelson";
import * as v from "valibot";
import { CAPTAINS } from "../../content/captains.ts";
import { failFast } from "../../schema.ts";
import { chartOf, isCourse, isRaid } from "../chart.ts";
import { count, itemsOf } from "../chest.ts";
import { CHART_FIELDS, fateOf, stopOf, type Voyage, VoyageSchema } from "../voyage.ts";
import { migrateV1 } from "./migrate-v1.ts";

const ConsistentSchema = v.pipe(
  v.custom<Voyage>(() => true),
  v.check(
    (voyage) => fateOf(voyage) !== undefined || voyage.beaten < CAPTAINS.length,
    "no captain is left to fight",
  ),
  v.check(({ phase, wins }) => phase !== "spoils" || wins > 0, "spoils without a win"),
  v.check(
    ({ pirate, chest }) =>
      itemsOf(pirate).every((item) => count(itemsOf(pirate), item) <= count(chest, item)),
    "the pirate's kit is not in the chest",
  ),
  v.check(({ pirate, wounds }) => wounds < pirate.hp, "more wounds than hit points"),
  v.check(
    ({ worn, trinkets }) => worn.every((name) => trinkets.includes(name)),
    "a trinket is worn but not owned",
  ),
  v.check(isOnChart, "the course is not on the chart"),
  v.check(fitsItsStop, "the phase does not fit the stop"),
);

/** Whether the save has any of the chart's fields. One with only some of them is damaged, not old. */
export function hasChart(data: unknown): boolean {
  return (
    typeof data === "object" && data !== null && Object.keys(CHART_FIELDS).some((field) => field in data)
  );
}

export function parseVoyage(data: unknown): Voyage {
  const voyage = hasChart(data) ? parseWith(failFast(VoyageSchema), data) : migrateV1(data);
  return parseWith(failFast(ConsistentSchema), voyage);
}

function isOnChart(voyage: Voyage): boolean {
  const { beaten, course } = voyage;
  return beaten < CAPTAINS.length ? isCourse(chartOf(voyage), course) : course.length === 0;
}

function fitsItsStop(voyage: Voyage): boolean {
  const { phase, offers } = voyage;
  const stop = stopOf(voyage);
  if (phase === "port" || phase === "event") return stop?.kind === phase;
  if (phase === "boarding" || phase === "duel") return isRaid(stop) || stop?.kind === "captain";
  if (phase === "parley") return stop === undefined && voyage.beaten > 0;
  if (phase === "spoils") return offers.length > 0 && (stop !== undefined || voyage.beaten > 0);
  return phase !== "chart" || stop?.kind !== "captain";
}
