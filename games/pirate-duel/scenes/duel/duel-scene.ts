import {
  type App,
  type Entity,
  type Inspector,
  type KeyMap,
  openDialog,
  Play,
  type SavedRun,
  type Scene,
  type Screen,
} from "keelson";
import { LESSONS } from "../../content/lesson.ts";
import { ACTION_NAMES, BUTTONS, isCalm, type Settings, SPEEDS } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import { lessonPartOf, type Setup } from "../../duel/setup.ts";
import type { DuelSession } from "../../match/match.ts";
import { COMMANDS, type Command } from "../../rules/commands.ts";
import type { Duel } from "../../rules/duel.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { foeSummaryOf } from "../foe-profile.ts";
import { helpScene } from "../help.ts";
import { settingsScene } from "../menus/settings.ts";
import { ask, drawBanner } from "../page.ts";
import { layOut } from "./layout.ts";
import { mouseControl } from "./mouse.ts";
import { soundsOf } from "./sounds.ts";
import { drawCorners } from "./views/corners.ts";
import { DeckView } from "./views/deck/deck-view.ts";
import { HiddenFoeFilter } from "./views/hidden-foe-filter.ts";
import { actionAtHand, anyKeyPrompt, drawKeyBar, LISTED } from "./views/key-bar.ts";
import { lessonBanner } from "./views/lesson-banner.ts";
import { LogView } from "./views/log/log-view.ts";
import { drawSidebar } from "./views/sidebar.ts";
import { drawStatus } from "./views/status-view.ts";

/** Ignore commands for this many ticks after a pause, so that pausing cannot replace a quick reaction. */
export const SETTLE_TICKS = 15;

export interface FinishedDuel {
  readonly seed: string;
  readonly setup: Setup;
  readonly duel: Duel;
  /** The fighter whose view was shown. */
  readonly viewer: Entity;
  readonly recording: Uint8Array;
  readonly lastWords: string;
}

/** What a duel's scene needs when the foe is another player. */
export interface MultiplayerUi {
  readonly session: DuelSession;
  /** Extra key bindings. Their actions are passed to `act`. */
  readonly keys: KeyMap;
  /** The touch button that replaces Help. */
  readonly button: readonly [label: string, action: string];
  act(action: string): void;
  /** Text for the corner of the deck. */
  note(): string;
  /** Text that says why the duel is paused. */
  notice(): string;
  drawSpeech(screen: Screen): void;
}

export interface DuelOptions {
  readonly seed: string;
  readonly setup: Setup;
  /** The state to resume from. It must come from a fight with the same seed and set-up. */
  readonly snapshot?: Uint8Array;
  readonly settings: Settings;
  /** Lets the player change keys during the fight. The other settings stay as they were at its start. */
  readonly saves?: SaveSet;
  /** Set when the foe is another player. */
  readonly multiplayer?: MultiplayerUi;
  readonly inspector?: Inspector;
  /** Text that says what a surrender costs on a voyage. */
  readonly surrenderText?: string;
  /** Makes a bot for the player's seat. The function that it returns is called every tick. */
  pilot?(duel: Duel): () => void;
  /** Replaces the usual banner that is shown until the first key. */
  readonly greeting?: string;
  readonly save?: SavedRun<Setup>;
  /** The text of the quit dialog. The default says that the duel will not count. */
  quitText?(begun: boolean): string;
  quit(begun: boolean): void;
  /** Receives the captain's spoken lines when the duel is decided or quit. */
  heard?(lines: readonly string[]): void;
  /** Called at the last blow, a moment before `ended`. */
  decided?(duel: Duel): void;
  ended(finished: FinishedDuel): void;
}

export function duelScene(app: App, options: DuelOptions): Scene {
  const { seed, setup, snapshot, saves, surrenderText, greeting, multiplayer } = options;
  const settings: Settings = {
    ...options.settings,
    get keys() {
      return (saves?.settings ?? options.settings).keys;
    },
  };
  const rebind = saves && ((): void => app.push(settingsScene(app, saves, true)));
  const session = multiplayer?.session;
  const seat = session?.seat ?? 0;
  const foe = foeSummaryOf(setup, seat);
  const buttons = BUTTONS
    // Omit Target on the classic ship, which has little to target. It would add a row on small phones.
    .filter(([, action]) => action !== "target" || (setup.ship ?? "classic") !== "classic")
    .map((button) => (multiplayer && button[1] === "help" ? multiplayer.button : button));
  const yielding = (): boolean => play.sim.stance(viewer) === "yielding";
  const confirm = (title: string, text: string, label: string, press: () => void): void =>
    ask(app, title, text, { label, press }, yielding() ? "Stay" : "Fight on");
  const askToQuit = (): void => {
    const begun = play.sim.world.tick > 0;
    const [title, label] = setup.lesson ? ["Skip the lesson?", "Skip"] : ["Quit the duel?", "Quit"];
    confirm(title, options.quitText?.(begun) ?? "This duel will not count.", label, () => {
      options.heard?.(log.heard);
      options.quit(begun);
    });
  };
  const askToSurrender = (): void => {
    const text = `It takes a round, and the fight is lost. ${surrenderText ?? ""}`;
    if (yielding()) app.notify("You have called for quarter, and cannot take it back.");
    else confirm("Surrender?", text, "Surrender", () => play.command("surrender"));
  };
  const act = (action: string): void => {
    if (multiplayer && action in multiplayer.keys) multiplayer.act(action);
    if (action === "help") app.push(helpScene(app, settings, { rebind, crew: setup.crew !== undefined }));
    if (action === "quit") askToQuit();
    if (action === "yield") askToSurrender();
  };
  const listActions = (): void => {
    const choices = LISTED.map((action) => ({
      key: action === "pause" ? "escape" : settings.keys[action][0],
      label: ACTION_NAMES[action],
      press() {
        const command = COMMANDS.find((command) => command === action);
        if (command) play.command(command);
        else act(action);
      },
    }));
    openDialog(app, { title: "Actions", text: "The fight is paused.", choices });
  };
  const pressKey = (name: string): void => play.key({ name, text: "", shift: false });

  const play: Play<Setup, Command, Duel, string> = new Play<Setup, Command, Duel, string>(app, {
    rules: RULES,
    seed,
    setup,
    snapshot,
    session,
    inspector: options.inspector,
    get keys() {
      return { ...settings.keys, ...multiplayer?.keys };
    },
    speed: session ? 1 : SPEEDS[settings.speed],
    buttons,
    thumbs: 4,
    settleTicks: SETTLE_TICKS,
    keepWalking: settings.keepWalking,
    draw(screen, duel, age) {
      const panels = layOut(screen, duel.deck.map, { warning: app.warning !== undefined });
      drawStatus(panels.status, duel, viewer, foeFilter);
      deck.draw(panels.deck, age);
      drawCorners(panels.deck, duel, viewer, setup.practice === true, multiplayer?.note());
      log.draw(panels.speech, panels.log, age);
      drawLesson?.(panels.speech);
      multiplayer?.drawSpeech(panels.speech);
      if (panels.sidebar) drawSidebar(panels.sidebar, duel, viewer, foe);
      const [atHand, more] = [actionAtHand(duel, viewer), screen.pointer && listActions];
      if (!app.touch)
        drawKeyBar(panels.keyBar, settings, { hasKeyUp: app.hasKeyUp, atHand, press: pressKey, more });
    },
    drawPause(screen, duel, reason) {
      const press = anyKeyPrompt(app);
      const opening =
        firstTick === 0
          ? `You are the @${duel.deck.kind === "classic" ? " at the bow" : ""}. ${press} to begin.`
          : `Paused where you left off. ${press} to go on.`;
      const first = greeting ? `${greeting} ${press}.` : opening;
      const text = duel.world.tick === firstTick ? first : `Paused${reason && `: ${reason}`}. ${press}.`;
      drawBanner(layOut(screen, duel.deck.map).speech, multiplayer?.notice() ?? text);
    },
    point: (pointer) => mouse.point(pointer),
    act,
    pilot() {
      mouse.steer();
      pilot?.();
    },
    save: options.save,
    saveOnChange: ({ combat }): number => combat.stats.hp[viewer],
    ended: (duel, recording) =>
      options.ended({ seed, setup, duel, viewer, recording, lastWords: log.lastWords }),
  });
  const firstTick = play.sim.world.tick;
  const viewer = play.sim.roster.inSeat(seat);
  // Take events from the confirmed simulation, so that a rollback does not repeat them.
  const confirmed = session?.confirmed ?? play.sim;
  const foeFilter = new HiddenFoeFilter(play.sim, viewer, confirmed);
  const soundFilter = new HiddenFoeFilter(confirmed, viewer);
  const deck = new DeckView(play.sim, viewer, () => isCalm(app, settings), confirmed);
  const mouse = mouseControl(play.sim, viewer, (command) => play.command(command), session !== undefined);
  const log = new LogView(app, confirmed, viewer, settings);
  const drawLesson = setup.lesson
    ? lessonBanner(app, play.sim, LESSONS[lessonPartOf(setup)], settings)
    : undefined;
  const pilot = options.pilot?.(play.sim);
  confirmed.world.listen((event) => {
    const heard = settings.sound && soundFilter.filter(event);
    if (heard) for (const sound of soundsOf(heard, viewer, confirmed)) app.sound?.(sound);
    if (event.type !== "end") return;
    options.decided?.(confirmed);
    options.heard?.(log.heard);
  });
  return play;
}
