import { messageOf, randomSeed } from "keelson";
import { playInBrowser } from "keelson/browser";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { chooseCaptain, choosePirate } from "../duel/choices.ts";
import { rollPirate } from "../duel/pirate.ts";
import { type Opening, pirateDuel } from "../game.ts";

/** The address takes what `pirateduel duel` does: `?seed=7&captain=anne-bonny&weapons=axe`. */
function opening(query: Record<string, string | undefined>): Opening {
  if (query.seed === undefined && query.captain === undefined) return {};
  try {
    const seed = query.seed ?? randomSeed();
    const captain = chooseCaptain(query.captain ?? CAPTAIN_IDS[0]).id;
    return { seed, setup: { captain, pirate: rollPirate(seed, choosePirate(query)) } };
  } catch (error) {
    return { complaint: messageOf(error) };
  }
}

await playInBrowser(pirateDuel(opening(Object.fromEntries(new URLSearchParams(location.search)))));
