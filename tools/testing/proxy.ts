import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Random } from "keelson";

/**
 * A TCP proxy that adds latency to a port on the loopback. Each direction takes half of `roundTripMs`
 * and up to `jitterMs` more.
 */
export async function delayingProxy(port, { roundTripMs = 100, jitterMs = 0 } = {}) {
  const dice = new Random("proxy", "jitter");
  const sockets = new Set();
  const pipes = new Set();
  let frozen = false;
  let refusing = false;

  function pipe(from, to) {
    const queue = [];
    const flush = () => {
      while (!frozen && queue[0]?.due <= performance.now()) queue.shift().pass();
    };
    const later = (pass) => {
      const due = performance.now() + roundTripMs / 2 + dice.roll(jitterMs + 1) - 1;
      queue.push({ due, pass });
    };
    sockets.add(from);
    pipes.add(flush);
    from.setNoDelay(true);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("error", () => {});
    from.on("close", () =>
      later(() => {
        to.end();
        sockets.delete(from);
        pipes.delete(flush);
      }),
    );
  }

  const server = createServer((guest) => {
    if (refusing) return guest.destroy();
    const host = connect(port, "127.0.0.1");
    pipe(guest, host);
    pipe(host, guest);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const clock = setInterval(() => {
    for (const flush of pipes) flush();
  }, 2);
  const drop = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: server.address().port,
    /** Stops delivering data, but keeps the connections open. */
    freeze() {
      frozen = true;
    },
    /** Breaks every connection, and takes no new one. */
    cut() {
      refusing = true;
      drop();
    },
    mend() {
      frozen = refusing = false;
    },
    close() {
      clearInterval(clock);
      server.close();
      drop();
    },
  };
}
