// The messages between host and guest. They are JSON, except a fight's own, which are sent as `ROUND:TEXT`.

import { BadMessage, whole } from "keelson";
import * as v from "valibot";
import { version } from "../../../package.json";
import type { Pirate } from "../content/pirate.ts";
import { BANTER_LINES } from "../content/taunts/banter.ts";
import { RULES } from "../duel/rules.ts";
import { PLACE_CHOICES } from "../places/places.ts";
import { mostHp, PirateSchema, tidyName } from "../rules/pirate-stats.ts";
import { shortText } from "../schema.ts";
import { DISCONNECT_REASONS } from "./disconnect-reasons.ts";

/** Raise it whenever a message changes. `join` and `bye` must keep their `code`, `version` and `why`. */
const PROTOCOL = 2;
/** Host and guest must have the same version. */
export const VERSION = `${version} (rules ${RULES.version}, protocol ${PROTOCOL})`;
/** The limit in characters: the longest message of a fight, plus its round prefix. */
export const MOST_MESSAGE = 8010;

/** The host's value, then the guest's. */
export type Pair<T> = readonly [T, T];

const Count = whole(0, 999_999_999);
const Ship = v.picklist(PLACE_CHOICES);
const pair = <T>(one: v.GenericSchema<T>): v.GenericSchema<unknown, Pair<T>> => v.strictTuple([one, one]);

/** A pirate that the command line could have made. */
const LegalPirate: v.GenericSchema<Pirate> = v.pipe(
  PirateSchema,
  v.check(({ hp, level }) => hp >= 3 && hp <= mostHp(level)),
  v.transform((pirate) => ({ ...pirate, name: tidyName(pirate.name) })),
);

/** A player's pirate, and the deal that the player is ready for, or 0. */
const ChoiceSchema = v.object({ pirate: LegalPirate, ready: Count });
const Rolled = whole(3, 18);

/** `round` counts from 1, and `score` is the score before this fight. */
const FightSchema = v.object({
  round: Count,
  seed: shortText,
  ship: Ship,
  pirates: pair(LegalPirate),
  score: pair(Count),
});

/** The state that the host controls. The host sends all of it after each change. */
const MatchStateSchema = v.object({
  /** Increases with each change of terms and each fight. A player is ready for one deal only. */
  deal: whole(1, 999_999_999),
  equal: v.boolean(),
  traits: pair(v.object({ strength: Rolled, dexterity: Rolled, hp: Rolled, level: whole(1, 1) })),
  ship: Ship,
  score: pair(Count),
  /** The latest fight. */
  fight: v.optional(FightSchema),
  fighting: v.boolean(),
});

const MessageSchema = v.variant("type", [
  // The fallbacks let another version's `join` parse, so that it can be refused with a message about versions.
  v.object({
    type: v.literal("join"),
    code: shortText,
    version: shortText,
    /** The guest's own secret, which keeps the seat through a reload. */
    token: v.fallback(shortText, ""),
    /** Identifies one load of the page, or one run of the program. */
    visit: v.fallback(shortText, ""),
    /** Whether this visit has had the seat before. */
    again: v.fallback(v.boolean(), false),
  }),
  v.object({
    type: v.literal("bye"),
    why: v.fallback(v.picklist(DISCONNECT_REASONS), "left"),
    version: shortText,
  }),
  // It includes the host's choice, so that the guest never sees new traits with the host's old pirate.
  v.object({
    type: v.literal("table"),
    table: MatchStateSchema,
    ...ChoiceSchema.entries,
    /** The guest's latest pirate, for a page that has been reloaded. */
    yours: v.optional(LegalPirate),
  }),
  v.object({ type: v.literal("choice"), ...ChoiceSchema.entries }),
  v.object({ type: v.literal("taunt"), line: whole(0, BANTER_LINES.length - 1) }),
  v.object({ type: v.picklist(["ping", "pong"]), at: whole(0, Number.MAX_SAFE_INTEGER) }),
]);

export type Message =
  | v.InferOutput<typeof MessageSchema>
  | { readonly type: "fight"; readonly round: number; readonly text: string };
export type JoinMessage = Extract<Message, { type: "join" }>;
export type TableMessage = Extract<Message, { type: "table" }>;
export type Fight = Readonly<v.InferOutput<typeof FightSchema>>;
export type MatchState = Readonly<v.InferOutput<typeof MatchStateSchema>>;
export type PlayerChoice = v.InferOutput<typeof ChoiceSchema>;

export function writeMessage(message: Message): string {
  return message.type === "fight" ? `${message.round}:${message.text}` : JSON.stringify(message);
}

export function readMessage(data: unknown): Message {
  if (typeof data !== "string") throw new BadMessage("something that is not text");
  if (data.length > MOST_MESSAGE) throw new BadMessage("a message that is too long");
  const [prefix, round] = /^(\d{1,9}):/.exec(data) ?? [];
  if (prefix) return { type: "fight", round: Number(round), text: data.slice(prefix.length) };
  try {
    return v.parse(MessageSchema, JSON.parse(data));
  } catch (error) {
    const pirate = v.isValiError(error) && /\bpirates?\b/.test(v.getDotPath(error.issues[0]) ?? "");
    throw new BadMessage(pirate ? "a pirate that the rules do not allow" : "a message that makes no sense");
  }
}
