// Why a match ended or was refused. Only the reason is sent, and each side makes its own message from it.

import { clip } from "keelson";

/** After this much silence a connection counts as lost. That ends the match only for a side with no screen. */
export const LOST_SECONDS = 30;

export const DISCONNECT_REASONS = [
  "left",
  "lost",
  "code",
  "full",
  "over",
  "version",
  "moved",
  "desync",
  "fault",
] as const;
export type DisconnectReason = (typeof DISCONNECT_REASONS)[number];

export interface Disconnect {
  readonly why: DisconnectReason;
  /** The text shown to the player. */
  readonly message: string;
}

/** `name` is the other player. `ours` and `theirs` are the two versions of the game. */
export function describeDisconnect(
  why: DisconnectReason,
  name: string,
  ours: string,
  theirs: string,
): string {
  const messages: Record<DisconnectReason, string> = {
    left: `${name} has left the match.`,
    lost: `The connection was lost for ${LOST_SECONDS} seconds, so the match is over.`,
    code: "The link's code is wrong, or is for an earlier match. Ask your friend for the link again.",
    full: "That match already has its two players. A seat stays with the tab or program that took it.",
    over: "That match is over.",
    version: `${name} runs Pirate Duel ${clip(theirs, 60)}, but this is ${ours}. Both need the same version.`,
    moved: "The match has gone on in another window.",
    desync: "The two games went out of step.",
    fault: `${name}'s game could not go on with this one, so the match is over.`,
  };
  return messages[why];
}
