// Apart from the rest, since the package's types must not lead to valibot, which a game does not have.

/** What came of running a recording again. `message` says it in a sentence. */
export type Verdict =
  /** "other-rules" is any recording that can be watched but not run again. Nothing is wrong with it. */
  | { readonly result: "verified" | "other-rules"; readonly message: string }
  | { readonly result: "differs" | "throws"; readonly message: string; readonly tick: number };
