import type { App, Scene } from "keelson";
import type { Guest } from "../../match/guest.ts";
import type { Match } from "../../match/match.ts";
import { type MatchSceneOptions, showMatch } from "./flow.ts";
import { type Hosting, invitationScene } from "./invitation.ts";
import { joiningScene } from "./notice.ts";

/** The host or the guest of a match, with its sockets open. */
export interface Endpoint {
  readonly match: Match;
  /** Shown until there are two players. */
  waitingScene(app: App, leave: () => void): Scene;
  close(): Promise<void>;
}

export function hostEndpoint(hosting: Hosting): Endpoint {
  return {
    match: hosting.host,
    waitingScene: (app, leave) => invitationScene(app, hosting, leave),
    close: hosting.close,
  };
}

export function guestEndpoint(guest: Guest): Endpoint {
  return { match: guest, waitingScene: (_, leave) => joiningScene(guest, leave), close: () => guest.leave() };
}

/** Shows the match until it is over, and closes its sockets when the game closes. */
export function showEndpoint(
  app: App,
  endpoint: Endpoint,
  options: Omit<MatchSceneOptions, "waitingScene">,
): void {
  app.onClose(endpoint.close);
  showMatch(app, endpoint.match, { ...options, waitingScene: (leave) => endpoint.waitingScene(app, leave) });
}
