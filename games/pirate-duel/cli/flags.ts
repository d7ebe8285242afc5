// The flags that several commands share.

import { type Command, Option } from "commander";
import { ARMORS } from "keelson";
import { hasTerminal } from "keelson/terminal";
import { UsageError } from "../../command-line.ts";
import { BOTS } from "../bots/built-in.ts";
import type { Pirate } from "../content/pirate.ts";
import { RANKS } from "../content/ranks.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { chooseName, chooseNumber, choosePirate, type TypedPirate } from "../duel/choices.ts";
import { PLACE_CHOICES, type PlaceChoice } from "../places/places.ts";
import { type BotChoice, chooseBotName } from "./bot/file.ts";
import type { MatchOptions } from "./match/commands.ts";

export const BOT_CHOICES = `${Object.keys(BOTS).join(", ")}, or a FILE.mjs of your own`;

export interface DuelFlags extends Omit<TypedPirate, "shield"> {
  readonly shield?: boolean;
  readonly captain?: string;
  readonly ship?: string;
}

export interface MatchFlags extends DuelFlags {
  readonly botTimeout: string;
  readonly record?: string;
  readonly bot?: string;
  readonly json?: boolean;
}

export function withShip(command: Command): Command {
  return command.option("--ship <kind>", `${PLACE_CHOICES.join(", ")} (default: classic)`);
}

export function withMatchFlags(command: Command): Command {
  return withFighter(command)
    .option("--record <file>", "save a recording of the latest duel")
    .option("--bot <name or file>", `let a bot fight: ${BOT_CHOICES}`)
    .addOption(botTimeoutOption())
    .option("--json", "print JSON; with --bot, play one duel with no screen");
}

export function botTimeoutOption(): Option {
  return new Option("--bot-timeout <seconds>", "how long a bot's file may take over one call").default("5");
}

export function withFighter(command: Command): Command {
  return command
    .option("--name <text>", "your pirate's name")
    .option("--str <n>", "strength, 3-18 (default: 3d6)")
    .option("--dex <n>", "dexterity, 3-18 (default: 3d6)")
    .option("--hp <n>", "hit points, 3-18, and up to 6 more a level (default: rolled)")
    .option("--level <n>", "1-20 (default: 1)")
    .option("--armor <kind>", ARMORS.join(", "))
    .option("--shield", "carry a shield")
    .option("--no-shield", "carry none, which is the default with --armor")
    .option("--weapons <list>", `with commas, the first in hand: ${WEAPON_NAMES.join(", ")}`);
}

export function pirateFlags({ shield, ...typed }: DuelFlags): Partial<Pirate> {
  return choosePirate({ ...typed, shield: shield === undefined ? undefined : shield ? "yes" : "no" });
}

export function shipFlag({ ship }: DuelFlags): { ship?: PlaceChoice } {
  return ship === undefined ? {} : { ship: chooseName("ship", ship, PLACE_CHOICES) };
}

export function rankFlag({ rank = "1" }: { rank?: string }): number {
  return chooseNumber("--rank", rank, 1, RANKS.length);
}

export function botFlags(bot: string, timeout: string): BotChoice {
  return { name: chooseBotName(bot), timeoutSeconds: chooseNumber("--bot-timeout", timeout, 1, 86_400) };
}

export function matchFlags(
  { bot, botTimeout, record, json = false }: MatchFlags,
  command: string,
): MatchOptions {
  if (record === "") throw new UsageError("--record needs a file name.");
  if (bot === undefined) requireTerminal(`pirateduel ${command} --bot skilled --json`);
  const screen = hasTerminal() && !(json && bot !== undefined);
  return { bot: bot === undefined ? bot : botFlags(bot, botTimeout), record, json, screen };
}

export function requireTerminal(alternative: string): void {
  if (!hasTerminal())
    throw new UsageError(
      `This needs a terminal, with no pipe or redirection. Without one, try: ${alternative}`,
    );
}
