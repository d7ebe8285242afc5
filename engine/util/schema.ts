// Checking data that comes from outside: a file, a link or another machine.

import { quotable } from "./errors.ts";

type PathKey = PropertyKey | { readonly key: PropertyKey };
type Issue = { readonly message: string; readonly path?: readonly PathKey[] | undefined };
type Result<T> = { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A schema from any library that follows Standard Schema, such as Valibot, Zod or ArkType. */
export interface StandardSchema<T> {
  readonly "~standard": { readonly validate: (data: unknown) => Result<T> | Promise<Result<T>> };
}

/** A Standard Schema, or a function that returns the checked value and throws for bad data. */
// Taken from a method, so that the function may declare its parameter as the type that it expects.
export type Parser<T, Extra extends unknown[] = []> =
  StandardSchema<T> | { parse(data: unknown, ...extra: Extra): T }["parse"];

/** Some libraries' schemas are functions too, so `typeof` cannot tell. */
export function isSchema<T>(
  parser: StandardSchema<T> | ((...args: never) => T),
): parser is StandardSchema<T> {
  return "~standard" in parser;
}

/** Returns what `schema` makes of `data`, or throws its first complaint as one line that names the field. */
export function parseWith<T>(schema: StandardSchema<T>, data: unknown): T {
  const result = schema["~standard"].validate(data);
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new TypeError("The schema is asynchronous: give one that answers at once.");
  }
  if (!result.issues) return result.value;
  const { path = [], message = "invalid" } = result.issues[0] ?? {};
  const field = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
  throw new Error(quotable(field ? `${field}: ${message}` : message));
}
