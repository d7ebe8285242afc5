import {
  type App,
  type Entity,
  keyLabel,
  openDialog,
  Play,
  type Scene,
  type Screen,
  textWidth,
} from "keelson";
import { type Action, type Settings, SPEEDS } from "../../content/settings.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import type { Duel } from "../../duel/duel.ts";
import type { Command } from "../../duel/protocol.ts";
import { RULES, type Setup } from "../../duel/rules.ts";
import { helpScene } from "../menus/help.ts";
import { BLACK, GOLD, GREY } from "../palette.ts";
import { DeckView } from "./deck-view.ts";
import { LogView } from "./log-view.ts";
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

const OPENING = "You are the @ at the bow. Press any key to begin.";
const RESUMING = "Paused where you left off. Press any key to fight on.";

const LEGEND: readonly Action[] = ["attack", "parry", "swap", "yield", "pause", "help", "quit"];

const BUTTONS: readonly (readonly [label: string, action: Action])[] = [
  ["Attack", "attack"],
  ["Parry", "parry"],
  ["Swap", "swap"],
  ["Take", "take"],
  ["Row", "flee"],
  ["Yield", "yield"],
  ["Pause", "pause"],
  ["Help", "help"],
  ["Quit", "quit"],
];

export function duelScene(app: App, engagement: Engagement): Scene {
  const { seed, setup, snapshot, settings, stakes } = engagement;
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
    draw(screen, duel, age) {
      drawStatus(screen, duel, viewer);
      deck.draw(screen, age);
      log.draw(screen, age, app.warning !== undefined);
      drawLegend(screen, settings);
    },
    drawPause(screen, duel, reason) {
      const paused = `Paused${reason && `: ${reason}`}. Press any key.`;
      const text = duel.world.tick === firstTick ? greeting : paused;
      screen.center(17, ` ${text} `.padStart(41 + text.length / 2).padEnd(80), BLACK, GOLD);
    },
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
    pilot: () => pilot?.(),
    checkpoint: engagement.checkpoint,
    ended: (duel, recording) =>
      engagement.ended({ seed, setup, duel, viewer, recording, lastWords: log.lastWords }),
  });
  const firstTick = play.sim.world.tick;
  const { greeting = firstTick === 0 ? OPENING : RESUMING } = engagement;
  const viewer = play.sim.roster.inSeat(0);
  const deck = new DeckView(play.sim, viewer, () => app.calm);
  const log = new LogView(play.sim, viewer, settings, (text) => app.announce(text));
  const pilot = engagement.pilot?.(play.sim);
  play.sim.world.listen((event) => event.type === "end" && engagement.decided?.(play.sim));
  // Now, so that a disk with no room for a fight shows its warning before the first blow.
  if (!snapshot) engagement.checkpoint?.(play.sim.world.snapshot());
  return play;
}

function drawLegend(screen: Screen, { keys }: Settings): void {
  const moves = [keys.n, keys.w, keys.s, keys.e].map(([key]) => keyLabel(key)).join("");
  const entries = LEGEND.map((action) => [keyLabel(keys[action][0]), action]);
  entries.unshift([moves === "UpLeftDownRight" ? "Arrows" : moves, "move"]);
  // Long key names push out the last entries, but never help, which lists them all.
  while (textWidth(entries.flat().join(" ")) + entries.length > screen.width) {
    entries.splice(
      entries.findLastIndex(([, label]) => label !== "help"),
      1,
    );
  }
  let x = 0;
  for (const [key, label] of entries) x = screen.text(screen.text(x, 23, key, GOLD) + 1, 23, label, GREY) + 2;
}
