import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { clip, messageOf } from "keelson";

export const LOOPBACK = "127.0.0.1";
const REQUEST_TIMEOUT_MS = 5000;

/** Serves the browser game on the loopback. With `inspect`, marks the page so that it adds the inspector. */
export async function serve(port: number, inspect = false): Promise<void> {
  const page = readPage("../web/index.html").replace("<body>", inspect ? "<body data-inspect>" : "$&");
  const opened = await listen(pageServer(page), port, LOOPBACK);
  console.log(`Pirate Duel is at http://${LOOPBACK}:${opened.port}/ (Ctrl-C stops it)`);
}

/** Reads a built page. `path` is relative to this program. */
export function readPage(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

/** Creates a server that serves `page` and nothing else. */
export function pageServer(page: string): Server {
  // All responses share one buffer, so a client that never reads holds no copy of the page.
  const body = Buffer.from(page);
  const limits = {
    headersTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  };
  return createServer(limits, (request, response) => {
    const path = request.url?.split("?")[0];
    // Forbid caching, so that an old page never connects to a newer host.
    if (path === "/" || path === "/index.html")
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
        .end(body);
    else response.writeHead(404, { "content-type": "text/plain" }).end("Not found. The game is at /\n");
  });
}

/** Starts `server`, or throws a readable error. With `orAny`, it takes a free port if `port` is in use. */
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
