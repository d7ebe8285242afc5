// The sockets of a match.

import { WebSocket, WebSocketServer } from "ws";
import type { Pirate } from "../../content/pirate.ts";
import { Guest } from "../../match/guest.ts";
import { Host, type HostOptions } from "../../match/host.ts";
import { linkTo, readLink } from "../../match/link.ts";
import { MOST_MESSAGE } from "../../match/messages.ts";
import type { Endpoint } from "../../scenes/match/flow.ts";
import { invitationScene } from "../../scenes/match/invitation.ts";
import { listen, pageServer, readPage } from "../serve.ts";
import { isLoopback, reachableAt } from "./addresses.ts";
import { limitStrangers } from "./connection-limit.ts";

export const DEFAULT_PORT = 8018;
const LIMITS = {
  /** In bytes; a character takes up to three. ws closes the connection on a longer message. */
  maxPayload: 4 * MOST_MESSAGE,
  perMessageDeflate: false,
  closeTimeout: 500,
};

/** Serves the guest's page and its WebSocket on one port. With no `port`, it uses the default or any free one. */
export async function openHost(
  terms: HostOptions,
  address: string,
  port?: number,
): Promise<Endpoint & { link: string }> {
  const server = pageServer(readPage("guest.html"));
  const exempt = limitStrangers(server);
  const opened = await listen(server, port ?? DEFAULT_PORT, address, port === undefined);
  const host = new Host(terms);
  const sockets = new WebSocketServer({ server, path: "/", ...LIMITS });
  sockets.on("connection", (socket, request) => host.admit(socket, () => exempt(request.socket)));
  // Ignore a failed connection, so that it cannot stop the match.
  sockets.on("error", () => {});
  const reachable = reachableAt(opened.address);
  const link = linkTo(reachable, opened.port, host.code);
  return {
    match: host,
    link,
    waitingScene: (app, leave) => invitationScene(app, host, link, isLoopback(reachable), leave),
    async close() {
      server.close();
      await host.leave();
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
    },
  };
}

export function openGuest(link: string, preferences: Partial<Pirate>): Guest {
  return new Guest({ invitation: readLink(link), preferences, dial: (url) => new WebSocket(url, LIMITS) });
}
