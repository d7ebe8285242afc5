import { createHash } from "node:crypto";

/** The engine, the folders of the bundled games' saves, and what Windows allows no folder to be called. */
const TAKEN = /^(keelson|crypt|pirate-duel|vampires|con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST = 50;

/**
 * The name of a game's package and of its rules: lower-case letters, digits and hyphens.
 * @param {string} title
 */
export function nameFor(title) {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const name = (plain.match(/[a-z\d]+/g) ?? []).join("-");
  const lost = /[\p{L}\p{N}\p{So}]/u.test(plain.replace(/[a-z\d]/g, ""));
  if (name && !lost && name.length <= LONGEST && !TAKEN.test(name)) return name;
  // Saves are kept by name, so two titles must not come down to the same remains.
  const mark = createHash("sha256").update(title.normalize()).digest("hex").slice(0, 6);
  return `${name.slice(0, LONGEST).replace(/-$/, "") || "game"}-${mark}`;
}
