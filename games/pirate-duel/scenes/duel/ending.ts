import { type App, type Choice, clip, openDialog, TICKS_PER_SECOND } from "keelson";
import { GOALS } from "../../content/goals.ts";
import type { Outcome } from "../../content/vocabulary.ts";
import { typePirate } from "../../duel/choices.ts";
import { goalOf } from "../../rules/crew/goals.ts";
import { foeSummaryOf } from "../foe-profile.ts";
import type { FinishedDuel } from "./duel-scene.ts";

type Choices = readonly (Choice | false | undefined)[];
type EndingTexts = Readonly<Record<Outcome, readonly [title: string, story: string]>>;

const WON: EndingTexts = {
  death: ["VICTORY", "% lies dead at your feet."],
  surrender: ["VICTORY", "% surrenders to you."],
  escape: ["VICTORY", "% escapes in the boat, and the day is yours."],
};
const CLEARED: EndingTexts = {
  death: ["VICTORY", "The last of the crew falls."],
  surrender: ["VICTORY", "The last of the crew gives up."],
  escape: ["VICTORY", "The last of the crew swims for it."],
};
const LOST: EndingTexts = {
  death: ["YOU DIED", "% sends you to the bottom."],
  surrender: ["YOU SURRENDERED", "% wins, and you lay down your arms."],
  escape: ["YOU ESCAPED", "% watches you row for your life."],
};
const DRAWN: EndingTexts = {
  death: ["NO WINNER", "% falls, and so do you."],
  surrender: ["NO WINNER", "% surrenders to you, just as you do the same."],
  escape: ["NO WINNER", "% escapes, in the same boat as you."],
};

/** Shows a duel's result, then `news`. `onward` are the choices that leave. A function is called every frame. */
export function showEnding(
  app: App,
  finished: FinishedDuel,
  news: string | (() => string),
  onward: Choices | (() => Choices),
): void {
  const { seed, setup, duel, viewer, recording, lastWords } = finished;
  const { outcome, winner } = duel.endings.result ?? { outcome: "escape", winner: null };
  const captain = foeSummaryOf(setup, duel.roster.seats[viewer]);
  const victory = setup.captain || setup.friend ? WON : CLEARED;
  const [title, story] = (duel.endings.won(viewer) ? victory : winner === null ? DRAWN : LOST)[outcome];
  const seconds = Math.round(duel.world.tick / TICKS_PER_SECOND);
  const choices = recordingChoices(app, recording, "Watch it");
  const { shareLink } = app;
  if (shareLink && setup.captain && setup.captainSeed === undefined && !setup.practice) {
    const ship = setup.ship && { ship: setup.ship };
    const link = { seed, captain: setup.captain, ...ship, ...typePirate(setup.pirate, seed) };
    choices.push({ key: "i", label: "Share link", stay: true, press: () => shareLink(link) });
  }
  const origin = `${setup.captainSeed === undefined ? "Seed" : "Voyage seed"}: ${clip(setup.captainSeed ?? seed, 60)}`;
  const goal = goalOf(duel, viewer);
  const sunk =
    goal?.ticksLeft === 0 && title === LOST.escape[0] ? GOALS[goal.name].deadline?.told : undefined;
  const told = goal?.stage === "met" ? GOALS[goal.name].told : (sunk ?? story);
  const opening = [told.replace("%", () => captain.name), lastWords && `"${lastWords}"`];
  openDialog(app, {
    title: setup.practice ? `${title} (PRACTICE)` : title,
    get text() {
      const latest = typeof news === "string" ? news : news();
      return [...opening, latest, `${seconds} seconds. ${origin}`].filter(Boolean).join("\n\n");
    },
    picture: { rows: captain.portrait, color: captain.color },
    get choices() {
      return [...(typeof onward === "function" ? onward() : onward), ...choices];
    },
  });
}

export function recordingChoices(app: App, recording: Uint8Array, watchLabel: string): Choice[] {
  return [
    { key: "v", label: watchLabel, stay: true, press: () => app.watch(recording) },
    { key: "c", label: "Keep a copy", stay: true, press: () => app.keep(recording) },
  ];
}
