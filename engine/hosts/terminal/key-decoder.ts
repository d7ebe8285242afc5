// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control sequences are this file's subject

import { type Key, keyOf } from "../../app/input/keys.ts";

/** What a terminal can send besides keys. */
export type Signal = "interrupt" | "suspend" | "redraw" | "blur";

const CONTROLS: Readonly<Record<string, Key | Signal>> = {
  "\x03": "interrupt",
  "\x1a": "suspend",
  "\x0c": "redraw",
  "\r": keyOf("enter"),
  "\n": keyOf("enter"),
  "\t": keyOf("tab"),
  "\b": keyOf("backspace"),
  "\x7f": keyOf("backspace"),
};

const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "clear",
  H: "home",
  F: "end",
};
const BY_NUMBER: Readonly<Record<string, string>> = {
  1: "home",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

/** A whole sequence: a mouse report, a console F-key, CSI, SS3, a terminal's reply, or Alt with a key. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x03]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O\d*[@-~]|[\]P_][^\x03\x07\x1b]*(?:\x07|\x1b\\)|[^[O\]P_\x00-\x1f])/u;
/** The start of one, with the rest still to come. */
const UNFINISHED = /^\x1b(?:\[M[^\x03]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_][^\x03\x07\x1b]*\x1b?)?$/u;
const BROKEN = /^\x1b(?:\[[0-?]*|[O\]P_])/;

/** Long enough for the rest of a split sequence, short enough for Escape to feel instant. */
const LONE_ESCAPE_MS = 50;
const UNFINISHED_MS = 500;

/** Turns a terminal's input into keys. What it does not know, it drops. */
export class KeyDecoder {
  readonly #emit: (input: Key | Signal) => void;
  #pending = "";
  #timeout: NodeJS.Timeout | undefined;

  constructor(emit: (input: Key | Signal) => void) {
    this.#emit = emit;
  }

  write(text: string): void {
    clearTimeout(this.#timeout);
    this.#pending += text.replaceAll("\r\n", "\r");
    while (this.#pending && !UNFINISHED.test(this.#pending)) {
      const rest = this.#pending;
      const token =
        SEQUENCE.exec(rest)?.[0] ?? BROKEN.exec(rest)?.[0] ?? String.fromCodePoint(rest.codePointAt(0) ?? 0);
      this.#pending = rest.slice(token.length);
      const input = decode(token);
      if (input) this.#emit(input);
    }
    if (!this.#pending) return;
    const lone = this.#pending === "\x1b";
    this.#timeout = setTimeout(
      () => {
        this.#pending = "";
        if (lone) this.#emit(keyOf("escape"));
      },
      lone ? LONE_ESCAPE_MS : UNFINISHED_MS,
    ).unref();
  }
}

function decode(token: string): Key | Signal | undefined {
  if (token === "\x1b") return keyOf("escape");
  if (token[0] !== "\x1b") return /\p{Cc}/u.test(token) ? CONTROLS[token] : keyOf(token);
  if (token === "\x1b[O") return "blur";
  if (token === "\x1bOM") return keyOf("enter");
  // The keypad in application mode sends p to y for 0 to 9.
  if (/^\x1bO[p-y]$/.test(token)) return keyOf(String(token.charCodeAt(2) - "p".charCodeAt(0)));
  // rxvt sends Shift with an arrow as a small letter.
  if (/^\x1b\[[a-d]$/.test(token)) return { ...keyOf(BY_LETTER[token[2].toUpperCase()]), shift: true };
  const [, number = "", modifiers, final = ""] = /^\x1b[[O](\d*)(?:;(\d+))?([A-H~])$/.exec(token) ?? [];
  const name =
    final === "~" ? BY_NUMBER[number] : number === "" || number === "1" ? BY_LETTER[final] : undefined;
  return name ? { ...keyOf(name), shift: modifiers === "2" } : undefined;
}
