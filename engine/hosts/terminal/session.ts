import { type AnyGame, App } from "../../runtime/app.ts";
import { messageOf } from "../../util/errors.ts";
import { gameFiles } from "../node/storage.ts";
import { finishSaving, waitBriefly } from "./finish-saving.ts";
import { Decoder } from "./input/decoder.ts";
import type { TerminalInput } from "./input/sequences.ts";
import { drainTerminal, hasTerminal, restoreTerminal, takeTerminal } from "./tty.ts";
import { TerminalWindow, windowSize } from "./window.ts";

const FRAME_MS = 16;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const SUSPENDED = "the game was suspended";
const CAN_SUSPEND = process.platform !== "win32";

/** How a session ends: by the player's choice, by a signal, or by an error in the game. */
type Exit = { readonly signal?: NodeJS.Signals; readonly crash?: { readonly error: unknown } };

/**
 * Plays `game` until the player quits, and restores the terminal however it ends. If the game
 * throws, this rejects with an error that also says where the recording so far was saved.
 */
export async function playInTerminal(game: AnyGame): Promise<void> {
  if (!hasTerminal()) throw new Error(`${game.title} needs a terminal: run it with no pipe or redirection.`);
  const stopWaiting = new AbortController();
  const app = new App(game, {
    ...gameFiles(game.rules.name, stopWaiting.signal),
    calm: Boolean(process.env.REDUCE_MOTION),
    now: () => performance.now(),
    draw: (screen, changed) => window.draw(screen, changed),
    quit: () => end({}),
  });
  const window: TerminalWindow = new TerminalWindow(app);
  const undoSteps: (() => void)[] = [];
  let stopped = false;
  let exit: Exit | undefined;
  let draining: Promise<unknown> = Promise.resolve();
  let wake = (): void => {};

  app.resize(windowSize());
  await app.start();
  const ended = new Promise<void>((resolve) => {
    wake = resolve;
  });
  listen();
  resume();
  let last = performance.now();
  const frames = setInterval(() => {
    const now = performance.now();
    if (window.open) app.frame(now - last);
    last = now;
  }, FRAME_MS);
  await ended;
  clearInterval(frames);

  const crash = exit?.crash;
  // After a crash the world may be half-way through a tick, so take no new checkpoint.
  if (crash) app.writes.close();
  else app.close();
  let kept = "";
  const recording = crash && app.currentRecording();
  if (recording) {
    app.writes.track(app.host.keep(recording).catch(messageOf)).then((news) => {
      kept = `\n${news}`;
    });
  }
  await finishSaving(app.writes, stopWaiting, exit?.signal);
  await draining;
  for (const undo of undoSteps) undo();
  if (crash) throw new Error(`The game crashed: ${messageOf(crash.error)}${kept}`, { cause: crash.error });
  // Dying by the signal tells the shell what happened, and process.exit() crashes after a hangup.
  if (exit?.signal) process.kill(process.pid, exit.signal);

  function listen(): void {
    const { stdin, stdout } = process;
    const on = <T>(emitter: NodeJS.EventEmitter, event: string, listener: (value: T) => void): void => {
      emitter.on(event, listener);
      undoSteps.push(() => emitter.off(event, listener));
    };
    const decoder = new Decoder(handle);
    const hangUp = (): void => end({ signal: "SIGHUP" });
    on(stdin.setEncoding("utf8"), "data", (text: string) => decoder.write(text));
    on(stdin, "end", hangUp);
    on(stdin, "error", hangUp);
    on(stdout, "error", hangUp);
    on(stdout, "resize", fit);
    on(process, "exit", restoreTerminal);
    for (const signal of FATAL_SIGNALS) on(process, signal, () => end({ signal }));
    // Tools such as nodemon end a program with SIGUSR2. Leave it alone if the game handles it itself.
    if (process.listenerCount("SIGUSR2") === 0) on(process, "SIGUSR2", () => end({ signal: "SIGUSR2" }));
    // A rejection that nobody handles arrives here too.
    on(process, "uncaughtException", (error) => end({ crash: { error } }));
    if (CAN_SUSPEND) {
      on(process, "SIGTSTP", suspend);
      on(process, "SIGCONT", () => {
        // SIGSTOP cannot be caught, so the game may not have been paused yet.
        app.interrupt(SUSPENDED);
        resume();
      });
    }
    stdin.resume();
    undoSteps.push(() => stdin.pause());
  }

  function handle(input: TerminalInput): void {
    if (input.kind === "interrupt") end({ signal: "SIGINT" });
    else if (input.kind === "suspend") suspend();
    else if (input.kind === "redraw") fit();
    else window.handle(input);
  }

  function fit(): void {
    if (!exit && !stopped) window.fit();
  }

  async function suspend(): Promise<void> {
    if (!CAN_SUSPEND || stopped || exit) return;
    stopped = true;
    app.interrupt(SUSPENDED);
    window.close();
    // Finish saving first, so that the stopped game holds no lock and another copy can load its latest save.
    await waitBriefly(app.writes.settle());
    if (exit || !stopped) return;
    await releaseTerminal();
    if (exit || !stopped) return;
    process.off("SIGTSTP", suspend);
    // Stop the whole job, as Ctrl-Z would: under `npm start` the shell is waiting for npm.
    process.kill(0, "SIGTSTP");
    // With no job control the signal is ignored, and no SIGCONT will come.
    setTimeout(() => {
      if (exit) return;
      process.on("SIGTSTP", suspend);
      if (stopped) resume();
    }, 100);
  }

  function resume(): void {
    if (exit) return;
    stopped = false;
    takeTerminal();
    fit();
  }

  function end(cause: Exit): void {
    // A second signal stops the wait for saves. SIGHUP does not, since a hangup always sends several.
    if (exit && cause.signal && cause.signal !== "SIGHUP") {
      stopWaiting.abort();
      exit = { ...cause, ...exit };
    }
    exit ??= cause;
    window.close();
    void releaseTerminal();
    wake();
  }

  function releaseTerminal(): Promise<unknown> {
    if (window.reports) draining = Promise.all([draining, drainTerminal()]);
    else restoreTerminal();
    return draining;
  }
}
