import { playHeadless } from "keelson/headless";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { openHost } from "../cli/match/network.ts";
import { matchGame, showMatch } from "../scenes/match/flow.ts";
import { useBrowser } from "../testing/page.ts";
import { soon } from "../testing/players.ts";

// The host runs from source here, and the built page is not beside it.
vi.mock("../cli/serve.ts", async (original) => {
  const serve = await original();
  return { ...serve, readPage: (name) => serve.readPage(`../../../dist/bin/${name}`) };
});

/** Opens a host in this process. Its `skip` runs the heartbeats of `ms` at once, with the clock moved on to match. */
async function hostWithClock() {
  const [now, timers] = [performance.now.bind(performance), vi.spyOn(globalThis, "setInterval")];
  const endpoint = await openHost({ seed: "7", preferences: { name: "Mary" } }, "127.0.0.1", 0);
  const [beat, beatMs] = timers.mock.calls.at(-1);
  let skipped = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
  onTestFinished(() => endpoint.close().then(() => void vi.restoreAllMocks()));
  const game = await playHeadless(matchGame((app, settings) => showMatch(app, endpoint, { settings })));
  const skip = (ms) => {
    for (const end = skipped + ms; skipped < end; beat()) skipped += beatMs;
  };
  return { ...endpoint, game, skip };
}

describe.runIf(BROWSER)("a guest's page", () => {
  const { open } = useBrowser();

  test("that is frozen for ten minutes of a pause wakes to the pause, and the duel goes on", async () => {
    const { match, link, game, skip } = await hostWithClock();
    const { page, pass, press, shows } = await open(new URL(link).hash, {}, undefined, link.split("#")[0]);
    const tick = () => match.round.session.confirmed.world.tick;
    const playUntil = (last) =>
      soon(async () => {
        game.advance(250, 4);
        await pass(250, 4);
        expect(tick()).toBeGreaterThan(last);
      });
    await shows("Mary is still choosing");
    await page.keyboard.press("ArrowDown");
    await press("Enter");
    match.setReady(true);
    await playUntil(10);
    game.press("p");
    await shows("Paused by Mary.");

    // The debugger stops scripts and timers as a locked phone does, even in a page that counts as visible.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Debugger.enable");
    const frozen = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
    await devtools.send("Debugger.pause");
    await frozen;
    skip(600_000);
    expect(game.screen).toMatch(/Paused\. Waiting for Stowaway.* 10 min/);
    await devtools.send("Debugger.disable");

    await soon(() => expect(game.screen).toContain("Paused by you."));
    await shows("Paused by Mary.");
    game.press("space");
    await playUntil(tick() + 40);
  });
});
