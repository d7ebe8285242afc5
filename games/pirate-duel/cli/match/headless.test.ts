import { expect, onTestFinished, test, vi } from "vitest";
import { Host } from "../../match/host.ts";
import { VERSION } from "../../match/messages.ts";
import { noticeScene } from "../../scenes/match/notice.ts";
import { playWithoutScreen } from "./headless.ts";

test("a bot with no screen stops waiting for a silent guest after 30 s", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const match = new Host({ seed: "1", preferences: {} });
  const socket = Object.assign(new EventTarget(), { readyState: 1, bufferedAmount: 0, send() {} });
  socket.close = () => queueMicrotask(() => socket.dispatchEvent(new Event("close")));
  const say = (message) =>
    socket.dispatchEvent(Object.assign(new Event("message"), { data: JSON.stringify(message) }));
  match.admit(socket);
  say({ type: "join", code: match.code, version: VERSION, token: "t" });
  say({ type: "choice", pirate: match.pirate, ready: 1 });
  match.setReady(true);

  const endpoint = { match, waitingScene: () => noticeScene(""), close: () => match.leave() };
  const playing = playWithoutScreen(endpoint, {}, true);
  vi.advanceTimersByTime(30_000);
  expect(match.disconnect?.why).toBe("lost");
  await expect(playing).rejects.toThrow("The connection was lost for 30 seconds, so the match is over.");
});
