// `pirateduel host` and `pirateduel join`.

import { plainText } from "keelson";
import { playInTerminal } from "keelson/terminal";
import type { Pirate } from "../../content/pirate.ts";
import type { HostOptions } from "../../match/host.ts";
import { type Endpoint, guestEndpoint, hostEndpoint, showEndpoint } from "../../scenes/match/endpoint.ts";
import { matchGame } from "../../scenes/match/game.ts";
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

export function hostMatch(manner: Manner, terms: HostOptions, address: string, port?: number): Promise<void> {
  return play(manner, async () => {
    const hosting = await openHost(terms, address, port);
    const { link } = hosting;
    // Under the screen too, where it can be copied after Ctrl-Z.
    console.log(manner.json ? JSON.stringify({ link }) : `Your friend's link: ${link}`);
    return hostEndpoint(hosting);
  });
}

export function joinMatch(manner: Manner, link: string, preferences: Partial<Pirate>): Promise<void> {
  return play(manner, async () => {
    const guest = openGuest(link, preferences);
    if (manner.screen) console.log(plainText(`Joining the match at ${guest.invitation.place}...`));
    // So that a refusal is a line in the shell, like any other error.
    await new Promise<void>((seated, refused) => {
      const changed = (): unknown =>
        guest.disconnect ? refused(new Error(guest.disconnect.message)) : guest.table && seated();
      guest.listener = { changed };
    });
    return guestEndpoint(guest);
  });
}

async function play({ bot, record, json, screen }: Manner, open: () => Promise<Endpoint>): Promise<void> {
  if (record !== undefined) await checkRecordable(record);
  const run = async (pilot?: Pilot): Promise<void> => {
    const endpoint = await open();
    const duties = {
      pilot,
      record: record === undefined ? undefined : (file: Uint8Array) => saveRecording(record, file),
    };
    try {
      if (!screen) return await playWithoutScreen(endpoint, duties, json);
      await playInTerminal(
        matchGame((app, settings) => {
          const exit = { label: "Quit", press: () => app.quit?.() };
          showEndpoint(app, endpoint, { ...duties, settings, exit });
        }),
      );
    } finally {
      await endpoint.close();
    }
  };
  await (bot === undefined ? run() : withPilot(bot, run));
}
