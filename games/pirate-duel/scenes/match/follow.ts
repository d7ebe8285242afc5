import { type App, messageOf, openDialog, type Scene } from "keelson";
import type { Settings } from "../../content/settings.ts";
import type { Disconnect } from "../../match/disconnect-reasons.ts";
import type { Match, Round, Watcher } from "../../match/match.ts";
import { setupOf } from "../../match/terms.ts";
import { duelScene, type FinishedDuel } from "../duel/duel-scene.ts";
import { recordingChoices, showEnding } from "../duel/ending.ts";
import { helpScene } from "../help.ts";
import { MatchHud } from "./hud.ts";
import { type LobbyOptions, lobbyScene } from "./lobby.ts";
import { noticeScene } from "./notice.ts";
import { describeFriendAction, describeScore, describeWaiting } from "./text.ts";

export interface Showing {
  readonly settings: Settings;
  /** Shown until there are two players. */
  alone(leave: () => void): Scene;
  /** The button that leaves once the match is over. A guest's page has none. */
  readonly exit?: { readonly label: string; press(): void };
  /** Makes a bot for this player's seat. A bot is ready at once for the first duel. */
  pilot?(round: Round): () => void;
  /** Called with each duel's recording when it ends, and with the latest one when the game closes. */
  record?(recording: Uint8Array): Promise<void>;
  ended?(): void;
}

/** Shows the scene for each stage of a match, until the match is over. */
export function followMatch(app: App, match: Match, showing: Showing): void {
  match.watcher = new MatchFlow(app, match, showing);
  match.watcher.changed();
}

class MatchFlow implements Watcher, LobbyOptions {
  settings: Settings;
  readonly #app: App;
  readonly #match: Match;
  readonly #showing: Showing;
  /** What is on screen. It stays a `Round` through the ending dialog, until the player goes on. */
  #stage: "alone" | "lobby" | Round | "over" | undefined;
  #hud: MatchHud | undefined;
  /** The recording of the latest duel that ended. */
  #recording: Uint8Array | undefined;
  /** The text that was last announced during an ending dialog. */
  #news = "";

  constructor(app: App, match: Match, showing: Showing) {
    this.settings = showing.settings;
    this.#app = app;
    this.#match = match;
    this.#showing = showing;
    const { record } = showing;
    if (!record) return;
    app.onClose(() => {
      const recording = this.#latest();
      return recording && record(recording);
    }, "the recording");
  }

  changed(): void {
    const match = this.#match;
    const { round, parting, friend, seat } = match;
    if (this.#stage === "over") return;
    if (round && this.#stage === round && !match.fighting) this.#announce(describeFriendAction(match));
    else if (parting) this.#showDisconnect(parting);
    else if (round && match.fighting) this.#go(round, () => this.#fight(round));
    else if (!friend) this.#go("alone", () => this.#showing.alone(this.#quit));
    else {
      this.#go("lobby", () => lobbyScene(this.#app, match, this));
      if (this.#showing.pilot && !round && !match.isReady(seat)) match.setReady(true);
    }
  }

  taunted(seat: number, line: number): void {
    this.#hud?.showTaunt(seat, line);
  }

  readonly help = (): void => this.#app.push(helpScene(this.#app, this.settings));

  readonly leave = (): void =>
    openDialog(this.#app, {
      title: "Leave the match?",
      text: `${describeScore(this.#match)}.`,
      choices: [
        { key: "enter", label: "Leave", press: this.#quit },
        { key: "escape", label: "Stay" },
      ],
    });

  readonly #quit = (): void => {
    const { exit } = this.#showing;
    this.#stage = exit ? "over" : undefined;
    void this.#match.leave();
    if (exit) exit.press();
    else this.changed();
  };

  #go(stage: "alone" | "lobby" | Round, scene: () => Scene): void {
    if (stage === this.#stage) return;
    this.#stage = stage;
    this.#app.go(scene());
  }

  /** Announces new text in the ending dialog to a screen reader. */
  #announce(news: string): void {
    if (news && news !== this.#news) this.#app.announce(news);
    this.#news = news;
  }

  #fight(round: Round): Scene {
    const { settings } = this;
    const { pilot } = this.#showing;
    this.#hud = new MatchHud(this.#app, this.#match, round.session, settings);
    return duelScene(this.#app, {
      seed: round.seed,
      setup: setupOf(round),
      settings,
      multiplayer: this.#hud,
      pilot: pilot && (() => pilot(round)),
      quitText: () => "That ends the match for both of you.",
      quit: this.#quit,
      ended: (finished) => this.#showEnding(finished),
    });
  }

  #showEnding(finished: FinishedDuel): void {
    const [app, match] = [this.#app, this.#match];
    const onward = (ready: boolean) => (): void => {
      this.#stage = undefined;
      match.setReady(ready);
    };
    this.#recording = finished.recording;
    this.#showing.record?.(finished.recording).catch((error) => app.notify(messageOf(error)));
    const press = (): void => (match.parting ? this.#quit() : this.leave());
    const choices = [
      !match.parting && { key: "enter", label: "Rematch", press: onward(true) },
      !match.parting && { key: "k", label: "Change kit", press: onward(false) },
      { key: "q", label: "Leave", stay: true, press },
    ];
    const news = (): string =>
      `${describeScore(match)}.\n${match.waiting && !match.parting ? describeWaiting(match) : describeFriendAction(match)}`;
    showEnding(app, finished, news, choices);
    this.#showing.ended?.();
  }

  #showDisconnect({ why, message }: Disconnect): void {
    const [app, match] = [this.#app, this.#match];
    const { exit } = this.#showing;
    const recording = this.#latest();
    const choices = [
      exit && { key: "enter", label: exit.label, stay: true, press: exit.press },
      ...(recording ? recordingChoices(app, recording, "Watch the last duel") : []),
    ];
    const text = [
      message,
      match.table?.fight && `${describeScore(match)}.`,
      !exit && "You can close this page.",
    ];
    this.#stage = "over";
    app.go(noticeScene(""));
    openDialog(app, {
      title: match.table ? "MATCH OVER" : "NO MATCH",
      text: text.filter(Boolean).join("\n\n"),
      choices,
    });
    if (why === "desync" && recording) app.keep(recording);
  }

  /** The recording of the latest duel in which a tick was played, ended or not. */
  #latest(): Uint8Array | undefined {
    return this.#match.recording() ?? this.#recording;
  }
}
