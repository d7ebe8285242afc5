// A bot in one seat of a match.

import type { Bot, View } from "../../bots/bot.ts";
import { TIMEOUT_TICKS } from "../../bots/bout.ts";
import { BOTS } from "../../bots/built-in.ts";
import { seatBot, USUAL_LAG_MS } from "../../bots/seat.ts";
import type { Round } from "../../match/match.ts";
import type { Command } from "../../rules/commands.ts";
import type { Deck } from "../../rules/deck.ts";
import { type BotChoice, isBotFile, namingBot } from "../bot/file.ts";
import { type BotThread, withBotThread } from "../bot/thread.ts";
import { copyDeck, type Turn } from "../bot/turns.ts";

/** A tick waits this long for the bot. Then the duel goes on, so that keys, signals and pings are still heard. */
const MOST_WAIT_MS = 250;

export type Pilot = (round: Round) => () => void;

/** Loads a bot for `work`, and names it in any fault of its own. */
export function withPilot(bot: BotChoice, work: (pilot: Pilot) => Promise<void>): Promise<void> {
  if (!isBotFile(bot.name)) return work((round) => pilotOf(BOTS[bot.name], round));
  const inThread = async (thread: BotThread): Promise<void> => {
    const period = await thread.run("period", null);
    await work((round) => {
      const pilot = pilotOf(Object.assign(botIn(thread, round.session.sim.deck), { period }), round);
      return () => {
        pilot();
        thread.check();
      };
    });
    // The duel may have ended while the bot was stuck. This waits for its last answer.
    await thread.run("period", null);
  };
  return namingBot(bot.name, () => withBotThread(bot, inThread));
}

/** A bot whose duel has gone on too long surrenders, so that every duel ends. */
function pilotOf(bot: Bot, { session, seed }: Round): () => void {
  const { sim, confirmed, seat } = session;
  let pilot: (() => void) | undefined;
  return () => {
    // In a frame, where a bot's fault is caught and named, and not as a message comes in.
    pilot ??= seatBot(sim, { bot, lagMs: USUAL_LAG_MS }, `${seed}/seat ${seat}`, seat, confirmed);
    if (sim.world.tick < TIMEOUT_TICKS) pilot();
    else sim.world.command("surrender", seat);
  };
}

/** Stands in for the thread's bot. While that is late it misses views, but no news. */
export function botIn(thread: Pick<BotThread, "pending" | "runNow">, deck: Deck): Bot {
  return ({ seed, knacks }) => {
    let fight: Turn["fight"] = { seed, knacks };
    let revision: number | undefined;
    const news: View["news"][number][] = [];
    const commands: Command[] = [];
    return (view) => {
      news.push(...view.news);
      if (thread.pending === 0 && commands.length === 0) {
        const changed = revision === deck.map.revision ? undefined : copyDeck(deck);
        const turn = { fight, deck: changed, view: { ...view, news: news.splice(0) } };
        [fight, revision] = [undefined, deck.map.revision];
        thread.runNow("turn", turn, MOST_WAIT_MS, (answer) => commands.push(...answer));
      }
      return commands.splice(0);
    };
  };
}
