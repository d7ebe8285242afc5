import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "keelson";

/** Serves the game's one page, and nothing else, to this machine only. */
export async function serve(port: number): Promise<void> {
  const page = readFileSync(new URL("../web/index.html", import.meta.url));
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/" || path === "/index.html")
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    else response.writeHead(404, { "content-type": "text/plain" }).end("Not found. The game is at /\n");
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const cause = messageOf(error).includes("EADDRINUSE")
      ? "is already in use"
      : `cannot be opened (${messageOf(error)})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  }
  console.log(
    `Pirate Duel is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`,
  );
}
