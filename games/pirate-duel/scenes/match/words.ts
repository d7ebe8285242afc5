import type { Match } from "../../match/match.ts";

/** This player's wins come first. */
export function tellScore({ score, seat, friendsName }: Match, brief = false): string {
  const [own, theirs] = [score[seat], score[1 - seat]];
  return brief ? `${own}-${theirs}` : `You ${own}, ${friendsName} ${theirs}`;
}

export function tellPing({ pulse, waiting }: Match): string {
  return waiting || pulse.pingMs === undefined ? "-- ms" : `${Math.round(pulse.pingMs)} ms`;
}

export function tellWaiting({ friendsName, pulse }: Match): string {
  return `Waiting for ${friendsName}... ${pulse.secondsLeft} s`;
}

/** What the friend has done since a duel ended, if anything. */
export function tellAftermath(match: Match): string {
  return (
    match.parting?.message ?? (match.isReady(1 - match.seat) ? `${match.friendsName} wants a rematch.` : "")
  );
}
