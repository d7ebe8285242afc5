// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control sequences are this file's subject

import { keyOf } from "../../../input/keys.ts";
import { decode, type TerminalInput } from "./sequences.ts";

const ESC = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** The rest of a longer paste is dropped. */
const MOST_PASTED = 4096;
/** Longer than any sequence that a terminal sends on its own. */
const LONGEST = 1024;

const either = (...forms: readonly RegExp[]): string => `(?:${forms.map(({ source }) => source).join("|")})`;
/** How a terminal's reply begins. Anything else after ESC ] is Alt-] and then other keys. */
const REPLY = either(/\]\d+;/, /P[\d;]*[>!$+=][|a-z]/, /_G/);
/** After ESC: an old mouse report, a console F-key, a shifted key of rxvt's, CSI, SS3. */
const FUNCTION = either(
  /\[M[^\x03\x1b]{3}/,
  /\[\[[A-E]/,
  /\[\d+\$/,
  /\[(?![M[])[0-?]*[ -/]*[@-~]/,
  /O[\d;]*[@-~]/,
);
const FUNCTION_START = either(/\[M[^\x03\x1b]{0,2}/, /\[\[/, /\[[0-?]*/, /\[\?[0-?]*[ -/]+/, /O[\d;]*/);

/** A whole sequence, or Alt with a key. */
const WHOLE = new RegExp(
  `^\x1b(?:\x1b?${FUNCTION}|${REPLY}[^\x03\x07\x1b]*(?:\x07|\x1b\\\\)|\\[[0-?]*|[^\x03\x1b])`,
  "u",
);
const KEY_SEQUENCE = new RegExp(`^\x1b${FUNCTION}`, "u");
/** The start of a sequence whose rest has not yet arrived. */
const UNFINISHED = new RegExp(
  `^\x1b(?:\x1b?${FUNCTION_START}?|\\]\\d*|P[\\d;]*[>!$+=]?|_|${REPLY}[^\x03\x07\x1b]*\x1b?)$`,
  "u",
);
/** An unfinished sequence that could also be a key: Escape, or Alt with [ or ]. */
const AMBIGUOUS = /^\x1b(?:\x1b?[[O]?|[\]P_]\d*)$/;

/** The two bytes of Alt with a key arrive within this time. Two separate presses do not. */
const CHORD_MS = 25;
/** How long Escape waits to see whether it began an arrow that the network has split. */
const SPLIT_MS = 150;
/** The rest of an arrow that arrives within this time is still read as an arrow, not as letters. */
const LATE_MS = 450;
const UNFINISHED_MS = 1000;
/** A paste can stall on a bad link, and its rest must not become keys. */
const PASTE_MS = 10_000;

/** Whether `text`, after a gap, is more likely the rest of the sequence that `start` began than a key of its own. */
function continues(start: string, text: string): boolean {
  if (start.endsWith(ESC)) return /^\[|^O./.test(text);
  return start.endsWith("[") ? /^[A-Z\d<?[]/.test(text) : start.endsWith("O") && /^[A-HMP-S]/.test(text);
}

/** Cuts a terminal's input into keys, sequences and pasted text, however its reads are split. */
export class Decoder {
  readonly #emit: (input: TerminalInput) => void;
  #pending = "";
  #pendingSince = 0;
  /** An unfinished sequence that has just timed out, kept in case its end arrives late. */
  #abandoned = "";
  #pasted: string | undefined;
  #keyUp = false;
  #timeout: NodeJS.Timeout | undefined;

  constructor(emit: (input: TerminalInput) => void) {
    this.#emit = emit;
  }

  write(text: string): void {
    clearTimeout(this.#timeout);
    const waited = performance.now() - this.#pendingSince;
    // A held Escape can repeat faster than a chord.
    const apart = waited > (text === ESC ? 0 : CHORD_MS);
    if (apart && this.#ambiguous() && !continues(this.#pending, text)) this.#flush();
    // Ctrl-C ends a paste whose end marker was lost.
    if (apart && this.#pasted !== undefined && text === "\x03") this.#flush();
    const late = this.#abandoned === ESC ? UNFINISHED_MS : LATE_MS;
    if (waited < late && continues(this.#abandoned, text) && KEY_SEQUENCE.test(this.#abandoned + text))
      this.#pending = this.#abandoned;
    this.#abandoned = "";
    this.#pending += text.replaceAll("\r\n", "\r");
    this.#pendingSince = performance.now();
    while (this.#pending && (this.#pasted === undefined ? this.#readToken() : this.#readPaste()));
    if (!this.#pending && this.#pasted === undefined) return;
    this.#timeout = setTimeout(
      () => {
        this.#abandoned = this.#ambiguous() ? this.#pending : "";
        this.#flush();
      },
      this.#ambiguous() ? SPLIT_MS : this.#pasted === undefined ? UNFINISHED_MS : PASTE_MS,
    ).unref();
  }

  #ambiguous(): boolean {
    return this.#pasted === undefined && AMBIGUOUS.test(this.#pending);
  }

  /** Returns false if more input is needed. */
  #readToken(): boolean {
    const rest = this.#pending;
    if (rest.length < LONGEST && UNFINISHED.test(rest)) return false;
    const token = WHOLE.exec(rest)?.[0] ?? String.fromCodePoint(rest.codePointAt(0) ?? 0);
    this.#pending = rest.slice(token.length);
    if (token === PASTE_START) this.#pasted = "";
    else this.#decode(token);
    return true;
  }

  #readPaste(): boolean {
    const end = this.#pending.indexOf(PASTE_END);
    // The last few characters may be the start of the end marker.
    const taken = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
    this.#pasted = (this.#pasted + this.#pending.slice(0, taken)).slice(0, MOST_PASTED);
    this.#pending = this.#pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    if (end >= 0) this.#endPaste("");
    return end >= 0;
  }

  #endPaste(last: string): void {
    const text = this.#pasted + last;
    this.#pasted = undefined;
    this.#emit({ kind: "paste", text });
  }

  /** Treats the pending text as complete. */
  #flush(): void {
    const rest = this.#pending;
    this.#pending = "";
    if (this.#pasted !== undefined) this.#endPaste(rest);
    else if (/^\x1b+$/.test(rest))
      for (const _ of rest)
        this.#emit({ kind: "press", key: keyOf("escape"), late: performance.now() - this.#pendingSince });
    else for (const digit of /^\x1b[\]P](\d*)$/.exec(rest)?.[1] ?? "") this.#decode(digit);
  }

  #decode(token: string): void {
    const input = decode(token, this.#keyUp);
    this.#keyUp ||= input?.kind === "key-up";
    if (input) this.#emit(input);
  }
}
