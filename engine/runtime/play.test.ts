import { rebind } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { toy } from "../testing/toy.ts";

async function started() {
  const game = toy();
  const host = await playHeadless(game);
  host.press("enter");
  return { game, host };
}

test("a run waits for the first key, and for the next after a pause", async () => {
  const host = await playHeadless(toy());
  host.advance(1000);
  expect(host.screen).toMatch(/tick 0 [\s\S]*Press any key to begin/m);
  host.press("r");
  host.advance(500);
  host.press("p");
  host.advance(500);
  expect(host.screen).toMatch(/tick 30 [\s\S]*Paused/m);
});

test.each([24, 30, 60, 144, 1000])("ten seconds are 600 ticks at %i frames a second", async (rate) => {
  const { host } = await started();
  host.advance(10_000, rate);
  expect(host.screen).toContain("tick 600 ");
});

test("a frame that is a minute late catches up a quarter of a second", async () => {
  const { host } = await started();
  host.advance(60_000, 1 / 60);
  expect(host.screen).toContain("tick 15 ");
});

test.each([
  ["10,9", ["up", "w", "k", "8"]],
  ["10,11", ["down", "s", "j", "2"]],
  ["9,10", ["left", "a", "h", "4"]],
  ["11,10", ["right", "d", "l", "6"]],
  ["9,9", ["y", "7", "home"]],
  ["11,9", ["u", "9", "pageup"]],
  ["9,11", ["b", "1", "end"]],
  ["11,11", ["n", "3", "pagedown"]],
  ["10,10", ["5", "z", "é"]],
])("one press goes to %s for each of %j", async (place, keys) => {
  for (const key of keys) {
    const { host } = await started();
    host.press(key);
    host.advance(1000);
    expect(host.screen).toContain(`at ${place} `);
  }
});

test("Shift runs until another key or an obstacle", async () => {
  const { host } = await started();
  host.press("D");
  host.advance(1000);
  host.press("s");
  host.advance(1000);
  expect(host.screen).toContain("at 16,11 ");
  host.press("A");
  host.advance(5000);
  expect(host.screen).toContain("at 0,11 ");
});

test("rebinding never leaves an action without a key, or a key with two actions", () => {
  const keys = { hit: ["space"], up: ["up", "w"], duck: ["f"] };
  expect(rebind(keys, "hit", "z")).toEqual({ ...keys, hit: ["z"] });
  expect(rebind(keys, "hit", "w")).toEqual({ hit: ["w"], up: ["up"], duck: ["f"] });
  expect(rebind(keys, "hit", "f")).toEqual({ ...keys, hit: ["f"], duck: ["space"] });
  expect(rebind(keys, "hit", "space")).toEqual(keys);
});
