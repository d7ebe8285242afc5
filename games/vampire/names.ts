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

/** What shows as nothing, though it counts as a letter or a sign. */
const FILLER = /[\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/u;
const UNSEEN = /^[\p{Default_Ignorable_Code_Point}\p{Mn}\p{Me}]+$/u;

/** The players who exist already. */
export interface Players {
  /** Whether one is spelt just so. It may say no when unsure, and must be quick however many there are. */
  has(name: string): boolean;
  /** Every name, among which may be some that no player could have. */
  list(): readonly string[];
}

/** Why `name` cannot be a player's, if it cannot. */
export function faultIn(name: string): string | undefined {
  if ([...name.normalize("NFC")].length > MOST_LETTERS) return `it is over ${MOST_LETTERS} letters`;
  const bytes = byteLength(fileName(name));
  if (bytes > MOST_BYTES) return `it takes ${bytes} bytes, and a file's name can have ${MOST_BYTES}`;
  return FAULTS.find(([pattern]) => pattern.test(name))?.[1];
}

/** The players that two typed names mean. */
export function resolvePair(typed: readonly string[], players: Players): string[] {
  let listed: readonly string[] | undefined;
  const resolve = (name: string, newcomers: readonly string[]): string => {
    refuse(name, faultIn(name));
    if (players.has(name)) return name;
    listed ??= players.list();
    const known = match(name, [...new Set([...listed, ...newcomers])]);
    // Only a new player is held to this, since an old one has points to keep.
    if (known === undefined && (FILLER.test(name) || UNSEEN.test(name)))
      refuse(name, "it has an invisible character");
    return known ?? fileName(name);
  };
  const first = resolve(typed[0], []);
  const second = resolve(typed[1], [first]);
  if (first === second) throw new BadName(`${first} cannot fight ${first}. Name two different players.`);
  return [first, second];
}

function match(name: string, names: readonly string[]): string | undefined {
  for (const spelling of [(text: string) => text, (text: string) => text.normalize("NFC"), foldCase]) {
    const wanted = spelling(name);
    const matches = names.filter((other) => spelling(other) === wanted && !faultIn(other));
    if (matches.length > 1)
      throw new BadName(`${name} could be ${matches.join(" or ")}. Type one of them exactly.`);
    if (matches.length === 1) return matches[0];
  }
  return undefined;
}

function refuse(name: string, fault: string | undefined): void {
  if (fault)
    throw new BadName(
      `${JSON.stringify(name.slice(0, 70))} cannot be a name: ${fault}. Choose a short, single word.`,
    );
}

/** As typed, or composed if only that fits: a Korean syllable takes up to three times the bytes in parts. */
function fileName(name: string): string {
  return byteLength(name) > MOST_BYTES ? name.normalize("NFC") : name;
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Through upper case, so that letters with two small forms, like the Greek sigma, match too. */
function foldCase(text: string): string {
  return text.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
}
