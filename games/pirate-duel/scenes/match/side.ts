import type { App, Scene } from "keelson";
import type { Guest } from "../../match/guest.ts";
import type { Match } from "../../match/match.ts";
import { followMatch, type Showing } from "./follow.ts";
import { type Hosting, invitationScene } from "./invitation.ts";
import { joiningScene } from "./notice.ts";

/** The host or the guest of a match, with its sockets open. */
export interface Side {
  readonly match: Match;
  /** Shown until there are two players. */
  alone(app: App, leave: () => void): Scene;
  close(): Promise<void>;
}

export function hostSide(hosting: Hosting): Side {
  return {
    match: hosting.host,
    alone: (app, leave) => invitationScene(app, hosting, leave),
    close: hosting.close,
  };
}

export function guestSide(guest: Guest): Side {
  return { match: guest, alone: (_, leave) => joiningScene(guest, leave), close: () => guest.leave() };
}

/** Shows the match until it is over, and closes its sockets when the game closes. */
export function followSide(app: App, side: Side, showing: Omit<Showing, "alone">): void {
  app.onClose(side.close);
  followMatch(app, side.match, { ...showing, alone: (leave) => side.alone(app, leave) });
}
