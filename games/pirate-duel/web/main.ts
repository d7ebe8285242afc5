import { playInBrowser } from "keelson/browser";
import { pirateDuel } from "../game.ts";
import { openingFor } from "./link.ts";

/** So that a reload at the title screen stays there. */
const forgetLink = (): void => history.replaceState(null, "", location.pathname + location.hash);

await playInBrowser(pirateDuel(openingFor(location.search), { leaving: forgetLink }));
