// The link that invites a friend: http://HOST:PORT/#CODE. A browser never sends what follows the #.

import { clip } from "keelson";
import { BadChoice } from "../duel/choices.ts";

/** 32 characters, omitting those that are easily confused. */
const LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";
/** Gives 80 bits. */
const SECRET_LETTERS = 16;
export const MOST_LINK = 500;

export interface Invitation {
  /** The address of the WebSocket. */
  readonly url: string;
  readonly code: string;
  /** The host and port, for messages. */
  readonly address: string;
}

export function secret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_LETTERS));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}

/** Compares in constant time, so that timing does not reveal the secret. */
export function sameSecret(given: string, known: string): boolean {
  let difference = given.length ^ known.length;
  for (let at = 0; at < known.length; at++) difference |= given.charCodeAt(at) ^ known.charCodeAt(at);
  return difference === 0;
}

export function linkTo(address: string, port: number, code: string): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/#${code}`;
}

/** Parses a pasted link. It may be among other words, in quotes, without `http://`, or end in a full stop. */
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
  return { url: `${url.protocol.replace("http", "ws")}//${url.host}${path}`, code, address: url.host };
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
