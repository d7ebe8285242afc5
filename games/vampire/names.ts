// A name is also a file name, so it must be one that Linux, macOS and Windows all treat alike.

export class BadName extends Error {}

const MAX_LETTERS = 64;
const MAX_BYTES = 255;

const NAME_RULES: readonly (readonly [RegExp, string])[] = [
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

/** Letters and symbols that are drawn as blank space. */
const FILLER = /[\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/u;
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Mn}\p{Me}]+$/u;

/** The players who exist already. */
export interface Players {
  /** Whether a player has exactly this name. It may return false when unsure, and must not list them all. */
  has(name: string): boolean;
  /** Every stored name, including invalid ones. */
  list(): readonly string[];
}

/** Why `name` is invalid, or undefined if it is valid. */
export function nameProblem(name: string): string | undefined {
  if ([...name.normalize("NFC")].length > MAX_LETTERS) return `it is over ${MAX_LETTERS} letters`;
  const bytes = byteLength(fileName(name));
  if (bytes > MAX_BYTES) return `it takes ${bytes} bytes, and a file's name can have ${MAX_BYTES}`;
  return NAME_RULES.find(([pattern]) => pattern.test(name))?.[1];
}

/** Resolves two typed names to stored or new player names. Throws `BadName` if it cannot. */
export function resolvePair(typed: readonly string[], players: Players): string[] {
  let listed: readonly string[] | undefined;
  const resolve = (name: string, newcomers: readonly string[]): string => {
    refuse(name, nameProblem(name));
    if (players.has(name)) return name;
    listed ??= players.list();
    const known = match(name, [...new Set([...listed, ...newcomers])]);
    // Only new names are checked for this, so that an existing player keeps their points.
    if (known === undefined && (FILLER.test(name) || INVISIBLE.test(name)))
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
    const matches = names.filter((other) => spelling(other) === wanted && !nameProblem(other));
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

/** The name as typed, or in NFC if it is too long. Decomposed Korean takes up to three times the bytes. */
function fileName(name: string): string {
  return byteLength(name) > MAX_BYTES ? name.normalize("NFC") : name;
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Converts to upper case first, so that letters with two lower-case forms, like the Greek sigma, match too. */
function foldCase(text: string): string {
  return text.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
}
