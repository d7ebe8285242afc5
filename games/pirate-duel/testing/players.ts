// Helpers for matches between real processes on the loopback.

import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { readRecording } from "../../../engine/replay/recording.ts";
import { node, PIRATEDUEL, scratch, start } from "../../../tools/testing/programs.ts";
import { delayingProxy } from "../../../tools/testing/proxy.ts";
import { RULES } from "../duel/rules.ts";

export const UNSEEN = ["--bot", "skilled", "--json"];

export const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Starts the program with no terminal, and a home of its own. */
export function launch(...args) {
  const home = scratch();
  const running = start(process.execPath, [PIRATEDUEL, ...args], { env: { KEELSON_HOME: home } });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  return { ...running, home };
}

/** The first link in whatever `read` returns, once there is one. */
export async function linkIn(read) {
  const link = /http:\/\/127\.0\.0\.\d:\d+\/#\w{16}/;
  await soon(() => expect(read()).toMatch(link));
  return link.exec(read())[0];
}

/** A host with no terminal, once it listens. */
export async function hosting(...flags) {
  const host = launch("host", "--port", "0", ...flags);
  return { ...host, link: await linkIn(() => host.output.stdout + host.output.stderr) };
}

export const portOf = (link) => Number(new URL(link).port);
export const codeOf = (link) => new URL(link).hash.slice(1);
const onPort = (link, port) => `http://127.0.0.1:${port}/#${codeOf(link)}`;

/** Starts a slow proxy to the host, and returns it with the link that goes through it. */
export async function forwarded(link) {
  const proxy = await delayingProxy(portOf(link), { roundTripMs: 150, jitterMs: 20 });
  onTestFinished(proxy.close);
  return { ...proxy, link: onPort(link, proxy.port) };
}

/** A WebSocket server that hands each connection to `meet`. Returns a link to it, with the code of `link`. */
export async function mockHost(meet, link = "http://127.0.0.1/#code") {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => meet(socket.on("error", () => {})));
  onTestFinished(() => {
    server.close();
    for (const socket of server.clients) socket.terminate();
  });
  await once(server, "listening");
  return onPort(link, server.address().port);
}

/** Opens a raw WebSocket. `heard` resolves with the host's messages once the host has closed it. */
export async function caller(link, path = "/") {
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(link)}${path}`);
  const said = [];
  socket.on("message", (data) => said.push(String(data))).on("error", () => {});
  const heard = new Promise((resolve) => socket.on("close", (code) => resolve({ code, said })));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return { socket, heard };
}

/** A bot's file. It paces about and harms nobody, so its duel lasts until a test calls `surrender`. */
export function pacer() {
  const folder = scratch();
  const [file, ticks, cue] = ["pacer.mjs", "ticks", "cue"].map((name) => join(folder, name));
  writeFileSync(ticks, "");
  writeFileSync(
    file,
    `import { appendFileSync, existsSync } from "node:fs";
    export default () => ({ tick }) => {
      appendFileSync(${JSON.stringify(ticks)}, tick + "\\n");
      if (existsSync(${JSON.stringify(cue)})) return ["surrender"];
      return tick % 10 ? [] : [tick % 40 < 20 ? "step n" : "step s"];
    };`,
  );
  const tick = () => Number(readFileSync(ticks, "utf8").split("\n").at(-2) ?? 0);
  return {
    file,
    tick,
    /** Waits for more ticks than a side can play without hearing from the other. */
    async playsOn() {
      const from = tick();
      await soon(() => expect(tick()).toBeGreaterThan(from + 40));
    },
    surrender: () => writeFileSync(cue, ""),
  };
}

/** The checksum after each tick of a recording, which must pass `replay --verify`. */
export async function verified(file) {
  await soon(() => expect(existsSync(file), file).toBe(true));
  const { code, stdout, stderr } = await node(PIRATEDUEL, ["replay", file, "--verify"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const { checksums } = readRecording(readFileSync(file), RULES.name);
  expect(stdout).toContain(`Verified: all ${checksums.size} ticks`);
  return [...checksums.values()];
}
