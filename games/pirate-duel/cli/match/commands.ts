// `pirateduel host` and `pirateduel join`.

import { plainText } from "keelson";
import { playInTerminal } from "keelson/terminal";
import type { Pirate } from "../../content/pirate.ts";
import type { HostOptions } from "../../match/host.ts";
import { type Endpoint, guestEndpoint, matchGame, showMatch } from "../../scenes/match/flow.ts";
import type { BotChoice } from "../bot/file.ts";
import { checkRecordable, saveRecording } from "../recording-files.ts";
import { type BotDriver, withBotDriver } from "./bot-driver.ts";
import { playWithoutScreen } from "./headless.ts";
import { openGuest, openHost } from "./network.ts";

export interface MatchOptions {
  readonly bot?: BotChoice;
  readonly record?: string;
  readonly json: boolean;
  /** Whether to draw the match. Only a bot can play without a screen. */
  readonly screen: boolean;
}

export function hostMatch(
  options: MatchOptions,
  terms: HostOptions,
  address: string,
  port?: number,
): Promise<void> {
  return play(options, async () => {
    const hosting = await openHost(terms, address, port);
    const { link } = hosting;
    // Print the link even with a screen, so that it can be copied after Ctrl-Z.
    console.log(options.json ? JSON.stringify({ link }) : `Your friend's link: ${link}`);
    return hosting;
  });
}

export function joinMatch(options: MatchOptions, link: string, preferences: Partial<Pirate>): Promise<void> {
  return play(options, async () => {
    const guest = openGuest(link, preferences);
    if (options.screen) console.log(plainText(`Joining the match at ${guest.invitation.address}...`));
    // Wait for a seat before opening the screen, so that a refusal prints like any other error.
    await new Promise<void>((seated, refused) => {
      const changed = (): unknown =>
        guest.disconnect ? refused(new Error(guest.disconnect.message)) : guest.table && seated();
      guest.listener = { changed };
    });
    return guestEndpoint(guest);
  });
}

async function play(
  { bot, record, json, screen }: MatchOptions,
  open: () => Promise<Endpoint>,
): Promise<void> {
  if (record !== undefined) await checkRecordable(record);
  const run = async (pilot?: BotDriver): Promise<void> => {
    const endpoint = await open();
    const hooks = {
      pilot,
      record: record === undefined ? undefined : (file: Uint8Array) => saveRecording(record, file),
    };
    try {
      if (!screen) return await playWithoutScreen(endpoint, hooks, json);
      await playInTerminal(
        matchGame((app, settings) => {
          const exit = { label: "Quit", press: () => app.quit?.() };
          showMatch(app, endpoint, { ...hooks, settings, exit });
        }),
      );
    } finally {
      await endpoint.close();
    }
  };
  await (bot === undefined ? run() : withBotDriver(bot, run));
}
