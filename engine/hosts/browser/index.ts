import type { AnyGame } from "../../runtime/app.ts";
import { Tab } from "./tab.ts";

/** Fills the page with `game`. It adds all the elements and styles it needs, and resolves once running. */
export function playInBrowser(game: AnyGame): Promise<void> {
  return new Tab(game).run();
}
