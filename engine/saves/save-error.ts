import { messageOf } from "../util/errors.ts";

interface Details extends ErrorOptions {
  /** The cause and the remedy without the path, short enough for a one-line warning. */
  readonly reason: string;
  /** True if the stored data is at fault and not the disk, so that setting it aside would help. */
  readonly damaged?: boolean;
}

/** Why something cannot be loaded or saved, in words for the player. */
export class SaveError extends Error {
  readonly reason: string;
  readonly damaged: boolean;

  constructor(message: string, details: Details) {
    super(message, details);
    this.reason = details.reason;
    this.damaged = details.damaged ?? false;
  }
}

/** The error as a short phrase to follow a colon. */
export function reasonFor(error: unknown): string {
  if (error instanceof SaveError) return error.reason;
  return messageOf(error)
    .replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())
    .replace(/\.$/, "");
}
