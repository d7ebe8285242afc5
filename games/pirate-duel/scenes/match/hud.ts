import { type App, keyLabel, type Screen, wrap } from "keelson";
import type { Settings } from "../../content/settings.ts";
import { BANTER, BANTER_LINES } from "../../content/taunts/banter.ts";
import { nowMs } from "../../match/clock.ts";
import type { DuelSession, Match } from "../../match/match.ts";
import type { MultiplayerUi } from "../duel/duel-scene.ts";
import { anyKeyPrompt, keyPrompt } from "../duel/views/key-bar.ts";
import { drawLines } from "../page.ts";
import { CYAN, GOLD, GREY } from "../palette.ts";
import { describePing, describeWaiting } from "./text.ts";

const SPEECH_MS = 4000;
/** The action of the single touch button for taunts. A button needs a key, so it is bound to a rare one. */
const ANY = "any taunt";

export interface MatchHud extends MultiplayerUi {
  /** Shows a taunt from either player. */
  showTaunt(seat: number, line: number): void;
}

/** Adds taunts, the score, the ping and pause notices to a duel against another player. */
export function matchHud(app: App, match: Match, session: DuelSession, settings: Settings): MatchHud {
  const taken = Object.values(settings.keys).flat();
  /** The taunts whose keys the player has not bound to something else. */
  const taunts = BANTER.filter(({ key }) => !taken.includes(key));
  const keys = { ...Object.fromEntries(taunts.map(({ label, key }) => [label, [key]])), [ANY]: ["¡"] };
  const timesSaid = new Map<string, number>();
  let speech = { text: "", color: GOLD, until: 0 };

  function act(action: string): void {
    const said = timesSaid.get(action) ?? match.round?.round ?? 0;
    const { lines } = BANTER.find(({ label }) => label === action) ?? BANTER[said % BANTER.length];
    if (match.taunt(BANTER_LINES.indexOf(lines[said % lines.length]))) timesSaid.set(action, said + 1);
  }

  function showTaunt(seat: number, line: number): void {
    const mine = seat === match.seat;
    const text = `${mine ? "You" : match.friendsName}: "${BANTER_LINES[line]}"`;
    speech = { text, color: mine ? CYAN : GOLD, until: nowMs() + SPEECH_MS };
    // Unless the duel is running, a banner or a dialog covers the speech row, so use a notification.
    if (session.state === "running") app.announce(text);
    else app.notify(text);
  }

  function note(): string {
    const { score, seat } = match;
    return ` ${score[seat]}-${score[1 - seat]}  ${describePing(match)} `;
  }

  function notice(): string {
    if (match.waiting) {
      return `${session.state === "paused" ? "Paused. " : ""}${describeWaiting(match)}. ${keyPrompt(app, settings, "quit")} to leave.`;
    }
    const notice = session.notice(match.friendsName);
    if (session.state === "countdown") return `You are the @. ${notice}`;
    if (session.state !== "paused" || !session.pausedBy.includes(match.seat)) return notice;
    return `Paused by ${session.pausedBy.length > 1 ? "both of you" : "you"}. ${anyKeyPrompt(app)} to go on.`;
  }

  function drawSpeech(screen: Screen): void {
    const { text, color, until } = speech;
    const hint = taunts.map(({ key, label }) => `${keyLabel(key)} ${label}`).join("  ");
    if (nowMs() < until) drawLines(screen, 1, 0, wrap(text, screen.width - 1), color);
    else if (!app.touch && !app.usingGamepad) screen.text(1, 0, hint, GREY);
  }

  return { session, keys, button: ["Taunt", ANY], act, showTaunt, note, notice, drawSpeech };
}
