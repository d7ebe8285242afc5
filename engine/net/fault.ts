// This type has its own file so that the published declarations do not import Valibot.

/** Why a session has stopped permanently. */
export interface NetFault {
  readonly kind: "version" | "desync" | "message" | "length";
  /** In words for the player. */
  readonly message: string;
}
