// The messages between two sessions. Each is a JSON array, to keep it small: thirty are sent every second.

import * as v from "valibot";
import { whole } from "../util/limits.ts";

/** Raise it whenever a message changes its form or its meaning. */
export const PROTOCOL = 2;
/** In characters. */
export const MOST_MESSAGE = 8000;
export const MOST_SUMS = 64;

/** A command and its tick. The world has not yet checked the command. */
export type TimedCommand = [tick: number, command: unknown];

/** Both sides must have the same version. Every protocol, old or new, starts its greeting with these three. */
export type Version = [protocol: number, game: string, rules: number];

/** Thrown for an invalid message from another machine. Its text completes the sentence "The other side sent ...". */
export class BadMessage extends Error {}

const Tick = whole(0, 0x7fffffff);
const Seat = whole(0, 1);
const Sum = whole(0, 0xffffffff);

const Message = v.union([
  // A seat, its commands from one tick up to another, and how many ticks the sender is ahead of what it has received.
  v.strictTuple([
    v.literal("commands"),
    Seat,
    Tick,
    Tick,
    v.array(v.strictTuple([Tick, v.unknown()])),
    whole(-1000, 1000),
  ]),
  // A tick, the checksum after each confirmed tick from that one on, and whether the sender will play no more.
  v.strictTuple([v.literal("sums"), Tick, v.pipe(v.array(Sum), v.maxLength(MOST_SUMS)), v.boolean()]),
  v.strictTuple([v.literal("pause"), v.boolean()]),
  // A version and a greeting.
  v.tuple([v.literal("hello"), v.tuple([v.number(), v.string(), v.number()]), v.unknown()]),
]);
export type Message = v.InferOutput<typeof Message>;

const Greeting = v.object({
  /** Whether the sender wants a greeting in return. */
  asks: v.boolean(),
  seat: Seat,
  /** The checksum of the world as it began. */
  start: Sum,
  /** For each seat, the first tick whose commands the sender lacks. */
  known: v.strictTuple([Tick, Tick]),
  paused: v.boolean(),
});
export type Greeting = v.InferOutput<typeof Greeting>;

export function readMessage(text: unknown): Message {
  if (typeof text !== "string") throw new BadMessage("something that is not text");
  if (text.length > MOST_MESSAGE) throw new BadMessage(`a message of over ${MOST_MESSAGE} characters`);
  return read(() => v.parse(Message, JSON.parse(text)));
}

/** Call it only if the versions agree, since another protocol's greeting may have other fields. */
export function readGreeting(data: unknown): Greeting {
  return read(() => v.parse(Greeting, data));
}

function read<T>(parse: () => T): T {
  try {
    return parse();
  } catch {
    throw new BadMessage("a message that makes no sense");
  }
}
