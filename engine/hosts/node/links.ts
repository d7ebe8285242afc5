import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";

/**
 * Returns a message if `path` or a directory above it is a broken link. The data may be on a disk that is not
 * mounted, so callers must not treat that as a file that does not exist yet.
 */
export function brokenLink(path: string): string | undefined {
  const whole = resolve(path);
  for (let at = whole; !existsSync(at) && at !== dirname(at); at = dirname(at)) {
    if (lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink())
      return `${at === whole ? "it" : at} is a link to ${readlinkSync(at)}, which is missing. Mend or remove the link`;
  }
  return undefined;
}
