import { type App, openDialog, TICKS_PER_SECOND } from "keelson";
import { couchKeys, keyboardOf } from "../../content/couch-keys.ts";
import type { Action, Settings } from "../../content/settings.ts";
import type { Outcome } from "../../content/vocabulary.ts";
import { CouchMatch, type CouchRequest } from "../../match/couch.ts";
import type { Duel } from "../../rules/duel.ts";
import { recordingChoices } from "../duel/ending.ts";
import { helpScene } from "../help.ts";
import { ask } from "../page.ts";
import { couchFight } from "./fight.ts";
import { labelFor } from "./key-hints.ts";
import { type CouchLobbyOptions, couchLobby, describeCouchScore } from "./lobby.ts";

const LOSER: Readonly<Record<Outcome, string>> = {
  death: "goes to the bottom",
  surrender: "surrenders",
  escape: "rows away",
};
const BOTH_LOSE: Readonly<Record<Outcome, string>> = {
  death: "Both fall together.",
  surrender: "Each surrenders to the other.",
  escape: "Both escape, in the same boat.",
};

export interface CouchFlow {
  showLobby(): void;
  fight(): void;
}

/** Leads a match between two players at one machine from screen to screen. `home` goes to the title screen. */
export function couchFlow(app: App, settings: Settings, request: CouchRequest, home: () => void): CouchFlow {
  const match = new CouchMatch(request);
  let fought = false;
  const lobby: CouchLobbyOptions = {
    keyboard: keyboardOf(settings),
    keys: () => couchKeys(lobby.keyboard, settings),
    fight,
    help,
    leave,
  };

  function showLobby(): void {
    app.go(couchLobby(app, match, lobby));
  }

  function fight(): void {
    fought = true;
    app.go(couchFight(app, match, { settings, keys: lobby.keys(), help, leave, ended }));
  }

  function help(): void {
    const keys = lobby.keys();
    const notes = ["The first player's keys are on", "the left. There is no mouse."];
    const describe = (action: Action): string =>
      [0, 1].map((seat) => labelFor(app, keys, seat, action).padEnd(8)).join("");
    app.push(helpScene(app, settings, { couch: { describe, notes } }));
  }

  function leave(): void {
    if (fought)
      ask(app, "Leave the match?", `${describeCouchScore(match)}.`, { label: "Leave", press: home }, "Stay");
    else home();
  }

  function ended(duel: Duel, recording: Uint8Array): void {
    const winner = match.count(duel);
    const { outcome = "death" } = duel.endings.result ?? {};
    const { pirates } = match;
    const story = winner === null ? BOTH_LOSE[outcome] : `${pirates[1 - winner].name} ${LOSER[outcome]}.`;
    const seconds = Math.round(duel.world.tick / TICKS_PER_SECOND);
    openDialog(app, {
      title: winner === null ? "NO WINNER" : `${pirates[winner].name} WINS`,
      text: `${story} It took ${seconds} seconds.\n\n${describeCouchScore(match)}.`,
      // Neither player fights with the keys that leave this screen.
      choices: [
        { key: "enter", label: "Rematch", press: fight },
        { key: "escape", label: "Change kit", press: showLobby },
        { key: "backspace", label: "Leave", stay: true, press: leave },
        ...recordingChoices(app, recording, "Watch it"),
      ],
    });
  }

  return { showLobby, fight };
}
