import type { Match } from "../../match/match.ts";

/** This player's wins come first. */
export function describeScore({ score, seat, friendsName }: Match): string {
  return `You ${score[seat]}, ${friendsName} ${score[1 - seat]}`;
}

export function describePing({ heartbeat, waiting }: Match): string {
  return waiting || heartbeat.pingMs === undefined ? "-- ms" : `${Math.round(heartbeat.pingMs)} ms`;
}

export function describeWaiting({ friendsName, heartbeat }: Match): string {
  const seconds = heartbeat.waitedSeconds;
  // A side that leaves while the other is asleep cannot say so.
  return seconds < 60
    ? `Waiting for ${friendsName}... ${seconds} s`
    : `Waiting for ${friendsName}, who may have left... ${Math.floor(seconds / 60)} min`;
}

/** What the friend has done since a duel ended, if anything. */
export function describeFriendAction(match: Match): string {
  if (match.disconnect) return match.disconnect.message;
  return match.isReady(1 - match.seat) ? `${match.friendsName} wants a rematch.` : "";
}
