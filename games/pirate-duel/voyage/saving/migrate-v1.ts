import { parseWith } from "keelson";
import * as v from "valibot";
import { CAPTAIN_IDS, CAPTAINS } from "../../content/captains.ts";
import { PURSES } from "../../content/legs.ts";
import { failFast } from "../../schema.ts";
import { MOST_WORN, trinketOf } from "../../trinkets/wearing.ts";
import { chartOf, lanesAfter, legGold } from "../chart.ts";
import { captainSpoils } from "../stops/offers.ts";
import { createVoyage, FATES, FIRST_FIELDS, type Voyage } from "../voyage.ts";

/** A voyage as it was saved before there were charts. Its `port` was the kit screen before a captain. */
const V1Schema = v.object({ ...FIRST_FIELDS, phase: v.picklist(["port", "duel", "spoils", ...FATES]) });

/** Places the voyage just before its next captain, with the gold and trinkets that it would have won. */
export function migrateV1(data: unknown): Voyage {
  const old = parseWith(failFast(V1Schema), data);
  const { id, seed, pirate, beaten, phase } = old;
  const met = CAPTAINS.slice(0, beaten + 1);
  const gold = met.reduce((sum, _, leg) => sum + legGold(leg, PURSES.backPay), 0);
  const trinkets = CAPTAINS.slice(0, beaten).map(trinketOf);
  const voyage: Voyage = {
    ...createVoyage(id, { seed, rank: 1, daily: false }, { pirate, gold }),
    ...old,
    rules: undefined,
    captains: CAPTAIN_IDS,
    wins: beaten,
    chartedAt: beaten,
    trinkets,
    worn: trinkets.slice(-MOST_WORN),
    route: met.map(({ nickname }) => nickname[0]).join(""),
    phase: phase === "port" ? "boarding" : phase,
  };
  if (beaten === CAPTAINS.length) return voyage;
  const chart = chartOf(voyage);
  const course = chart.reduce<number[]>((rows) => [...rows, lanesAfter(chart, rows)[0]], []);
  const placed = { ...voyage, course };
  return phase === "spoils" && beaten > 0 ? { ...placed, offers: captainSpoils(placed, false) } : placed;
}
