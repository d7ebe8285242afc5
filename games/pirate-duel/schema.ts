import { clip } from "keelson";
import * as v from "valibot";

/** A string with a generous limit, so that a name typed into a save by hand still loads. */
export const shortText: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((text) => text.length <= 1000, "over 1000 characters"),
);

/** Makes `schema` stop at the first problem and describe it in a few words, however large the data is. */
export function failFast<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> {
  return v.config(schema, {
    abortEarly: true,
    message: ({ input, received }) => (input === undefined ? "missing" : `cannot be ${clip(received, 60)}`),
  });
}
