// The messages between two sessions. Each is a JSON array, to keep it small: thirty are sent every second.

import * as v from "valibot";
import { whole } from "../util/limits.ts";

/** Raise it whenever a message changes its form or its meaning. */
export const PROTOCOL = 1;
/** In characters. */
export const MOST_MESSAGE = 8000;
export const MOST_SUMS = 64;

/** A command and its tick. The world has not yet checked the command. */
export type TimedCommand = readonly [tick: number, command: unknown];

/** Both sides must have the same version. Every protocol, old or new, starts its greeting with these three. */
export type Version = readonly [protocol: number, game: string, rules: number];

export interface Greeting {
  /** Whether the sender wants a greeting in return. */
  readonly asks: boolean;
  readonly seat: number;
  /** The checksum of the world as it began. */
  readonly start: number;
  /** For each seat, the first tick whose commands the sender lacks. */
  readonly known: readonly [number, number];
  readonly paused: boolean;
}

export type Message =
  | readonly [kind: "hello", version: Version, greeting: unknown]
  /** A seat's commands for a range of ticks, and how many ticks the sender is ahead of what it has received. */
  | readonly [
      kind: "commands",
      seat: number,
      from: number,
      to: number,
      given: readonly TimedCommand[],
      lead: number,
    ]
  /** The checksum after each confirmed tick. `last` means that the sender will play no more ticks. */
  | readonly [kind: "sums", from: number, sums: readonly number[], last: boolean]
  | readonly [kind: "pause", paused: boolean];

/** Why a session has stopped permanently. */
export interface NetFault {
  readonly kind: "version" | "desync" | "message" | "length";
  /** In words for the player. */
  readonly message: string;
}

/** Thrown for an invalid message from another machine. Its text completes the sentence "The other side sent ...". */
export class BadMessage extends Error {}

const Tick = whole(0, 0x7fffffff);
const Seat = whole(0, 1);
const Sum = whole(0, 0xffffffff);

const MessageSchema: v.GenericSchema<unknown, Message> = v.union([
  v.strictTuple([
    v.literal("commands"),
    Seat,
    Tick,
    Tick,
    v.array(v.strictTuple([Tick, v.unknown()])),
    whole(-1000, 1000),
  ]),
  v.strictTuple([v.literal("sums"), Tick, v.pipe(v.array(Sum), v.maxLength(MOST_SUMS)), v.boolean()]),
  v.strictTuple([v.literal("pause"), v.boolean()]),
  v.tuple([v.literal("hello"), v.tuple([v.number(), v.string(), v.number()]), v.unknown()]),
]);

const GreetingSchema: v.GenericSchema<unknown, Greeting> = v.object({
  asks: v.boolean(),
  seat: Seat,
  start: Sum,
  known: v.strictTuple([Tick, Tick]),
  paused: v.boolean(),
});

export function readMessage(text: unknown): Message {
  if (typeof text !== "string") throw new BadMessage("something that is not text");
  if (text.length > MOST_MESSAGE) throw new BadMessage(`a message of over ${MOST_MESSAGE} characters`);
  return read(() => v.parse(MessageSchema, JSON.parse(text)));
}

/** Call it only if the versions agree, since another protocol's greeting may have other fields. */
export function readGreeting(data: unknown): Greeting {
  return read(() => v.parse(GreetingSchema, data));
}

function read<T>(parse: () => T): T {
  try {
    return parse();
  } catch {
    throw new BadMessage("a message that makes no sense");
  }
}
