// The page that a host serves to its guest.

import { messageOf } from "keelson";
import { playInBrowser } from "keelson/browser";
import { Guest } from "../match/guest.ts";
import { type Invitation, readLink } from "../match/link.ts";
import { guestEndpoint, matchGame, showMatch } from "../scenes/match/flow.ts";
import { noticeScene } from "../scenes/match/notice.ts";

// A browser does not reload when only the hash changes, and the hash holds the match's code.
addEventListener("hashchange", () => location.reload());

await playInBrowser(
  matchGame((app, settings) => {
    let invitation: Invitation;
    try {
      invitation = readLink(location.origin + location.pathname + location.hash);
    } catch (error) {
      return app.go(noticeScene(`${messageOf(error)} Ask your friend for the whole link.`));
    }
    const token = withSessionStorage((storage) => storage.getItem(invitation.code)) ?? undefined;
    const guest = new Guest({ invitation, preferences: {}, dial: (url) => new WebSocket(url), token });
    withSessionStorage((storage) => storage.setItem(invitation.code, guest.token));
    // Do not leave the match when the page closes, since that may be a reload.
    showMatch(app, { ...guestEndpoint(guest), close: async () => {} }, { settings });
  }),
);

/** If the browser blocks sessionStorage, the match still works, but a reload loses the seat. */
function withSessionStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
