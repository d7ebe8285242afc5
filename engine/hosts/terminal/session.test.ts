import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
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

test("a recording that is watched on its own can be taken over, and the new run is kept", async () => {
  const host = await playHeadless(toy());
  host.press("D");
  host.advance(500);
  host.press("e");
  host.advance(2000);
  const watcher = bundle(`
    import { watchInTerminal } from "keelson/terminal";
    import { toy } from "./engine/testing/toy.ts";
    watchInTerminal(toy({ takesOver: true }), Uint8Array.of(${host.recordings[0]}));`);
  const terminal = inTerminal([watcher]);
  await terminal.shows(/tick 31 [\s\S]*T take over/);
  terminal.type("t");
  await terminal.shows(/tick 30 at 13,10 [\s\S]*Paused/);
  terminal.type("e");
  await terminal.shows("The end.");
  terminal.type("\x03");
  await terminal.exited;
  const kept = readdirSync(terminal.home, { recursive: true }).filter((name) => name.endsWith(".keel"));
  expect(
    kept.map((name) => verifyRecording(readFileSync(join(terminal.home, name)), toy().rules).message),
  ).toEqual(["Verified: all 1 ticks match the recording."]);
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

test("what a game prints leaves the picture whole, and is there when it ends", async () => {
  const chatter = (tick) => {
    if (tick === 5) console.log("one\n\n\n");
    if (tick === 6) console.error("two");
  };
  const terminal = inTerminal([program(`{ meddle: ${chatter} }`)]);
  await terminal.shows("begin");
  terminal.type("r");
  await terminal.shows(/^tick \d\d/);
  expect(terminal.output).not.toMatch(/one|two/);
  terminal.type("\x03");
  await terminal.exited;
  expect(terminal.screen).toMatch(/^one\n\n\n\ntwo\n/);
});

test("in a terminal that speaks the kitty protocol, keys walk while held, and Ctrl-C restores it", async () => {
  const terminal = inTerminal([program()]);
  await terminal.shows("begin");
  expect(terminal.output).toContain("\x1b[>31u\x1b[?u");
  terminal.type("\x1b[?31u\x1b[C\x1b[1099::115;;1099u");
  await terminal.shows(/at 1[4-9],1[4-9] /);
  terminal.type("\x1b[1;1:3C\x1b[1099::115;1:3u");
  await sleep(400);
  const [stopped] = /at \S+/.exec(terminal.screen);
  await sleep(400);
  expect(terminal.screen).toContain(stopped);
  terminal.type("\x1b[99;5u");
  expect([(await terminal.exited).signal, terminal.restored]).toEqual([2, true]);
});

test("the mouse presses a target, on a screen that is centred in a larger terminal", async () => {
  const terminal = inTerminal([program()], { cols: 100, rows: 40 });
  await terminal.shows("begin");
  terminal.type("e");
  await terminal.shows("[Q] Quit");
  expect([terminal.emulator.modes.mouseTrackingMode, terminal.emulator.modes.bracketedPasteMode]).toEqual([
    "any",
    true,
  ]);
  const rows = terminal.screen.split("\n");
  const y = rows.findIndex((row) => row.includes("[Q]"));
  const spot = `\x1b[<0;${rows[y].indexOf("[Q]") + 1};${y + 1}`;
  terminal.type(`${spot}M${spot}m`);
  expect([(await terminal.exited).exitCode, terminal.restored]).toEqual([0, true]);
});

describe.runIf(POSIX)("under a shell", () => {
  test("a key release that is in transit as the game ends does not reach the shell", async () => {
    const terminal = inTerminal(
      ["-c", `"${process.execPath}" "${program()}"; echo ended; read line; echo "got <$line>"`],
      { command: "sh" },
    );
    // The release is sent when the game's query arrives, just before the emulator answers it.
    terminal.emulator.parser.registerCsiHandler({ final: "c" }, () => {
      terminal.type("\x1b[57442;5:3u");
      return false;
    });
    await terminal.shows("begin");
    terminal.type("\x1b[?31u\x1b[99;5u");
    await terminal.shows("ended");
    terminal.type("ok\r");
    await terminal.shows("got <ok>");
    expect(terminal.output).toContain("\x1b[c");
    expect(terminal.screen).not.toContain("57442");
  });

  test("a stop with no warning does not leave the key flags pushed twice", async () => {
    const terminal = inTerminal([program()]);
    await terminal.shows("begin");
    terminal.type("r");
    await terminal.shows(/tick [1-9]/);
    for (const signal of ["SIGSTOP", "SIGCONT"]) terminal.pty.kill(signal);
    await terminal.shows("the game was suspended");
    terminal.pty.kill("SIGTERM");
    await terminal.exited;
    expect(terminal.restored).toBe(true);
  });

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
