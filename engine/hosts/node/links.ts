import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";

/**
 * Says why `path` is missing, if that is because it or a directory above it is a link to nothing.
 * The data may well be on a disk that is not mounted, so this is never taken for "none yet".
 */
export function brokenLink(path: string): string | undefined {
  const whole = resolve(path);
  for (let at = whole; !existsSync(at) && at !== dirname(at); at = dirname(at)) {
    if (lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink())
      return `${at === whole ? "it" : at} is a link to ${readlinkSync(at)}, which is missing. Mend or remove the link`;
  }
  return undefined;
}
