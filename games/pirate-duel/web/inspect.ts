// A page of its own, so that players do not download the inspector.

import { Inspector } from "keelson";
import { playInBrowser } from "keelson/browser";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { INSPECTOR_KEY } from "../content/settings.ts";
import { pirateDuel } from "../game.ts";
import { openingFor } from "./link.ts";

const opening = openingFor(location.search || `captain=${CAPTAIN_IDS[0]}`);
await playInBrowser(pirateDuel(opening, { inspector: new Inspector(INSPECTOR_KEY) }));
