import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyRecording } from "keelson";
import { describe, expect, test, vi } from "vitest";
import { bundle, POSIX, sleep } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { toy } from "../../testing/toy.ts";

const program = (options = "{}") =>
  bundle(`
    import { playInTerminal } from "keelson/terminal";
    import { toy } from "./engine/testing/toy.ts";
    playInTerminal(toy(${options})).catch((error) => { console.error(error.message); process.exitCode = 1; });`);

const SINK = (tick) => {
  if (tick === 30) throw new Error("sunk");
};

test("a crash restores the terminal, and saves a recording that crashes again", async () => {
  const terminal = inTerminal([program(`{ meddle: ${SINK} }`)], { cols: 200 });
  await terminal.shows("begin");
  terminal.type("r");
  expect((await terminal.exited).exitCode).toBe(1);
  expect(terminal.restored).toBe(true);
  const [, path] = /crashed: sunk\nRecording saved as (.*)/.exec(terminal.screen);
  expect(verifyRecording(readFileSync(path), toy({ meddle: SINK }).rules)).toMatchObject({
    result: "throws",
    tick: 30,
  });
  expect(verifyRecording(readFileSync(path), toy().rules).result).toBe("verified");
});

test("a SaveFile's last write that fails as the game quits is reported", async () => {
  const quitter = bundle(`
    import { SaveFile } from "keelson";
    import { playInTerminal } from "keelson/terminal";
    const start = (app) => {
      const file = new SaveFile(app, { name: "no/such.json", version: 1, parse: (data) => data });
      app.go({ draw: (screen) => screen.text(0, 0, "ready"), key: () => (file.update(() => ({})), app.quit()) });
    };
    playInTerminal({ title: "", rules: { name: "toy" }, start });`);
  const terminal = inTerminal([quitter]);
  await terminal.shows("ready");
  terminal.type("q");
  expect([(await terminal.exited).exitCode, terminal.screen]).toEqual([
    1,
    expect.stringContaining("Not saved: no/such.json"),
  ]);
});

test("a paused game writes nothing, and losing focus pauses it", async () => {
  const terminal = inTerminal([program()]);
  await terminal.shows("begin");
  terminal.type("r");
  await terminal.shows(/tick \d\d/);
  terminal.type("\x1b[O");
  await terminal.shows("Paused: the window lost focus");
  await sleep(100);
  const written = terminal.output.length;
  await sleep(300);
  expect(terminal.output.length).toBe(written);
});

describe.runIf(POSIX)("under a shell", () => {
  test("Ctrl-Z gives the terminal back, and fg resumes paused at the new size", async () => {
    const terminal = inTerminal(["--norc", "-i"], { command: "bash" });
    terminal.type(`"${process.execPath}" "${program()}"\r`);
    await terminal.shows("begin");
    terminal.type("r");
    await terminal.shows(/tick [1-9]/);
    terminal.type("\x1a");
    await terminal.shows(/Stopped|suspended {2}/);
    expect(terminal.restored).toBe(true);
    terminal.resize(100, 30);
    terminal.type("fg\r");
    await terminal.shows(/^ {10}tick \d+ [\s\S]*Paused: the game was suspended/m);
    terminal.type("d");
    await terminal.shows("at 11,10");
  });

  test("a terminal that reports no size is taken to be 80x24", async () => {
    await inTerminal(["-c", `stty rows 0 cols 0; "${process.execPath}" "${program()}"`], {
      command: "sh",
    }).shows("to begin");
  });

  test("Ctrl-Z with no job control carries on", async () => {
    const terminal = inTerminal([program()]);
    await terminal.shows("begin");
    terminal.type("r");
    await terminal.shows(/tick [1-9]/);
    terminal.type("\x1a");
    await terminal.shows("Paused: the game was suspended");
  });

  test("closing the terminal ends the game by SIGHUP, with its recording saved", async () => {
    const terminal = inTerminal([program()]);
    await terminal.shows("begin");
    terminal.type("r");
    await terminal.shows(/tick \d\d/);
    terminal.pty.destroy();
    expect((await terminal.exited).signal).toBe(1);
    await vi.waitFor(() => expect(readdirSync(join(terminal.home, "toy/recent"))).toHaveLength(1));
  });
});
