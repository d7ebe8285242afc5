// The page that a host serves to its guest.

import { messageOf } from "keelson";
import { playInBrowser } from "keelson/browser";
import { Guest } from "../match/guest.ts";
import { type Invitation, readLink } from "../match/link.ts";
import { showMatch } from "../scenes/match/flow.ts";
import { matchGame } from "../scenes/match/game.ts";
import { joiningScene, noticeScene } from "../scenes/match/notice.ts";

// A browser loads nothing when only the code changes, as it does from one match to the next.
addEventListener("hashchange", () => location.reload());

await playInBrowser(
  matchGame((app, settings) => {
    let invitation: Invitation;
    try {
      invitation = readLink(location.origin + location.pathname + location.hash);
    } catch (error) {
      return app.go(noticeScene(`${messageOf(error)} Ask your friend for the whole link.`));
    }
    const token = remember((storage) => storage.getItem(invitation.code)) ?? undefined;
    const guest = new Guest({ invitation, preferences: {}, dial: (url) => new WebSocket(url), token });
    remember((storage) => storage.setItem(invitation.code, guest.token));
    // There is no goodbye as the page closes, since that may be a reload.
    showMatch(app, guest, { settings, waitingScene: (leave) => joiningScene(guest, leave) });
  }),
);

/** What this tab keeps through a reload. Where that is forbidden, the match works but a reload loses the seat. */
function remember<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
