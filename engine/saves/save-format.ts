import { messageOf, quotable } from "../util/errors.ts";
import { jsonExcess, parseJson } from "../util/json.ts";
import { MIB } from "../util/limits.ts";
import { isSchema, type Parser, parseWith } from "../util/schema.ts";
import { SaveError } from "./save-error.ts";

export const MOST_SAVE_BYTES = 16 * MIB;

/** How one kind of saved data is stored: as JSON with a `version` field. */
export interface SaveFormat<T extends object> {
  /** Its name in the host's storage, such as "settings.json". */
  readonly name: string;
  /** What a warning calls it, such as "the settings". The default is its name. */
  readonly label?: string;
  /** The version that this release writes. */
  readonly version: number;
  /**
   * Checks data of this version or an older one, and brings it up to date. Give a Standard Schema, or a
   * function that throws for bad data. Only a function is told the version.
   */
  readonly parse: Parser<T, [version: number]>;
  /** @internal Whether a later release wrote `data`, though it has this `version`. */
  isNewer?(data: unknown): boolean;
}

/** A schema describes the game's own data, so it is not given the fields that the engine has `added`. */
export function runParser<T extends object>(
  format: Pick<SaveFormat<T>, "parse">,
  data: unknown,
  version: number,
  added = ["version", "holder"],
): T {
  if (!isSchema(format.parse)) return format.parse(data, version);
  const fields = Object.entries(data as object).filter(([name]) => !added.includes(name));
  return parseWith(format.parse, Object.fromEntries(fields));
}

/** Adds the current version to `data`, replacing an old one that a migration may have copied. */
export function stamp({ version }: SaveFormat<object>, data: object): object {
  return Object.assign({ version }, data, { version });
}

/** Throws if the text would be too large to read back. */
export function encode(format: SaveFormat<object>, data: object): string {
  const text = `${JSON.stringify(stamp(format, data), null, 2)}\n`;
  const large = new TextEncoder().encode(text).length > MOST_SAVE_BYTES;
  const excess = large ? `would be over the limit of ${MOST_SAVE_BYTES / MIB} MiB` : jsonExcess([text]);
  if (!excess) return text;
  const reason = `it ${excess}`;
  throw new SaveError(`Cannot save ${format.name}: ${reason}.`, { reason });
}

/** `place` says where the text is from, for errors. */
export function parseSave(text: string, place: string): unknown {
  try {
    return parseJson(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damaged(place, error instanceof RangeError ? error.message : "not JSON");
  }
}

export function decode<T extends object>(format: SaveFormat<T>, json: unknown, place: string): T {
  const version = fieldOf(json, "version");
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw damaged(place, "no version");
  if (version > format.version || format.isNewer?.(json))
    throw new SaveError(
      `${place} is from a newer version of the game. It is left as it is: update the game to use it.`,
      { reason: "a newer version of the game wrote it. Update this one" },
    );
  try {
    return runParser(format, json, version);
  } catch (error) {
    throw damaged(place, quotable(messageOf(error)));
  }
}

export function fieldOf(json: unknown, name: string): unknown {
  return typeof json === "object" && json !== null ? Reflect.get(json, name) : undefined;
}

/** The first name for a damaged save that is not `taken`. */
export function asideName(name: string, taken: (name: string) => boolean): string {
  let aside = `${name}.damaged`;
  for (let copy = 2; taken(aside); copy++) aside = `${name}.damaged-${copy}`;
  return aside;
}

function damaged(place: string, cause: string): SaveError {
  return new SaveError(`${place} is damaged (${cause}). It is left as it is: mend it or move it away.`, {
    reason: "the old save is damaged. Mend it or set it aside",
    damaged: true,
    cause,
  });
}
