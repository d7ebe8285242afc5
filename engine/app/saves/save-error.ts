import { messageOf } from "../../core/errors.ts";

interface Details extends ErrorOptions {
  /** The cause and the remedy without the path, short enough for a one-line warning. */
  readonly reason: string;
  /** What is stored is at fault, and not the disk, so setting it aside would help. */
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

export function reasonFor(error: unknown): string {
  return error instanceof SaveError ? error.reason : messageOf(error).replace(/\.$/, "");
}
