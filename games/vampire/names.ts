// A name is also a file name, so it must be one that Linux, macOS and Windows all treat alike.

export class BadName extends Error {}

const MOST_LETTERS = 64;
const MOST_BYTES = 255;

const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^$/, "it is empty"],
  [/\s/, "it has a space"],
  // The two joiners are part of the spelling in Persian and in Indian scripts.
  [
    /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffd]|^[\u200c\u200d]/u,
    "it has a control or invisible character",
  ],
  [/[/\\]/, "it is a path"],
  [/^\./, "it starts with a dot, like a hidden file"],
  [/[<>:"|?*]|\.$/, 'Windows allows none of <>:"|?* and no final dot'],
  [/^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(\.|$)/i, "Windows reserves it"],
  [/^(thumbs\.db|desktop\.ini|#.*#)$|~$/i, "other programs leave files of that name"],
];

/** Why `name` cannot be a player's, if it cannot. */
export function faultIn(name: string): string | undefined {
  const long =
    [...name.normalize("NFC")].length > MOST_LETTERS ||
    new TextEncoder().encode(name.normalize("NFD")).length > MOST_BYTES;
  return long
    ? `it is over ${MOST_LETTERS} letters or ${MOST_BYTES} bytes`
    : FAULTS.find(([pattern]) => pattern.test(name))?.[1];
}

/** The players that two typed names mean, given the existing ones. */
export function resolvePair(typed: readonly string[], players: readonly string[]): string[] {
  const first = resolve(typed[0], players);
  const second = resolve(typed[1], players.includes(first) ? players : [...players, first]);
  if (first === second) throw new BadName(`${first} cannot fight ${first}. Name two different players.`);
  return [first, second];
}

function resolve(name: string, players: readonly string[]): string {
  const fault = faultIn(name);
  if (fault)
    throw new BadName(
      `${JSON.stringify(name.slice(0, 70))} cannot be a name: ${fault}. Choose a short, single word.`,
    );
  for (const spelling of [(text: string) => text, (text: string) => text.normalize("NFC"), foldCase]) {
    const matches = players.filter((player) => spelling(player) === spelling(name));
    if (matches.length > 1)
      throw new BadName(`${name} could be ${matches.join(" or ")}. Type one of them exactly.`);
    if (matches.length === 1) return matches[0];
  }
  return name;
}

/** Through upper case, so that letters with two small forms, like the Greek sigma, match too. */
function foldCase(text: string): string {
  return text.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
}
