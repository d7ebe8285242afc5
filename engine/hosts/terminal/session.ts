import { type AnyGame, App } from "../../runtime/app.ts";
import { messageOf } from "../../util/errors.ts";
import { gameFiles } from "../node/storage.ts";
import { finishSaving, waitBriefly } from "./finish-saving.ts";
import { Decoder } from "./input/decoder.ts";
import type { TerminalInput } from "./input/sequences.ts";
import { drainTerminal, restoreTerminal, takeTerminal } from "./tty.ts";
import { TerminalWindow, windowSize } from "./window.ts";

const FRAME_MS = 16;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const SUSPENDED = "the game was suspended";
const CAN_SUSPEND = process.platform !== "win32";

/** How a session ends: by the player's choice, by a signal, or by an error in the game. */
type Exit = { readonly signal?: NodeJS.Signals; readonly crash?: { readonly error: unknown } };

/** Runs one game in the terminal, and restores the terminal afterwards. */
export class TerminalSession {
  readonly #app: App;
  readonly #undo: (() => void)[] = [];
  readonly #window: TerminalWindow;
  #stopped = false;
  #exit: Exit | undefined;
  readonly #stopWaiting = new AbortController();
  #draining: Promise<unknown> = Promise.resolve();
  #wake = (): void => {};

  constructor(game: AnyGame) {
    const hasKeyUp = (): boolean => this.#window.hasKeyUp;
    this.#app = new App(game, {
      ...gameFiles(game.rules.name, this.#stopWaiting.signal),
      calm: Boolean(process.env.REDUCE_MOTION),
      get hasKeyUp() {
        return hasKeyUp();
      },
      now: () => performance.now(),
      draw: (screen, changed) => this.#window.draw(screen, changed),
      quit: () => this.#end({}),
    });
    this.#window = new TerminalWindow(this.#app);
  }

  async run(): Promise<void> {
    const app = this.#app;
    app.resize(windowSize());
    await app.start();
    const ended = new Promise<void>((wake) => {
      this.#wake = wake;
    });
    this.#listen();
    this.#takeTerminal();
    let last = performance.now();
    const frames = setInterval(() => {
      const now = performance.now();
      if (this.#window.open) app.frame(now - last);
      last = now;
    }, FRAME_MS);
    await ended;
    clearInterval(frames);

    const crash = this.#exit?.crash;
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
    await finishSaving(app.writes, this.#stopWaiting, this.#exit?.signal);
    await this.#draining;
    for (const undo of this.#undo) undo();
    if (crash) throw new Error(`The game crashed: ${messageOf(crash.error)}${kept}`, { cause: crash.error });
    // Dying by the signal tells the shell what happened, and process.exit() crashes after a hangup.
    if (this.#exit?.signal) process.kill(process.pid, this.#exit.signal);
  }

  #listen(): void {
    const { stdin, stdout } = process;
    const on = <T>(emitter: NodeJS.EventEmitter, event: string, listener: (value: T) => void): void => {
      emitter.on(event, listener);
      this.#undo.push(() => emitter.off(event, listener));
    };
    const decoder = new Decoder((input) => this.#handle(input));
    const hangUp = (): void => this.#end({ signal: "SIGHUP" });
    on(stdin.setEncoding("utf8"), "data", (text: string) => decoder.write(text));
    on(stdin, "end", hangUp);
    on(stdin, "error", hangUp);
    on(stdout, "error", hangUp);
    on(stdout, "resize", () => this.#fit());
    on(process, "exit", restoreTerminal);
    for (const signal of FATAL_SIGNALS) on(process, signal, () => this.#end({ signal }));
    // Tools such as nodemon end a program with SIGUSR2. Leave it alone if the game handles it itself.
    if (process.listenerCount("SIGUSR2") === 0)
      on(process, "SIGUSR2", () => this.#end({ signal: "SIGUSR2" }));
    // A rejection that nobody handles arrives here too.
    on(process, "uncaughtException", (error) => this.#end({ crash: { error } }));
    if (CAN_SUSPEND) {
      on(process, "SIGTSTP", this.#suspend);
      on(process, "SIGCONT", () => {
        // SIGSTOP cannot be caught, so the game may not have been paused yet.
        this.#app.interrupt(SUSPENDED);
        this.#takeTerminal();
      });
    }
    stdin.resume();
    this.#undo.push(() => stdin.pause());
  }

  #handle(input: TerminalInput): void {
    if (input.kind === "interrupt") this.#end({ signal: "SIGINT" });
    else if (input.kind === "suspend") this.#suspend();
    else if (input.kind === "redraw") this.#fit();
    else this.#window.handle(input);
  }

  #fit(): void {
    if (!this.#exit && !this.#stopped) this.#window.fit();
  }

  readonly #suspend = async (): Promise<void> => {
    if (!CAN_SUSPEND || this.#stopped || this.#exit) return;
    this.#stopped = true;
    this.#app.interrupt(SUSPENDED);
    this.#window.close();
    // Finish saving first, so that the stopped game holds no lock and another copy can load its latest save.
    await waitBriefly(this.#app.writes.settle());
    if (this.#exit || !this.#stopped) return;
    await this.#releaseTerminal();
    if (this.#exit || !this.#stopped) return;
    process.off("SIGTSTP", this.#suspend);
    // Stop the whole job, as Ctrl-Z would: under `npm start` the shell is waiting for npm.
    process.kill(0, "SIGTSTP");
    // With no job control the signal is ignored, and no SIGCONT will come.
    setTimeout(() => {
      if (this.#exit) return;
      process.on("SIGTSTP", this.#suspend);
      if (this.#stopped) this.#takeTerminal();
    }, 100);
  };

  #takeTerminal(): void {
    if (this.#exit) return;
    this.#stopped = false;
    takeTerminal();
    this.#fit();
  }

  #end(exit: Exit): void {
    // A second signal stops the wait for saves. SIGHUP does not, since a hangup always sends several.
    if (this.#exit && exit.signal && exit.signal !== "SIGHUP") {
      this.#stopWaiting.abort();
      this.#exit = { ...exit, ...this.#exit };
    }
    this.#exit ??= exit;
    this.#window.close();
    void this.#releaseTerminal();
    this.#wake();
  }

  #releaseTerminal(): Promise<unknown> {
    if (this.#window.reports) this.#draining = Promise.all([this.#draining, drainTerminal()]);
    else restoreTerminal();
    return this.#draining;
  }
}
