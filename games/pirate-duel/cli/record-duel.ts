import { TICKS_PER_SECOND } from "keelson";
import { playHeadless } from "keelson/headless";
import type { Bot } from "../bots/bot.ts";
import { TIMEOUT_TICKS } from "../bots/bot-duel.ts";
import { seatBot } from "../bots/seat.ts";
import { DEFAULT_SETTINGS } from "../content/settings.ts";
import { pirateDuel } from "../game.ts";
import type { Duel } from "../rules/duel.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { duelScene } from "../scenes/duel/duel-scene.ts";
import type { BatchOptions } from "./batch.ts";

export interface DuelToRecord extends BatchOptions {
  readonly captain: string;
}

export interface RecordedDuel {
  readonly file: Uint8Array;
  readonly outcome: string;
}

/** Plays a bot's duel in the real duel scene, so that the recording shows what a player would see. */
export async function recordDuel(
  { seed, pirate, ship, captain, lagMs }: DuelToRecord,
  bot: Bot,
): Promise<RecordedDuel> {
  let duel: Duel | undefined;
  let leave = (): void => {};
  const host = await playHeadless({
    ...pirateDuel(),
    start(app) {
      leave = () => app.quit?.();
      const pilot = (started: Duel): (() => void) => {
        duel = started;
        return seatBot(started, { bot, lagMs }, seed);
      };
      const setup = { pirate: rollPirate(seed, pirate), captain, ...(ship && { ship }) };
      app.go(duelScene(app, { seed, setup, settings: DEFAULT_SETTINGS, pilot, quit: leave, ended: leave }));
    },
  });
  host.press("enter");
  for (let tick = 0; !host.closed; tick++) {
    if (tick >= TIMEOUT_TICKS && !duel?.world.over) leave();
    else host.advance(1000 / TICKS_PER_SECOND);
  }
  return { file: host.recordings[0], outcome: duel?.endings.result?.outcome ?? "timeout" };
}
