import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { toy } from "../testing/toy.ts";

async function started() {
  const game = toy();
  const host = await playHeadless(game);
  return { app: game.app, host };
}

test("onClose works once, at the quit, and is waited for", async () => {
  const { app, host } = await started();
  const calls = [];
  const goodbye = {};
  goodbye.promise = new Promise((resolve) => Object.assign(goodbye, { resolve }));
  app.onClose(() => calls.push("first"));
  app.onClose(() => calls.push("second") && goodbye.promise, "the score");
  host.advance(2000);
  expect(calls).toEqual([]);
  app.quit();
  app.quit();
  expect(calls).toEqual(["first", "second"]);
  expect(app.writes.losses).toEqual([expect.stringContaining("Not saved: the score. It is taking too long")]);
  goodbye.resolve();
  await host.settle();
  expect(app.writes.losses).toEqual([]);
});

test("work that fails on closing is named by its label, and stops no other", async () => {
  const { app, host } = await started();
  app.onClose(() => {
    throw new Error("No room.");
  }, "the score");
  app.onClose(() => Promise.reject(new Error("Nobody there.")));
  app.onClose(() => Promise.reject(new Error("No disk.")), "the log");
  app.quit();
  await host.settle();
  expect(app.writes.losses).toEqual(["Not saved: the score. No room.", "Not saved: the log. No disk."]);
});
