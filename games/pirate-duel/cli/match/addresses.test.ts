import { EventEmitter } from "node:events";
import { playHeadless } from "keelson/headless";
import { renderUnicodeCompact } from "uqr";
import { describe, expect, test } from "vitest";
import { BadChoice } from "../../duel/choices.ts";
import { matchGame } from "../../scenes/match/flow.ts";
import { invitationScene } from "../../scenes/match/invitation.ts";
import { listen } from "../serve.ts";
import { chooseAddress, isLoopback, ownAddresses, reachableAt } from "./addresses.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });

test.each([
  ["localhost", "127.0.0.1"],
  [" 192.168.1.5 ", "192.168.1.5"],
  ["0.0.0.0", "0.0.0.0"],
  ["[::1]", "::1"],
  ["::", "::"],
])("--listen %j is %s", (text, address) => expect(chooseAddress(text)).toBe(address));

test.each(["", "example.com", "192.168.1", "192.168.1.256", "192.168.1.5:8018", "fe80::1%eth0"])(
  "--listen %j is refused",
  (text) => expect(() => chooseAddress(text)).toThrow(BadChoice),
);

test("only loopback addresses count as local", () => {
  const local = ["127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1"];
  const others = ["0.0.0.0", "::", "10.127.0.1", "::ffff:10.0.0.1", "2001:db8::1"];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});

test("a real network comes before a virtual one, and unreachable addresses are left out", () => {
  const interfaces = {
    lo: [v4("127.0.0.1", true)],
    docker0: [v4("172.17.0.1")],
    "VirtualBox Host-Only Network": [v4("192.168.56.1")],
    eth0: [v4("169.254.3.4")],
    down: undefined,
    wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.5")],
  };
  expect(ownAddresses(interfaces)).toEqual(["192.168.1.5", "172.17.0.1", "192.168.56.1"]);
});

test("a link names the address that is listened on, or the first real one when listening on all", () => {
  const own = () => ["192.168.1.5", "172.17.0.1"];
  const named = ["0.0.0.0", "::", "172.17.0.1", "127.0.0.1"].map((address) => reachableAt(address, own));
  expect(named).toEqual(["192.168.1.5", "192.168.1.5", "172.17.0.1", "127.0.0.1"]);
  expect(reachableAt("0.0.0.0", () => [])).toBe("127.0.0.1");
});

describe("listening", () => {
  /** It opens nothing, and fails with `code` on any port but 0. */
  const failing = (code) => {
    const server = new EventEmitter();
    server.listen = (port, address) => {
      server.address = () => ({ port, address });
      const error = Object.assign(new Error("no"), { code });
      queueMicrotask(() => (port === 0 ? server.emit("listening") : server.emit("error", error)));
      return server;
    };
    return server;
  };

  test("another machine's address is refused in plain words", () =>
    expect(listen(failing("EADDRNOTAVAIL"), 8018, "192.0.2.1", true)).rejects.toThrow(
      "192.0.2.1 is not an address of this machine.",
    ));

  test("if the default port is taken, a free one at the same address is used", async () =>
    expect(await listen(failing("EADDRINUSE"), 8018, "::1", true)).toEqual({ port: 0, address: "::1" }));
});

describe("the invitation", () => {
  const link = "http://192.168.100.200:48018/#0123456789abcdef";
  const code = renderUnicodeCompact(link, { border: 2 }).split("\n");
  const show = (local) =>
    playHeadless(matchGame((app) => app.go(invitationScene(app, { news: "" }, link, local, () => {}))));

  test("has the link and its whole QR code in 80x24", async () => {
    const { screen } = await show(false);
    const rows = screen.split("\n");
    const top = rows.findIndex((row) => row.includes(code[0]));
    const left = rows[top]?.indexOf(code[0]);
    expect(rows.slice(top, top + code.length).map((row) => row.slice(left, left + code[0].length))).toEqual(
      code,
    );
    expect(screen).toContain(link);
    expect(screen).toContain("A phone can scan the code.");
  });

  test("has no QR code in a small window, and says why", async () => {
    const game = await show(false);
    game.resize(60, 21);
    expect(game.screen).toContain(link);
    expect(game.screen).toContain("A larger window");
    expect(game.screen).not.toContain("█");
  });

  test("has none for a link that only this machine can use", async () => {
    const { screen } = await show(true);
    expect(screen).toContain("--listen 0.0.0.0");
    expect(screen).not.toContain("█");
  });
});
