import { Inspector } from "keelson";
import { playInBrowser } from "keelson/browser";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { INSPECTOR_KEY } from "../content/settings.ts";
import { pirateDuel } from "../game.ts";
import { openingFor, withoutOpening } from "./link.ts";

/** Removes the game's parameters from the address, so that a reload at the title screen stays there. */
function forgetLink(): void {
  try {
    history.replaceState(history.state, "", withoutOpening(location.href));
  } catch {
    // A sandboxed frame may not change its address.
  }
}

// `pirateduel web --inspect` adds this attribute to the page that it serves.
const inspector = document.body.hasAttribute("data-inspect") ? new Inspector(INSPECTOR_KEY) : undefined;
const query = location.search || (inspector ? `captain=${CAPTAIN_IDS[0]}` : "");

await playInBrowser(pirateDuel(openingFor(query), inspector ? { inspector } : { leaving: forgetLink }));
