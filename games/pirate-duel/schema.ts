// What the schemas of set-ups, saves and messages share.

import { clip } from "keelson";
import * as v from "valibot";

/** Far more than the game ever saves, which leaves room for a name typed into a file. */
export const shortText: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((text) => text.length <= 1000, "over 1000 characters"),
);

/** Like `v.parse`, with a one-line error that names the field. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause =
    issue.type === "check"
      ? issue.message
      : issue.input === undefined
        ? "missing"
        : `cannot be ${issue.received}`;
  throw new Error(clip(`${v.getDotPath(issue) ?? "data"}: ${cause}`, 100));
}
