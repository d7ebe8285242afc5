import { type App, keyLabel, type Screen, wrap } from "keelson";
import type { Settings } from "../../content/settings.ts";
import { BANTER, BANTER_LINES } from "../../content/taunts/banter.ts";
import { nowMs } from "../../match/clock.ts";
import type { DuelSession, Match } from "../../match/match.ts";
import type { MultiplayerUi } from "../duel/duel-scene.ts";
import { drawLines } from "../page.ts";
import { CYAN, GOLD, GREY } from "../palette.ts";
import { describePing, describeScore, describeWaiting } from "./text.ts";

const SPEECH_MS = 4000;
/** The action of the single touch button for taunts. A button needs a key, so it is bound to a rare one. */
const ANY = "any taunt";

/** Adds taunts, the score, the ping and pause notices to a duel against another player. */
export class MatchHud implements MultiplayerUi {
  readonly session: DuelSession;
  readonly keys: MultiplayerUi["keys"];
  readonly button = ["Taunt", ANY] as const;
  readonly #app: App;
  readonly #match: Match;
  /** The taunts whose keys the player has not bound to something else. */
  readonly #taunts: readonly (typeof BANTER)[number][];
  readonly #said = new Map<string, number>();
  #speech = { text: "", color: GOLD, until: 0 };

  constructor(app: App, match: Match, session: DuelSession, settings: Settings) {
    this.session = session;
    this.#app = app;
    this.#match = match;
    const taken = Object.values(settings.keys).flat();
    this.#taunts = BANTER.filter(({ key }) => !taken.includes(key));
    this.keys = { ...Object.fromEntries(this.#taunts.map(({ label, key }) => [label, [key]])), [ANY]: ["¡"] };
  }

  act(action: string): void {
    const said = this.#said.get(action) ?? this.#match.round?.round ?? 0;
    const { lines } = BANTER.find(({ label }) => label === action) ?? BANTER[said % BANTER.length];
    if (this.#match.taunt(BANTER_LINES.indexOf(lines[said % lines.length]))) this.#said.set(action, said + 1);
  }

  /** Shows a taunt from either player. */
  showTaunt(seat: number, line: number): void {
    const mine = seat === this.#match.seat;
    const text = `${mine ? "You" : this.#match.friendsName}: "${BANTER_LINES[line]}"`;
    this.#speech = { text, color: mine ? CYAN : GOLD, until: nowMs() + SPEECH_MS };
    // Unless the duel is running, a banner or a dialog covers the speech row, so use a notification.
    if (this.session.state === "running") this.#app.announce(text);
    else this.#app.notify(text);
  }

  note(): string {
    return ` ${describeScore(this.#match, true)}  ${describePing(this.#match)} `;
  }

  notice(): string {
    const { session } = this;
    const match = this.#match;
    if (match.waiting) return describeWaiting(match);
    const notice = session.notice(match.friendsName);
    if (session.state === "countdown") return `You are the @. ${notice}`;
    if (session.state !== "paused" || !session.pausedBy.includes(match.seat)) return notice;
    const press = this.#app.touch ? "Tap the deck" : "Press any key";
    return `Paused by ${session.pausedBy.length > 1 ? "both of you" : "you"}. ${press} to go on.`;
  }

  drawSpeech(screen: Screen): void {
    const { text, color, until } = this.#speech;
    const keys = this.#taunts.map(({ key, label }) => `${keyLabel(key)} ${label}`).join("  ");
    if (nowMs() < until) drawLines(screen, 1, 0, wrap(text, screen.width - 1), color);
    else if (!this.#app.touch) screen.text(1, 0, keys, GREY);
  }
}
