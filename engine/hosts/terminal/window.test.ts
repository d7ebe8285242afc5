import { playHeadless } from "keelson/headless";
import { expect, onTestFinished, test, vi } from "vitest";
import { keyOf } from "../../input/keys.ts";
import { toy } from "../../testing/toy.ts";
import { captured } from "./output.ts";
import { TerminalWindow } from "./window.ts";

test("with no key-up, a held pause key pauses once", async () => {
  const game = toy();
  const host = await playHeadless(game);
  const { columns, rows } = process.stdout;
  Object.assign(process.stdout, { columns: 80, rows: 24 });
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    Object.assign(process.stdout, { columns, rows });
  });
  const window = new TerminalWindow(game.app);
  captured(() => window.fit());
  host.press("r");
  host.advance(100);
  for (const gap of [400, ...Array(9).fill(25)]) {
    window.handle({ kind: "press", key: keyOf("p") });
    vi.advanceTimersByTime(gap);
    expect(host.screen).toContain("Paused");
  }
  vi.advanceTimersByTime(300);
  expect(host.screen).toContain("Paused");
});
