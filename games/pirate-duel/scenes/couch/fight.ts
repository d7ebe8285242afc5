import { type App, Play, type Scene } from "keelson";
import type { CouchKeys } from "../../content/couch-keys.ts";
import { isCalm, type Settings, SPEEDS } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import type { Setup } from "../../duel/setup.ts";
import type { CouchMatch } from "../../match/couch.ts";
import type { Command } from "../../rules/commands.ts";
import type { Duel } from "../../rules/duel.ts";
import { SETTLE_TICKS } from "../duel/duel-scene.ts";
import { layOut } from "../duel/layout.ts";
import { soundsOf } from "../duel/sounds.ts";
import { DeckView } from "../duel/views/deck/deck-view.ts";
import { HiddenFoeFilter } from "../duel/views/hidden-foe-filter.ts";
import { anyKeyPrompt } from "../duel/views/key-bar.ts";
import { LogView } from "../duel/views/log/log-view.ts";
import { BOTH } from "../duel/views/sight.ts";
import { drawStatus } from "../duel/views/status-view.ts";
import { ask, drawBanner } from "../page.ts";
import { BLACK, GREY, PALE } from "../palette.ts";
import { drawHints, labelFor, sharedLabel } from "./key-hints.ts";

const KEY_ROWS = 2;

export interface CouchFightOptions {
  readonly settings: Settings;
  readonly keys: CouchKeys;
  help(): void;
  leave(): void;
  ended(duel: Duel, recording: Uint8Array): void;
}

/** The next duel of a match between two players at one machine. */
export function couchFight(app: App, match: CouchMatch, options: CouchFightOptions): Scene {
  const { settings, keys } = options;
  const askToSurrender = (seat: number): void => {
    const surrender = { label: "Surrender", press: () => play.command("surrender", seat) };
    ask(
      app,
      `${match.pirates[seat].name}, surrender?`,
      "It takes a round, and the fight is lost.",
      surrender,
      "Fight on",
    );
  };
  const play: Play<Setup, Command, Duel, string> = new Play<Setup, Command, Duel, string>(app, {
    rules: RULES,
    ...match.nextDuel(),
    keys: keys.shared,
    players: keys.players,
    speed: SPEEDS[settings.speed],
    settleTicks: SETTLE_TICKS,
    buttons: [["Leave", "quit"]],
    thumbs: 0,
    draw(screen, duel, age) {
      const panels = layOut(screen, duel.deck.map, {
        warning: app.warning !== undefined,
        keyRows: KEY_ROWS,
        sidebar: false,
      });
      const shared = (["pause", "help", "quit"] as const).map(
        (action) => `${sharedLabel(app, keys, action)} ${action}`,
      );
      drawStatus(panels.status, duel, BOTH, foeFilter);
      deck.draw(panels.deck, age);
      panels.deck.center(0, ` ${match.score.join("-")} `, PALE, BLACK);
      log.draw(panels.speech, panels.log, age);
      panels.speech.center(0, shared.join("  "), GREY);
      drawHints(app, panels.keyBar, keys);
    },
    drawPause(screen, { world, deck }, reason) {
      const paused = `Paused${reason && `: ${reason}`}. Press ${sharedLabel(app, keys, "pause")}.`;
      const text = world.tick === 0 ? `Find your number on the deck. ${anyKeyPrompt(app)} to begin.` : paused;
      drawBanner(layOut(screen, deck.map, { keyRows: KEY_ROWS, sidebar: false }).speech, text);
    },
    act(action, seat) {
      if (action === "help") options.help();
      if (action === "quit") options.leave();
      if (action === "yield") askToSurrender(seat);
    },
    ended: options.ended,
  });
  const duel = play.sim;
  const foeFilter = new HiddenFoeFilter(duel, BOTH);
  const deck = new DeckView(duel, BOTH, () => isCalm(app, settings));
  const log = new LogView(
    app,
    duel,
    BOTH,
    settings,
    (action, fighter) => `Press ${labelFor(app, keys, duel.roster.seats[fighter], action)}`,
  );
  if (settings.sound)
    duel.world.listen((event) => {
      for (const sound of soundsOf(event, BOTH, duel)) app.sound?.(sound);
    });
  return play;
}
