import type { Server, Socket } from "node:net";

const MOST_STRANGERS = 256;

/**
 * Limits the connections that have not given the code. A new one is never refused, since it may be the guest's.
 * Instead, the address that has the most loses its oldest. Returns a function that exempts a connection.
 */
export function limitStrangers(server: Server): (socket: Socket) => void {
  /** Each connection and its address, oldest first. */
  const strangers = new Map<Socket, string | undefined>();
  const exempt = (socket: Socket): void => void strangers.delete(socket);
  server.on("connection", (socket) => {
    strangers.set(socket, socket.remoteAddress);
    socket.once("close", () => exempt(socket));
    if (strangers.size <= MOST_STRANGERS) return;
    const oldest = oldestOfBusiest(strangers);
    exempt(oldest);
    oldest.destroy();
  });
  return exempt;
}

function oldestOfBusiest(strangers: ReadonlyMap<Socket, string | undefined>): Socket {
  const byAddress = new Map<string | undefined, Socket[]>();
  for (const [socket, address] of strangers) {
    const sockets = byAddress.get(address) ?? [];
    sockets.push(socket);
    byAddress.set(address, sockets);
  }
  return [...byAddress.values()].reduce((most, sockets) =>
    sockets.length > most.length ? sockets : most,
  )[0];
}
