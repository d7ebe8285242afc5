import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { environment, scratch } from "./programs.ts";

/** Enter, after a Delete that does nothing. Without it, an Enter soon after another is ignored as a double press. */
export const ENTER = "\x1b[3~\r";

/** Runs a program in a real pseudo-terminal, with an emulator reading its output. */
export function inTerminal(args, { command = process.execPath, env = {}, cols = 80, rows = 24 } = {}) {
  const home = env.KEELSON_HOME ?? scratch();
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const pty = spawn(command, args, {
    name: "xterm-256color",
    cols,
    rows,
    env: environment({ ...env, KEELSON_HOME: home }),
  });
  let alive = true;
  const terminal = {
    home,
    pty,
    emulator,
    output: "",
    exited: new Promise((resolve) =>
      pty.onExit((exit) => {
        alive = false;
        emulator.write("", () => resolve(exit));
      }),
    ),
    get screen() {
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, y) =>
        active.getLine(active.viewportY + y).translateToString(true),
      ).join("\n");
    },
    /** Back on the shell's screen, with the cursor showing, every mode off and the key flags popped. */
    get restored() {
      const shown = terminal.output.lastIndexOf("\x1b[?25h") > terminal.output.lastIndexOf("\x1b[?25l");
      const modes = new Map(
        [...terminal.output.matchAll(/\[\?(\d+)([hl])/g)].map(([, mode, state]) => [mode, state]),
      );
      modes.delete("25");
      // A shell turns bracketed paste on for itself.
      if (command !== process.execPath) modes.delete("2004");
      const count = (sequence) => terminal.output.split(sequence).length;
      const popped = count("\x1b[>31u") === count("\x1b[<u\x1b[0m");
      return (
        shown && popped && emulator.buffer.active.type === "normal" && ![...modes.values()].includes("h")
      );
    },
    type: (keys) => pty.write(keys),
    shows: (text, timeout = 20_000) =>
      vi.waitFor(() => expect(terminal.screen).toMatch(text), { timeout, interval: 20 }),
    resize(cols, rows) {
      emulator.resize(cols, rows);
      pty.resize(cols, rows);
    },
  };
  pty.onData((data) => {
    terminal.output += data;
    emulator.write(data);
  });
  // Answer device-attribute queries, as a real terminal does.
  emulator.onData((answer) => alive && answer.endsWith("c") && pty.write(answer));
  onTestFinished(() => alive && pty.kill("SIGKILL"));
  return terminal;
}
