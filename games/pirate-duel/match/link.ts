// The link that invites a friend: http://HOST:PORT/#CODE. A browser never sends what follows the #.

import { clip } from "keelson";
import { BadChoice } from "../duel/choices.ts";

/** Thirty-two, with none that is easily taken for another. */
const LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";
/** Eighty bits. */
const SECRET_LETTERS = 16;
export const MOST_LINK = 500;

export interface Invitation {
  /** The WebSocket's. */
  readonly url: string;
  readonly code: string;
  /** The host and port, for messages. */
  readonly place: string;
}

export function secret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_LETTERS));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}

/** It takes as long wherever they differ, so that timing gives nothing away. */
export function sameSecret(given: string, known: string): boolean {
  let difference = given.length ^ known.length;
  for (let at = 0; at < known.length; at++) difference |= given.charCodeAt(at) ^ known.charCodeAt(at);
  return difference === 0;
}

export function linkTo(address: string, port: number, code: string): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/#${code}`;
}

/** Reads a link as people pass it on: perhaps among other words, in quotes, with no `http://`, or with a full stop after it. */
export function readLink(text: string): Invitation {
  const refusal = (fault: string): BadChoice =>
    new BadChoice(`"${clip(text, 60)}" ${fault}. A link looks like http://192.168.1.5:8018/#CODE.`);
  if (text.length > MOST_LINK) throw refusal("is too long for a link");
  const word = text.split(/\s+/).find((word) => word.includes("#")) ?? text.trim();
  const bare = word.replace(/^[^\w[]+/, "");
  const url = urlOf(/^[a-z]+:\/\//i.test(bare) ? bare : `http://${bare}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw refusal("is not a link to a match");
  const code = /^#(\w+)/.exec(url.hash)?.[1].toLowerCase();
  if (!code) throw refusal("has no code after a #");
  const path = url.pathname.replace(/index\.html$/, "");
  return { url: `${url.protocol.replace("http", "ws")}//${url.host}${path}`, code, place: url.host };
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
