import { type App, type Entity, openDialog, Play, type Scene, type Screen, wrap } from "keelson";
import { type Action, BUTTONS, isCalm, type Settings, SPEEDS } from "../../content/settings.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import type { Duel } from "../../duel/duel.ts";
import type { Command } from "../../duel/protocol.ts";
import { RULES, type Setup } from "../../duel/rules.ts";
import { helpScene } from "../menus/help.ts";
import { BLACK, GOLD } from "../palette.ts";
import { DeckView } from "./deck-view.ts";
import { layOut } from "./layout.ts";
import { drawLegend } from "./legend.ts";
import { LogView } from "./log-view.ts";
import { Mouse } from "./mouse.ts";
import { drawSidebar } from "./sidebar.ts";
import { soundsOf } from "./sounds.ts";
import { drawStatus } from "./status-view.ts";

/** A duel that has been played out. */
export interface Aftermath {
  readonly seed: string;
  readonly setup: Setup;
  readonly duel: Duel;
  /** The fighter through whose eyes it was seen. */
  readonly viewer: Entity;
  readonly recording: Uint8Array;
  readonly lastWords: string;
}

export interface Engagement {
  readonly seed: string;
  readonly setup: Setup;
  /** A fight to carry on from, begun with the same seed and set-up. */
  readonly snapshot?: Uint8Array;
  readonly settings: Settings;
  /** What giving up will cost, on a voyage. */
  readonly stakes?: string;
  /** A bot for the player's seat. */
  pilot?(duel: Duel): () => void;
  /** Shown until the first key, in place of the usual words. */
  readonly greeting?: string;
  /** Hands over the fight so far: before it begins, every few seconds, and whenever it stops. */
  checkpoint?(snapshot: Uint8Array): void;
  /** What quitting will mean, if not that the duel is thrown away. */
  parting?(begun: boolean): string;
  quit(begun: boolean): void;
  /** Called at the last blow, a moment before `ended`. */
  decided?(duel: Duel): void;
  ended(aftermath: Aftermath): void;
}

export function duelScene(app: App, engagement: Engagement): Scene {
  const { seed, setup, snapshot, settings, stakes, greeting } = engagement;
  const captain = chooseCaptain(setup.captain);
  const ask = (title: string, text: string, label: string, press: () => void): void =>
    openDialog(app, {
      title,
      text,
      choices: [
        { key: "enter", label, press },
        { key: "escape", label: "Fight on" },
      ],
    });

  const play: Play<Setup, Command, Duel, Action> = new Play(app, {
    rules: RULES,
    seed,
    setup,
    snapshot,
    keys: settings.keys,
    speed: SPEEDS[settings.speed],
    buttons: BUTTONS,
    keepWalking: settings.keepWalking,
    draw(screen, duel, age) {
      const panels = layOut(screen, duel.deck.map, app.warning !== undefined);
      drawStatus(panels.status, duel, viewer);
      deck.draw(panels.deck, age);
      log.draw(panels.speech, panels.log, age);
      if (panels.sidebar) drawSidebar(panels.sidebar, duel, viewer, captain);
      // A phone has no keys to list, and nor has its recording.
      if (!app.touch)
        drawLegend(panels.legend, settings, app.hasKeyUp, (name) =>
          play.key({ name, text: "", shift: false }),
        );
    },
    drawPause(screen, duel, reason) {
      const press = app.touch ? "Tap the deck" : "Press any key";
      const opening =
        firstTick === 0
          ? `You are the @ at the bow. ${press} to begin.`
          : `Paused where you left off. ${press} to fight on.`;
      const first = greeting ? `${greeting} ${press}.` : opening;
      const text = duel.world.tick === firstTick ? first : `Paused${reason && `: ${reason}`}. ${press}.`;
      drawBanner(layOut(screen, duel.deck.map, false).speech, text);
    },
    point: (pointer) => mouse.point(pointer),
    act(action) {
      if (action === "help") app.push(helpScene(app, settings));
      if (action === "quit") {
        const begun = play.sim.world.tick > 0;
        const text = engagement.parting?.(begun) ?? "This duel will not count.";
        ask("Quit the duel?", text, "Quit", () => engagement.quit(begun));
      }
      if (action === "yield") {
        ask("Surrender?", `It takes a round, and ${captain.name} wins. ${stakes ?? ""}`, "Surrender", () =>
          play.command("surrender"),
        );
      }
    },
    pilot() {
      mouse.steer();
      pilot?.();
    },
    checkpoint: engagement.checkpoint,
    ended: (duel, recording) =>
      engagement.ended({ seed, setup, duel, viewer, recording, lastWords: log.lastWords }),
  });
  const firstTick = play.sim.world.tick;
  const viewer = play.sim.roster.inSeat(0);
  const deck = new DeckView(play.sim, viewer, () => isCalm(app, settings));
  const mouse = new Mouse(
    play.sim,
    viewer,
    (place) => deck.cellAt(place),
    (command) => play.command(command),
  );
  const log = new LogView(app, play.sim, viewer, settings);
  const pilot = engagement.pilot?.(play.sim);
  play.sim.world.listen((event) => {
    if (settings.sound) for (const sound of soundsOf(event, viewer)) app.sound?.(sound);
    if (event.type === "end") engagement.decided?.(play.sim);
  });
  // Now, so that a disk with no room for a fight shows its warning before the first blow.
  if (!snapshot) engagement.checkpoint?.(play.sim.world.snapshot());
  return play;
}

function drawBanner(screen: Screen, text: string): void {
  const lines = wrap(text, screen.width - 2);
  screen.fill({ x: 0, y: 0, width: screen.width, height: screen.height }, GOLD);
  for (const [row, line] of lines.entries())
    screen.center(((screen.height - lines.length) >> 1) + row, line, BLACK);
}
