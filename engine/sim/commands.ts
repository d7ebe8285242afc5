import * as v from "valibot";
import { assertPlain, withoutUndefined } from "../snapshot/plain.ts";
import { type Contents, dataIn, EMPTY, type Section } from "../snapshot/section.ts";
import { messageOf, quotable } from "../util/errors.ts";
import { isSchema, type Parser, parseWith } from "../util/schema.ts";

/** A command is a string, or plain data with a `type`: `{ type: "throw", at: { x: 3, y: 4 } }`. */
export type AnyCommand = string | { readonly type: string };

/** A command with the seat that gave it. */
export type Input<Command = AnyCommand> = readonly [seat: number, command: Command];

/** Which commands a world takes. With neither field it takes any. */
export interface CommandRules {
  /** Every command that is a string. */
  readonly commands?: readonly string[];
  /**
   * Checks the shape of a command with data, which may come from a file. Give a Standard Schema, whose
   * output becomes the command, or a function that throws or returns false to refuse it. It must not read
   * the world: the systems decide whether a command can be obeyed.
   */
  readonly validate?: Parser<unknown>;
}

export const SEATS = 256;
const MOST_JSON = 4096;

const Inputs = v.array(v.tuple([v.number(), v.unknown()]));

/** The commands for the tick under way, or between ticks for the next one. */
export class Commands<Command extends AnyCommand> implements Section {
  midTick = false;
  #names: ReadonlySet<string> | undefined;
  readonly #takesAnyData: boolean;
  readonly #validate: CommandRules["validate"];
  readonly #seats: Command[][] = [[]];
  /** Whether any seat has a command. */
  #any = false;
  /** Given during this tick, for the next. */
  readonly #deferred: Input<Command>[] = [];

  constructor({ commands, validate }: CommandRules) {
    this.#names = commands && new Set(commands);
    this.#takesAnyData = !commands;
    this.#validate = validate;
  }

  get takesData(): boolean {
    return this.#validate !== undefined;
  }

  /** From now on, refuses any string that is not one of `names`. */
  allowOnly(names: readonly string[]): void {
    this.#names = new Set(names.filter((name) => this.#names?.has(name) ?? true));
  }

  read(seat: number): readonly Command[] {
    return this.#of(seat);
  }

  /** Sorted by seat, so that the order in which two seats' commands arrived does not matter. */
  all(): Input<Command>[] {
    return this.#seats.flatMap((commands, seat) => commands.map((command) => [seat, command] as const));
  }

  give(command: unknown, seat: number): void {
    const input: Input<Command> = [seat, this.check(command, seat)];
    if (this.midTick) this.#deferred.push(input);
    else this.#queue(input);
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
    try {
      return this.#validated(json);
    } catch (error) {
      throw noSuch(data, messageOf(error));
    }
  }

  /** Ends a tick: drops its commands, and queues those that were given during it. */
  advance(): void {
    if (this.#any || this.#deferred.length > 0) this.replace(this.#deferred.splice(0));
  }

  replace(inputs: readonly Input<Command>[]): void {
    for (const commands of this.#seats) while (commands.length > 0) commands.pop();
    this.#deferred.length = 0;
    this.#any = false;
    for (const input of inputs) this.#queue(input);
  }

  save(): Contents {
    return this.#any ? new Map([["waiting", { kind: "data", value: this.all() }]]) : EMPTY;
  }

  /** Waiting commands are input, not state: a view may have given them, and a replay has no view. */
  hash(): number {
    return 0;
  }

  load(contents: Contents): () => void {
    const saved = v.parse(Inputs, dataIn(contents, "waiting") ?? []);
    const inputs = saved.map(([seat, command]) => [seat, this.check(command, seat)] as const);
    return () => this.replace(inputs);
  }

  /** The command is parsed from JSON, so that the game gets exactly the data that a replay will. */
  #validated(json: string): Command {
    const validate = this.#validate;
    if (validate && isSchema(validate)) {
      const run = (text: string): string => JSON.stringify(parseWith(validate, JSON.parse(text)));
      const output = run(json);
      // The output is what gets recorded, and a replay passes it through the schema again.
      if (run(output) !== output)
        throw new Error("The world's validate must leave its own output unchanged.");
      return JSON.parse(output);
    }
    if (validate ? validate(JSON.parse(json)) !== false : this.#takesAnyData) return JSON.parse(json);
    throw new Error(`The world${validate ? "'s validate refuses it" : " has no validate for data"}.`);
  }

  #queue([seat, command]: Input<Command>): void {
    this.#of(seat).push(command);
    this.#any = true;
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
