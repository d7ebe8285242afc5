import { clip, messageOf, randomSeed } from "keelson";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { RANKS } from "../content/ranks.ts";
import { BadChoice, chooseCaptain, chooseName, chooseNumber, choosePirate } from "../duel/choices.ts";
import type { Opening } from "../game.ts";
import { PLACE_CHOICES } from "../places/places.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import type { VoyageRequest } from "../scenes/voyage/recruits.ts";

const PARAMETERS = [
  "seed",
  "captain",
  "name",
  "str",
  "dex",
  "hp",
  "level",
  "armor",
  "shield",
  "weapons",
  "ship",
  "voyage",
  "rank",
];
/** Tracking parameters that other sites add to links. */
const TRACKING = /^(utm_|mc_|_|ref$|si$|igshid$)|clid$/;

/** Parses a query that names a duel (`?seed=7&captain=anne-bonny`) or a voyage (`?voyage=7&rank=2`). */
export function openingFor(search: string): Opening {
  const query: Record<string, string | undefined> = {};
  const unknown: string[] = [];
  for (const [written, value] of new URLSearchParams(search)) {
    // The game's own screens spell it with a u.
    const name = written.toLowerCase().replace("armour", "armor");
    if (PARAMETERS.includes(name)) query[name] = value;
    else if (!TRACKING.test(name)) unknown.push(`"${clip(written, 30)}"`);
  }
  const complaint =
    unknown.length > 0
      ? `There is no parameter ${unknown.slice(0, 5).join(" or ")}, so it is left out. Choose from: ${PARAMETERS.join(", ")}.`
      : undefined;
  if (Object.keys(query).length === 0) return { complaint };
  try {
    if ((query.voyage ?? query.rank) !== undefined) return { voyage: voyageRequestFor(query), complaint };
    const ship = query.ship === undefined ? {} : { ship: chooseName("ship", query.ship, PLACE_CHOICES) };
    const seed = query.seed ?? randomSeed();
    const captain = chooseCaptain(query.captain ?? CAPTAIN_IDS[0]).id;
    return { seed, setup: { captain, pirate: rollPirate(seed, choosePirate(query)), ...ship }, complaint };
  } catch (error) {
    return { complaint: [messageOf(error), complaint].filter(Boolean).join("\n") };
  }
}

function voyageRequestFor({
  voyage,
  rank = "1",
  ...rest
}: Record<string, string | undefined>): VoyageRequest {
  const [stray] = Object.keys(rest);
  if (stray) throw new BadChoice(`"${stray}" is for a single duel. A voyage takes only voyage and rank.`);
  return { seed: voyage, rank: chooseNumber("Rank", rank, 1, RANKS.length) };
}
