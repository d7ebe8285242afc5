import { messageOf, randomSeed } from "keelson";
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
  "couch",
];

/** Parses a query that names a duel (`?seed=7&captain=anne-bonny`), a voyage (`?voyage=7&rank=2`) or a match (`?couch=yes`). */
export function openingFor(search: string): Opening {
  const query: Record<string, string | undefined> = Object.fromEntries(ownParameters(search));
  if (Object.keys(query).length === 0) return {};
  try {
    if ((query.voyage ?? query.rank) !== undefined) return { voyage: voyageRequestFor(query) };
    const ship = query.ship === undefined ? {} : { ship: chooseName("ship", query.ship, PLACE_CHOICES) };
    const seed = query.seed ?? randomSeed();
    if (chooseName("couch setting", query.couch ?? "no", ["yes", "no"]) === "yes") {
      if (query.captain !== undefined)
        throw new BadChoice("A couch match is for two players: leave out the captain.");
      return { couch: { seed, ...ship, preferences: choosePirate(query) } };
    }
    const captain = chooseCaptain(query.captain ?? CAPTAIN_IDS[0]).id;
    return { seed, setup: { captain, pirate: rollPirate(seed, choosePirate(query)), ...ship } };
  } catch (error) {
    return { complaint: messageOf(error) };
  }
}

/** `address` without the game's parameters. The others stay exactly as they are written. */
export function withoutOpening(address: string): string {
  const url = new URL(address);
  const parts = url.search.slice(1).split("&");
  url.search = parts.filter((part) => ownParameters(part).length === 0).join("&");
  return url.href;
}

/** The parameters that the game knows. Any other belongs to the site that hosts the page, or that links to it. */
function ownParameters(search: string): [name: string, value: string][] {
  // The game's own screens spell it with a u.
  const nameOf = (written: string): string => written.toLowerCase().replace("armour", "armor");
  return [...new URLSearchParams(search)].flatMap(([written, value]) =>
    PARAMETERS.includes(nameOf(written)) ? [[nameOf(written), value]] : [],
  );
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
