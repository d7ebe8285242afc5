// `pirateduel host` and `pirateduel join`.

import { plainText } from "keelson";
import { playInTerminal } from "keelson/terminal";
import type { Bot } from "../../bots/bot.ts";
import { TIMEOUT_TICKS } from "../../bots/bout.ts";
import { seatBot, USUAL_LAG_MS } from "../../bots/seat.ts";
import type { Pirate } from "../../duel/pirate.ts";
import type { Terms } from "../../match/host.ts";
import type { Round } from "../../match/match.ts";
import { matchGame } from "../../scenes/match/game.ts";
import { followSide, guestSide, hostSide, type Side } from "../../scenes/match/side.ts";
import { withBot } from "../bot-file.ts";
import { checkRecordable, saveRecording } from "../record.ts";
import { playWithoutScreen } from "./headless.ts";
import { openGuest, openHost } from "./network.ts";

/** What both commands take. */
export interface Manner {
  readonly bot?: string;
  readonly record?: string;
  readonly json: boolean;
  /** Only a bot can play without one. */
  readonly screen: boolean;
}

export function hostMatch(manner: Manner, terms: Terms, address: string, port?: number): Promise<void> {
  return play(manner, async () => {
    const hosting = await openHost(terms, address, port);
    const { link } = hosting;
    // Under the screen too, where it can be copied after Ctrl-Z.
    console.log(manner.json ? JSON.stringify({ link }) : `Your friend's link: ${link}`);
    return hostSide(hosting);
  });
}

export function joinMatch(manner: Manner, link: string, wishes: Partial<Pirate>): Promise<void> {
  return play(manner, async () => {
    const guest = openGuest(link, wishes);
    if (manner.screen) console.log(plainText(`Joining the match at ${guest.invitation.place}...`));
    // So that a refusal is a line in the shell, like any other error.
    await new Promise<void>((seated, refused) => {
      const changed = (): unknown =>
        guest.parting ? refused(new Error(guest.parting.message)) : guest.table && seated();
      guest.watcher = { changed };
    });
    return guestSide(guest);
  });
}

async function play({ bot, record, json, screen }: Manner, open: () => Promise<Side>): Promise<void> {
  if (record !== undefined) await checkRecordable(record);
  const run = async (bot?: Bot): Promise<void> => {
    const side = await open();
    const duties = {
      pilot: bot && ((round: Round) => pilotOf(bot, round)),
      record: record === undefined ? undefined : (file: Uint8Array) => saveRecording(record, file),
    };
    try {
      if (!screen) return await playWithoutScreen(side, duties, json);
      await playInTerminal(
        matchGame((app, settings) => {
          const exit = { label: "Quit", press: () => app.quit?.() };
          followSide(app, side, { ...duties, settings, exit });
        }),
      );
    } finally {
      await side.close();
    }
  };
  await (bot === undefined ? run() : withBot(bot, run));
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
