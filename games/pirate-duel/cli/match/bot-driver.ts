// Lets a bot play one seat of a match.

import type { Bot, View } from "../../bots/bot.ts";
import { TIMEOUT_TICKS } from "../../bots/bot-duel.ts";
import { BOTS } from "../../bots/built-in.ts";
import { seatBot, USUAL_LAG_MS } from "../../bots/seat.ts";
import type { Round } from "../../match/match.ts";
import type { Command } from "../../rules/commands.ts";
import type { Deck } from "../../rules/deck.ts";
import { type BotChoice, isBotFile, withBotName } from "../bot/file.ts";
import { type BotThread, withBotThread } from "../bot/thread.ts";
import { copyDeck, type Turn } from "../bot/turns.ts";

/** A tick waits this long for the bot. Then the duel goes on, so that keys, signals and pings are handled. */
const MAX_WAIT_MS = 250;

/** Returns the function to call before each tick of `round`. */
export type BotDriver = (round: Round) => () => void;

/** Loads a bot and passes its driver to `work`. Errors that the bot causes name it. */
export function withBotDriver(bot: BotChoice, work: (drive: BotDriver) => Promise<void>): Promise<void> {
  if (!isBotFile(bot.name)) return work((round) => driveBot(BOTS[bot.name], round));
  const inThread = async (thread: BotThread): Promise<void> => {
    const period = await thread.run("period", null);
    await work((round) => {
      const drive = driveBot(Object.assign(proxyBot(thread, round.session.sim.deck), { period }), round);
      return () => {
        drive();
        thread.check();
      };
    });
    // The duel may have ended while the bot was stuck. This waits for its last answer.
    await thread.run("period", null);
  };
  return withBotName(bot.name, () => withBotThread(bot, inThread));
}

/** A bot whose duel has gone on too long surrenders, so that every duel ends. */
function driveBot(bot: Bot, { session, seed }: Round): () => void {
  const { sim, confirmed, seat } = session;
  let drive: (() => void) | undefined;
  return () => {
    // Start the bot during a frame, where its errors are caught, rather than in a message handler.
    drive ??= seatBot(sim, { bot, lagMs: USUAL_LAG_MS }, `${seed}/seat ${seat}`, seat, confirmed);
    if (sim.world.tick < TIMEOUT_TICKS) drive();
    else sim.world.command("surrender", seat);
  };
}

/** Forwards views to the thread's bot. While that is busy, views are skipped and their news is queued. */
export function proxyBot(thread: Pick<BotThread, "pending" | "runBlocking">, deck: Deck): Bot {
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
        thread.runBlocking("turn", turn, MAX_WAIT_MS, (answer) => commands.push(...answer));
      }
      return commands.splice(0);
    };
  };
}
