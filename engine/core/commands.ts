import * as v from "valibot";
import { messageOf, quotable } from "./errors.ts";
import { assertPlain, withoutUndefined } from "./state/plain.ts";
import { type Contents, EMPTY, field, type Section } from "./state/section.ts";

/** A command is a string, or plain data with a `type`: `{ type: "throw", at: { x: 3, y: 4 } }`. */
export type AnyCommand = string | { readonly type: string };

/** A command with the seat that gave it. */
export type Input<Command = AnyCommand> = readonly [seat: number, command: Command];

/** Which commands a world takes. With neither field it takes any. */
export interface CommandRules {
  /** Every command that is a string. */
  readonly commands?: readonly string[];
  /**
   * Checks the shape of a command with data, which may come from a file. To refuse it, throw or return
   * false. It must not read the world: whether a command can be obeyed is for the systems to say.
   */
  validate?(data: unknown): unknown;
}

export const SEATS = 256;
const MOST_JSON = 4096;
const NO_INPUTS: readonly never[] = [];

const Inputs = v.array(v.tuple([v.number(), v.unknown()]));

/** The commands for the tick under way, or between ticks for the next one. */
export class Commands<Command extends AnyCommand> implements Section {
  /** Whether any seat has a command. */
  any = false;
  midTick = false;
  readonly #names: ReadonlySet<string> | undefined;
  readonly #validate: CommandRules["validate"];
  readonly #seats: Command[][] = [[]];
  /** Given in mid-tick, and to wait for the next unless a system still reads them. */
  readonly #unread = new Set<Input<Command>>();
  /** Whether a system has asked for commands in this tick. */
  #asked = false;
  #caller: "system" | "listener" | "outside" = "system";
  #divert: ((input: Input<Command>) => void) | undefined;

  constructor({ commands, validate }: CommandRules) {
    this.#names = commands && new Set(commands);
    this.#validate = validate;
  }

  get takesData(): boolean {
    return this.#validate !== undefined;
  }

  read(seat: number): readonly Command[] {
    // A view that looks must change nothing, since a replay has none.
    if (this.#caller === "outside") return this.#of(seat);
    this.#asked = this.midTick;
    if (this.#unread.size > 0)
      for (const input of this.#unread) if (input[0] === seat) this.#unread.delete(input);
    return this.#of(seat);
  }

  /** By seat, so that the order in which two seats' commands arrived cannot matter. It is no `read`. */
  all(): Input<Command>[] {
    const unread = [...this.#unread];
    const all = this.#seats.flatMap((commands, seat) => commands.map((command) => [seat, command] as const));
    for (const input of unread) this.#unread.add(input);
    return all;
  }

  give(command: unknown, seat: number): void {
    const input: Input<Command> = [seat, this.check(command, seat)];
    if (!this.midTick) this.#queue(input);
    else if (this.#caller === "outside") this.#divert?.(input);
    // A system that gives one before any has asked is a bot in the seat, and is heard or not as a player is.
    else if (this.#caller === "system" && !this.#asked) this.#queue(input);
    else this.#queueLate(input);
  }

  /** Code that is added from now on, between ticks, is no part of the simulation: its commands go to `divert`. */
  divertOutside(divert: (input: Input<Command>) => void): void {
    this.#divert = divert;
  }

  /** `callback`, made to say who is calling should it give a command. */
  attribute<Args extends unknown[]>(
    role: "system" | "listener",
    callback: (...args: Args) => void,
  ): typeof callback {
    const caller = this.#divert && !this.midTick ? "outside" : role;
    if (caller === "system") return callback;
    return (...args) => {
      const previous = this.#caller;
      if (previous !== "outside") this.#caller = caller;
      try {
        callback(...args);
      } finally {
        this.#caller = previous;
      }
    };
  }

  /** Throws unless `command` is one of this world's. Returns it, with any data copied. */
  check(command: unknown, seat: number): Command {
    this.#of(seat);
    if (typeof command === "string") {
      if (this.#names?.has(command) === false) throw noSuch(command);
      return command as Command;
    }
    const data = typeof command === "object" && command ? withoutUndefined(command) : {};
    if (!("type" in data) || typeof data.type !== "string")
      throw new TypeError('A command is a string, or an object whose "type" is one.');
    assertPlain(data, "command");
    const json = JSON.stringify(data);
    if (json.length > MOST_JSON)
      throw new RangeError(`A command can be ${MOST_JSON} characters of JSON at most.`);
    // Through JSON, so that the game gets the very data that a replay will.
    const copy: Command = JSON.parse(json);
    try {
      if (this.#validate ? this.#validate(JSON.parse(json)) !== false : !this.#names) return copy;
    } catch (error) {
      throw noSuch(copy, messageOf(error));
    }
    throw noSuch(
      copy,
      `The world${this.#validate ? "'s validate refuses it" : " has no validate for data"}.`,
    );
  }

  /** Ends a tick. A command that came too late for it waits for the next. */
  advance(): void {
    this.#asked = false;
    if (this.any) this.replace(this.#unread.size > 0 ? [...this.#unread] : NO_INPUTS);
  }

  replace(inputs: readonly Input<Command>[]): void {
    for (const commands of this.#seats) while (commands.length > 0) commands.pop();
    if (this.#unread.size > 0) this.#unread.clear();
    this.any = false;
    this.#asked = false;
    for (const input of inputs) this.#queue(input);
  }

  save(): Contents {
    return this.any ? new Map([["waiting", { kind: "data", value: this.all() }]]) : EMPTY;
  }

  load(contents: Contents): () => void {
    const saved = v.parse(Inputs, field(contents, "waiting", "data")?.value ?? []);
    const inputs = saved.map(([seat, command]) => [seat, this.check(command, seat)] as const);
    return () => this.replace(inputs);
  }

  #queue([seat, command]: Input<Command>): void {
    this.#of(seat).push(command);
    this.any = true;
  }

  /** A loop that is under way may still come to it, which only watching its slot can tell. */
  #queueLate(input: Input<Command>): void {
    const [seat, command] = input;
    const get = (): Command => {
      if (this.#caller !== "outside") this.#unread.delete(input);
      return command;
    };
    const commands = this.#of(seat);
    Object.defineProperty(commands, commands.length, { get, enumerable: true, configurable: true });
    this.#unread.add(input);
    this.any = true;
  }

  #of(seat: number): Command[] {
    return this.#seats[seat] ?? this.#open(seat);
  }

  #open(seat: number): Command[] {
    if (!Number.isInteger(seat) || seat < 0 || seat >= SEATS)
      throw new RangeError(`There is no seat ${seat}: give a whole number from 0 to ${SEATS - 1}.`);
    while (this.#seats.length <= seat) this.#seats.push([]);
    return this.#seats[seat];
  }
}

export function noSuch(command: unknown, cause = ""): RangeError {
  return new RangeError(
    `There is no command ${quotable(JSON.stringify(command), 80)}. ${quotable(cause)}`.trim(),
  );
}
