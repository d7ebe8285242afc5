import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { clip, messageOf } from "keelson";

export const LOOPBACK = "127.0.0.1";
/** A request is one short line and its headers. */
const REQUEST_MS = 5000;

/** Serves one page of the game, and nothing else, to this machine only. */
export async function serve(page: string, port: number): Promise<void> {
  const opened = await listen(pageServer(page), port, LOOPBACK);
  console.log(`Pirate Duel is at http://${LOOPBACK}:${opened.port}/ (Ctrl-C stops it)`);
}

/** A server of one built page, found from the program. No request can name a file. */
export function pageServer(file: string): Server {
  const page = readFileSync(new URL(file, import.meta.url));
  const limits = {
    headersTimeout: REQUEST_MS,
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: 1000,
  };
  return createServer(limits, (request, response) => {
    const path = request.url?.split("?")[0];
    // Not stored, or an old page might meet a newer host.
    if (path === "/" || path === "/index.html")
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
        .end(page);
    else response.writeHead(404, { "content-type": "text/plain" }).end("Not found. The game is at /\n");
  });
}

/** Starts `server`, or says in plain words why it cannot. With `orAny`, a port in use gives way to a free one. */
export async function listen(
  server: Server,
  port: number,
  address: string,
  orAny = false,
): Promise<AddressInfo> {
  try {
    await once(server.listen(port, address), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && orAny) return listen(server, 0, address);
    if (code === "EADDRNOTAVAIL" || code === "EAFNOSUPPORT" || code === "EINVAL")
      throw new Error(
        `${clip(address, 60)} is not an address of this machine. --listen 0.0.0.0 takes them all.`,
      );
    const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${messageOf(error)})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  }
}
