import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { VERSION } from "../../match/messages.ts";
import { caller, codeOf, hosting, launch, mockHost, portOf, soon, UNSEEN } from "../../testing/players.ts";

const LINUX = process.platform === "linux";
const OTHER = "9.9.9 (rules 99, protocol 99)";

const knock = (link, more = {}) =>
  JSON.stringify({ type: "join", code: codeOf(link), version: VERSION, token: "t", visit: "v", ...more });

/** Unlike `fetch`, it sends the path as it is given. */
async function request(link, path) {
  const { hostname, port } = new URL(link);
  const [response] = await once(get({ hostname, port, path, agent: false }), "response");
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, body };
}

async function expectSeat(link) {
  const { socket } = await caller(link);
  socket.send(knock(link));
  expect(JSON.parse((await once(socket, "message"))[0]).type).toBe("table");
  return socket;
}

test("it serves the guest's page, which holds no code, and nothing else", async () => {
  const { link } = await hosting(...UNSEEN);
  const page = readFileSync("dist/bin/guest.html", "utf8");
  for (const path of ["/", "/index.html", "/?from=chat"]) {
    const { status, headers, body } = await request(link, path);
    expect([status, headers["content-type"], headers["cache-control"], body === page]).toEqual([
      200,
      "text/html; charset=utf-8",
      "no-store",
      true,
    ]);
  }
  for (const path of [
    "/guest.html",
    "/../bin/pirateduel.js",
    "/%2e%2e/NOTICES.txt",
    "//",
    `/${codeOf(link)}`,
  ]) {
    expect(await request(link, path)).toMatchObject({ status: 404, body: "Not found. The game is at /\n" });
  }
  await expect(caller(link, "/other")).rejects.toThrow("400");
});

// Only there is all of 127.0.0.0/8 the loopback.
test.runIf(LINUX)("it listens on 127.0.0.1 alone, unless --listen names another address", async () => {
  const [usual, other] = await Promise.all([hosting(...UNSEEN), hosting("--listen", "127.0.0.2", ...UNSEEN)]);
  expect([usual, other].map(({ link }) => new URL(link).hostname)).toEqual(["127.0.0.1", "127.0.0.2"]);
  await expect(request(usual.link.replace("127.0.0.1", "127.0.0.3"), "/")).rejects.toThrow("ECONNREFUSED");
  expect((await request(other.link, "/")).status).toBe(200);
});

test("a stranger who sends anything but the code is told nothing, and the seat stays free", async () => {
  const { link, output } = await hosting(...UNSEEN);
  const answer = async (data, options) => {
    const { socket, heard } = await caller(link);
    socket.send(data, options);
    return heard;
  };
  // 1009 is "too big", which is said before the frame is read, and 1007 is "not UTF-8".
  expect(await answer("x".repeat(40_000))).toEqual({ code: 1009, said: [] });
  expect(await answer(Buffer.from([0xff, 0xfe]), { binary: false })).toEqual({ code: 1007, said: [] });
  for (const data of [
    Buffer.from(knock(link)),
    "",
    "{",
    "null",
    '{"type":"ping","at":1}',
    '1:["pause",true]',
  ])
    expect((await answer(data)).said).toEqual([]);

  const raw = connect(portOf(link), "127.0.0.1").end("\x00\x01 no request\r\n\r\n");
  expect(String(Buffer.concat(await raw.toArray()))).toMatch(/^HTTP\/1.1 400/);
  const rude = connect(portOf(link), "127.0.0.1");
  rude.write("GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n", () =>
    rude.resetAndDestroy(),
  );
  await once(rude, "close");

  await expectSeat(link);
  expect(output.stderr).toBe("");
});

test("crowds that give no code cannot keep the guest out, nor unseat it", async () => {
  const { link } = await hosting(...UNSEEN);
  const crowd = (request) =>
    Promise.all(
      Array.from({ length: 260 }, async () => {
        const socket = connect(portOf(link), "127.0.0.1").on("error", () => {});
        onTestFinished(() => void socket.destroy());
        await once(socket, "connect");
        socket.write(request);
      }),
    );
  const GET = "GET / HTTP/1.1\r\nHost: x\r\n";
  const UPGRADE = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n`;
  await crowd(`${GET}\r\n`);
  expect((await request(link, "/")).status).toBe(200);
  const guest = await expectSeat(link);
  for (const silent of ["", `${GET}${UPGRADE}\r\n`]) {
    await crowd(silent);
    expect((await request(link, "/")).status).toBe(200);
  }
  expect(guest.readyState).toBe(guest.OPEN);
});

test("a host refuses another version by name, and goes on waiting", async () => {
  const { link, output } = await hosting(...UNSEEN);
  const { socket, heard } = await caller(link);
  socket.send(knock(link, { version: `${OTHER}\x1b[2J`, token: undefined, novelty: true }));
  expect((await heard).said.map((text) => JSON.parse(text))).toEqual([
    { type: "bye", why: "version", version: VERSION },
  ]);
  await soon(() =>
    expect(output.stderr).toBe(
      `A visitor runs Pirate Duel ${OTHER}?[2J, but this is ${VERSION}. Both need the same version.\n`,
    ),
  );
  await expectSeat(link);
});

test("a guest names both versions when a host with another version refuses it", async () => {
  let greeting = null;
  const link = await mockHost((socket) =>
    socket.once("message", (data) => {
      greeting = JSON.parse(data);
      socket.send(JSON.stringify({ type: "bye", why: "version", version: OTHER }));
      socket.close();
    }),
  );
  expect(await launch("join", link, ...UNSEEN).done).toMatchObject({
    code: 1,
    stdout: "",
    stderr: `pirateduel: The host runs Pirate Duel ${OTHER}, but this is ${VERSION}. Both need the same version.\n`,
  });
  expect(greeting).toMatchObject({ type: "join", code: codeOf(link), version: VERSION });
});
