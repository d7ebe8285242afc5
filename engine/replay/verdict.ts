// This type has its own file so that the published declarations do not import Valibot.

/** The result of replaying a recording. `message` says it in a sentence. */
export type Verdict =
  /** "other-rules" means that the recording is valid and can be watched, but cannot be replayed. */
  | { readonly result: "verified" | "other-rules"; readonly message: string }
  /** For "differs", `tick` is the first whose checksum is wrong. A large world has one only every few ticks. */
  | { readonly result: "differs" | "throws"; readonly message: string; readonly tick: number };
