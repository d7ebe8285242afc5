/**
 * What the deck shows of fighters, threats and goals. A cell is two characters wide. No tile uses these characters,
 * except that a light has fire's, and a loaded cannon a shot's. Capital letters are foes.
 */
export const SIGNS = {
  you: "@",
  ally: "&",
  lastSeen: "? ",
  fallen: "_ ",
  // These follow a fighter's letter.
  blade: "/",
  gun: "=",
  unarmed: "_",
  attacking: "!",
  parrying: "|",
  offBalance: "*",
  // Threats. The first of a pair turns into the second as the attack is about to land.
  blow: ["::", "xx"],
  shot: ["--", "=="],
  blast: "%%",
  embers: "^.",
  fire: "^^",
  smoke: "''",
  rum: "+ ",
  weapon: "/ ",
  goal: "$",
  pointers: [" >", "< "],
} as const;
