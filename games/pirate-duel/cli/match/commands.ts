// `pirateduel host` and `pirateduel join`.

import { plainText } from "keelson";
import { playInTerminal } from "keelson/terminal";
import type { Pirate } from "../../content/pirate.ts";
import type { Terms } from "../../match/host.ts";
import { matchGame } from "../../scenes/match/game.ts";
import { followSide, guestSide, hostSide, type Side } from "../../scenes/match/side.ts";
import type { BotChoice } from "../bot/file.ts";
import { checkRecordable, saveRecording } from "../record.ts";
import { playWithoutScreen } from "./headless.ts";
import { openGuest, openHost } from "./network.ts";
import { type Pilot, withPilot } from "./pilot.ts";

/** What both commands take. */
export interface Manner {
  readonly bot?: BotChoice;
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
  const run = async (pilot?: Pilot): Promise<void> => {
    const side = await open();
    const duties = {
      pilot,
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
  await (bot === undefined ? run() : withPilot(bot, run));
}
