// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control sequences are this file's subject

import { type Key, keyOf } from "../../../input/keys.ts";
import type { PointerReport } from "../../../input/pointer.ts";

/** What a terminal can send. A pointer's cell is the terminal's, counted from 0. A key can be `late` by so many ms. */
export type TerminalInput =
  | { readonly kind: "press" | "release"; readonly key: Key; readonly late?: number }
  | { readonly kind: "pointer"; readonly report: PointerReport }
  | { readonly kind: "paste"; readonly text: string }
  /** "key-up" is a terminal saying that it will report releases. "unknown" is a key with no name. */
  | { readonly kind: "interrupt" | "suspend" | "redraw" | "blur" | "key-up" | "unknown" };

const UNKNOWN: TerminalInput = { kind: "unknown" };
const WITH_CTRL: Readonly<Record<string, TerminalInput>> = {
  c: { kind: "interrupt" },
  z: { kind: "suspend" },
  l: { kind: "redraw" },
};

const CONTROLS: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  127: "backspace",
};
/** G is the keypad's 5 on the Linux console and in PuTTY. */
const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "clear",
  G: "clear",
  H: "home",
  F: "end",
};
const BY_NUMBER: Readonly<Record<number, string>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  57427: "clear",
};

// The kitty protocol numbers the keys that type nothing, from Unicode's private area.
const FIRST_PRIVATE = 0xe000;
const LAST_PRIVATE = 0xf8ff;
const FIRST_KEYPAD = 57399;
const KEYPAD = [
  ..."0123456789./*-+",
  "enter",
  "=",
  ",",
  ..."left right up down pageup pagedown home end".split(" "),
  undefined,
  "delete",
  "clear",
];
/** Both Shifts and AltGr. They count as a key only on release, since they may be modifying a character. */
const SHIFTS = [57441, 57447, 57453];
const SHIFT = 1;
const CTRL = 4;
/** The modifiers that make a key a shortcut: all but Shift, Caps Lock and Num Lock. */
const SHORTCUT = 0b111110;
const EVENTS_FLAG = 2;

/** Most terminals send letters and no key positions, so `ALPHABETS` maps other layouts onto these US keys. */
const US_KEYS = "qwertyuiopasdfghjklzxcvbnm,.";
const ALPHABETS = [
  "йцукенгшщзфывапролдячсмитьбю",
  "йцукенгшщзфівапролдячсмитьбю",
  " ςερτυθιοπασδφγηξκλζχψωβνμ",
  "  קראטוןםפשדגכעיחלךזסבהנמצתץ",
];

/** What one character or whole sequence means. With `keyUp`, keys have ids, since they will be released. */
export function decode(token: string, keyUp: boolean): TerminalInput | undefined {
  const code = token.codePointAt(0) ?? 0;
  if (token[0] !== "\x1b" || token.length === 1) {
    if (code in CONTROLS) return press(keyOf(CONTROLS[code]));
    return /\p{Cc}/u.test(token)
      ? (WITH_CTRL[String.fromCharCode(code + 0x60)] ?? UNKNOWN)
      : press(typed(token));
  }
  // Alt with a sequence, as rxvt and macOS send it.
  if (token[1] === "\x1b") return decode(token.slice(1), keyUp);
  if (token === "\x1b[O") return { kind: "blur" };
  if (token === "\x1bOM") return press(keyOf("enter"));
  // The keypad in application mode sends p to y for 0 to 9.
  if (/^\x1bO[p-y]$/.test(token)) return press(keyOf(String(token.charCodeAt(2) - "p".charCodeAt(0))));
  // rxvt sends Shift with an arrow as a small letter, and with a numbered key as $.
  if (/^\x1b\[[a-d]$/.test(token)) return decode(`\x1b[1;2${token[2].toUpperCase()}`, keyUp);
  if (/^\x1b\[\d+\$$/.test(token)) return decode(`${token.slice(0, -1)};2~`, keyUp);
  if (/^\x1b\[\?\d+u$/.test(token))
    return Number(token.slice(3, -1)) & EVENTS_FLAG ? { kind: "key-up" } : undefined;
  if (/^\x1b\[[<M]/.test(token)) return mouse(token);
  // Replies, and the window gaining the focus.
  if (/^\x1b(?:[\]P_].|\[[?>=]|\[I$|\[[\d;]+[Rnt]$)/s.test(token)) return undefined;
  const [, parameters, final] = /^\x1b[[O]([\d:;]*)([A-Z~u])$/.exec(token) ?? [];
  return final ? functionKey(parameters, final, keyUp) : UNKNOWN;
}

function press(key: Key): TerminalInput {
  return { kind: "press", key };
}

function typed(text: string): Key {
  const key = keyOf(text);
  const row = key.name > "~" ? ALPHABETS.find((row) => row.includes(key.name)) : undefined;
  return row ? { ...key, place: US_KEYS[row.indexOf(key.name)] } : key;
}

/** `CSI code:shifted:place ; modifiers:event ; text final`, where all but the final may be left out. */
function functionKey(parameters: string, final: string, keyUp: boolean): TerminalInput | undefined {
  const [[code, shifted, place], [held = 1, event = 1] = [], text = []] = parameters
    .split(";")
    .map((field) => field.split(":").map((part) => (part === "" ? undefined : Number(part))));
  const modifiers = held - 1;
  const shift = (modifiers & SHIFT) !== 0;
  const typing = text.map(characterOf).join("");
  // An input method's text comes with no key.
  if (final === "u" && !code) return { kind: "paste", text: typing };
  const number = code ?? 1;
  const named =
    final === "u"
      ? namedByKitty(number)
      : final === "~"
        ? BY_NUMBER[number]
        : number <= 2
          ? BY_LETTER[final]
          : undefined;
  const character = final === "u" ? typing || characterOf((shift && shifted) || code) : "";
  const spot = final === "u" ? characterOf(place ?? code) : "";
  if (modifiers & CTRL && event === 1) {
    const letter = characterOf(code);
    const signal = WITH_CTRL[letter > "~" ? spot : letter];
    if (signal) return signal;
  }
  if (!named && !character) return event === (SHIFTS.includes(number) ? 3 : 1) ? UNKNOWN : undefined;
  const key = { ...keyOf(named ?? character), shift, id: keyUp ? `${final}${place ?? number}` : undefined };
  if (event === 3) return { kind: "release", key };
  // Arrows work with any modifier, but Alt with a letter is a shortcut of the terminal or the desktop.
  if (final === "u" && modifiers & SHORTCUT && !typing) return event === 1 ? UNKNOWN : undefined;
  return press({ ...key, repeat: event === 2, place: !named && /^[!-~]$/.test(spot) ? spot : undefined });
}

function namedByKitty(code: number): string | undefined {
  return CONTROLS[code] ?? KEYPAD[code - FIRST_KEYPAD];
}

function characterOf(code = 0): string {
  const printable = code >= 0x20 && code <= 0x10ffff && (code < FIRST_PRIVATE || code > LAST_PRIVATE);
  return printable ? String.fromCodePoint(code) : "";
}

/** `CSI < button ; column ; row M`, with `m` for a release; or the older `CSI M` and three bytes. */
function mouse(token: string): TerminalInput | undefined {
  const old = token[2] === "M";
  const numbers = old
    ? [...token.slice(3)].map((byte) => byte.charCodeAt(0) - 32)
    : token.slice(3, -1).split(";").map(Number);
  const [bits, column, row] = numbers;
  if (numbers.length !== 3 || !numbers.every(Number.isInteger) || bits >= 128) return undefined;
  const at = { x: column - 1, y: row - 1 };
  const report = (report: PointerReport): TerminalInput => ({ kind: "pointer", report });
  if (bits & 64) return bits & 2 ? undefined : report({ ...at, type: "wheel", by: bits & 1 ? 1 : -1 });
  if (bits & 32) return report({ ...at, type: "move" });
  // The older form does not say which button came up.
  const button = (["left", "middle", "right", "left"] as const)[bits & 3];
  return report({ ...at, button, type: (old ? (bits & 3) === 3 : token.endsWith("m")) ? "up" : "down" });
}
