import { type App, AutoSave, type Choice, type Game, messageOf, openDialog, type Scene } from "keelson";
import { DEFAULT_SETTINGS, type Settings, SMALLEST, TITLE } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import type { Disconnect } from "../../match/disconnect-reasons.ts";
import type { Guest } from "../../match/guest.ts";
import type { Match, Round } from "../../match/match.ts";
import { setupOf } from "../../match/terms.ts";
import type { Command } from "../../rules/commands.ts";
import { SETTINGS } from "../../voyage/saving/formats.ts";
import { duelScene, type FinishedDuel } from "../duel/duel-scene.ts";
import { recordingChoices, showEnding } from "../duel/ending.ts";
import { ask } from "../page.ts";
import { type MatchHud, matchHud } from "./hud.ts";
import { type LobbyOptions, lobbyScene } from "./lobby.ts";
import { noticeScene } from "./notice.ts";
import { describeFriendAction, describeScore, describeWaiting } from "./text.ts";

/** No rematch is offered while the other side has been silent for this long. */
const AWAY_SECONDS = 3;

/** The host or the guest of a match, with its sockets open. */
export interface Endpoint {
  readonly match: Match;
  /** Shown until there are two players. */
  waitingScene(app: App, leave: () => void): Scene;
  close(): Promise<void>;
}

export interface MatchSceneOptions {
  readonly settings: Settings;
  /** The button that leaves once the match is over. A guest's page has none. */
  readonly exit?: { readonly label: string; press(): void };
  /** Makes a bot for this player's seat. A bot is ready at once for the first duel. */
  pilot?(round: Round): () => void;
  /** Called with each duel's recording when it ends, and with the latest one when the game closes. */
  record?(recording: Uint8Array): Promise<void>;
  ended?(): void;
}

/** A game that plays a single match. It reads the settings, and opens no other save. */
export function matchGame(start: (app: App, settings: Settings) => void): Game<Command> {
  return {
    title: TITLE,
    rules: RULES,
    smallest: SMALLEST,
    start: (app) => start(app, new AutoSave(app, SETTINGS).value ?? DEFAULT_SETTINGS),
  };
}

export function guestEndpoint(guest: Guest): Endpoint {
  const text = `Joining the match at ${guest.invitation.address}...`;
  return { match: guest, waitingScene: (_, leave) => noticeScene(text, leave), close: () => guest.leave() };
}

/** Shows the scene for each stage of a match until it is over, and closes its sockets when the game closes. */
export function showMatch(
  app: App,
  { match, waitingScene, close }: Endpoint,
  options: MatchSceneOptions,
): void {
  const { exit, pilot, record } = options;
  const lobby: LobbyOptions = { settings: options.settings, leave: askToLeave };
  /** What is on screen. It stays a `Round` through the ending dialog, until the player goes on. */
  let stage: "alone" | "lobby" | Round | "over" | undefined;
  let hud: MatchHud | undefined;
  /** The recording of the latest duel that ended. */
  let lastRecording: Uint8Array | undefined;
  /** The text that was last announced during an ending dialog. */
  let announced = "";

  app.onClose(close);
  if (record)
    app.onClose(() => {
      const recording = latestRecording();
      return recording && record(recording);
    }, "the recording");
  match.listener = { changed, taunted: (seat, line) => hud?.showTaunt(seat, line) };
  changed();

  function changed(): void {
    const { round, disconnect, friend, seat } = match;
    if (stage === "over") return;
    if (round && stage === round && !match.fighting) announce(describeFriendAction(match));
    else if (disconnect) showDisconnect(disconnect);
    else if (round && match.fighting) go(round, () => fight(round));
    else if (!friend) go("alone", () => waitingScene(app, quit));
    else {
      go("lobby", () => lobbyScene(app, match, lobby));
      if (pilot && !round && !match.isReady(seat)) match.setReady(true);
    }
  }

  function askToLeave(): void {
    ask(app, "Leave the match?", `${describeScore(match)}.`, { label: "Leave", press: quit }, "Stay");
  }

  function quit(): void {
    stage = exit ? "over" : undefined;
    void match.leave();
    if (exit) exit.press();
    else changed();
  }

  function go(next: "alone" | "lobby" | Round, scene: () => Scene): void {
    if (next === stage) return;
    stage = next;
    app.go(scene());
  }

  /** Announces new text in the ending dialog to a screen reader. */
  function announce(news: string): void {
    if (news && news !== announced) app.announce(news);
    announced = news;
  }

  function fight(round: Round): Scene {
    const { settings } = lobby;
    hud = matchHud(app, match, round.session, settings);
    const duel = duelScene(app, {
      seed: round.seed,
      setup: setupOf(round),
      settings,
      multiplayer: hud,
      pilot: pilot && (() => pilot(round)),
      quitText: () => "That ends the match for both of you.",
      quit,
      ended: showResult,
    });
    // The player may have paused before the reload, whether or not the host heard of it.
    if (round.rejoin) duel.interrupt?.("");
    return duel;
  }

  function showResult(finished: FinishedDuel): void {
    const onward = (ready: boolean) => (): void => {
      stage = undefined;
      match.setReady(ready);
    };
    lastRecording = finished.recording;
    record?.(finished.recording).catch((error) => app.notify(messageOf(error)));
    const choices = (): (Choice | false)[] => {
      // A tab that is closed says no goodbye.
      const there = !match.disconnect && match.heartbeat.waitedSeconds < AWAY_SECONDS;
      return [
        there && { key: "enter", label: "Rematch", press: onward(true) },
        there && { key: "k", label: "Change kit", press: onward(false) },
        { key: "q", label: "Leave", stay: true, press: () => (match.disconnect ? quit() : askToLeave()) },
      ];
    };
    const news = (): string =>
      `${describeScore(match)}.\n${match.waiting && !match.disconnect ? describeWaiting(match) : describeFriendAction(match)}`;
    showEnding(app, finished, news, choices);
    options.ended?.();
  }

  function showDisconnect({ why, message }: Disconnect): void {
    const recording = latestRecording();
    const choices = [
      exit && { key: "enter", label: exit.label, stay: true, press: exit.press },
      ...(recording ? recordingChoices(app, recording, "Watch the last duel") : []),
    ];
    const text = [
      message,
      match.table?.fight && `${describeScore(match)}.`,
      !exit && "You can close this page.",
    ];
    stage = "over";
    app.go(noticeScene(""));
    openDialog(app, {
      title: match.table ? "MATCH OVER" : "NO MATCH",
      text: text.filter(Boolean).join("\n\n"),
      choices,
    });
    if (why === "desync" && recording) app.keep(recording);
  }

  /** The recording of the latest duel in which a tick was played, ended or not. */
  function latestRecording(): Uint8Array | undefined {
    return match.recording() ?? lastRecording;
  }
}
