import { createHash } from "node:crypto";

/** Names used by the engine or by the bundled games' saves, and names that Windows reserves. */
const TAKEN = /^(keelson|crypt|pirate-duel|vampires|con|prn|aux|nul|com\d|lpt\d)$/;
const MAX_LENGTH = 50;

/**
 * The name of a game's package and of its rules: lower-case letters, digits and hyphens.
 * @param {string} title
 */
export function nameFor(title) {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const name = (plain.match(/[a-z\d]+/g) ?? []).join("-");
  const lost = /[\p{L}\p{N}\p{So}]/u.test(plain.replace(/[a-z\d]/g, ""));
  if (name && !lost && name.length <= MAX_LENGTH && !TAKEN.test(name)) return name;
  // Saves are stored by name, so add a hash to keep different titles from sharing one.
  const hash = createHash("sha256").update(title.normalize()).digest("hex").slice(0, 6);
  return `${name.slice(0, MAX_LENGTH).replace(/-$/, "") || "game"}-${hash}`;
}
