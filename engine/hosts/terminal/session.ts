import { type AnyGame, App, COLUMNS, ROWS } from "../../app/app.ts";
import type { Key } from "../../app/input/keys.ts";
import { messageOf } from "../../core/errors.ts";
import { shelf } from "../node/shelf.ts";
import { KeyDecoder, type Signal } from "./key-decoder.ts";
import { Painter } from "./painter.ts";
import { briefly, finishSaving } from "./parting.ts";
import { restoreTerminal, takeTerminal } from "./tty.ts";

const FRAME_MS = 16;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const SUSPENDED = "the game was suspended";
const CAN_SUSPEND = process.platform !== "win32";

/** How a session ends: by the player's choice, by a signal, or by an error in the game. */
type Exit = { readonly signal?: NodeJS.Signals; readonly crash?: { readonly error: unknown } };

/** One game in the terminal, from taking it over to giving it back. */
export class Session {
  readonly #app: App;
  readonly #undo: (() => void)[] = [];
  /** Undefined while there is nowhere to draw: the window is too small, or the game is stopped. */
  #painter: Painter | undefined;
  #stopped = false;
  #exit: Exit | undefined;
  readonly #impatience = new AbortController();
  #wake = (): void => {};

  constructor(game: AnyGame) {
    this.#app = new App(game, {
      ...shelf(game.rules.name, this.#impatience.signal),
      calm: false,
      draw: (screen, changed) => this.#painter?.draw(screen, changed),
      quit: () => this.#end({}),
    });
  }

  async run(): Promise<void> {
    const app = this.#app;
    await app.start();
    const ended = new Promise<void>((wake) => {
      this.#wake = wake;
    });
    this.#listen();
    this.#wakeUp();
    let last = performance.now();
    const frames = setInterval(() => {
      const now = performance.now();
      if (this.#painter) app.frame(now - last);
      last = now;
    }, FRAME_MS);
    await ended;
    clearInterval(frames);

    const crash = this.#exit?.crash;
    // After a crash the world may be half-way through a tick, so its last checkpoint stands.
    if (crash) app.upkeep.close();
    else app.close();
    let kept = "";
    const recording = crash && app.salvage();
    if (recording) {
      app.upkeep.chore(app.host.keep(recording).catch(messageOf)).then((news) => {
        kept = `\n${news}`;
      });
    }
    await finishSaving(app.upkeep, this.#impatience, this.#exit?.signal);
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
    const decoder = new KeyDecoder((input) => this.#handle(input));
    const hangUp = (): void => this.#end({ signal: "SIGHUP" });
    on(stdin.setEncoding("utf8"), "data", (text: string) => decoder.write(text));
    on(stdin, "end", hangUp);
    on(stdin, "error", hangUp);
    on(stdout, "error", hangUp);
    on(stdout, "resize", () => this.#fit());
    on(process, "exit", restoreTerminal);
    for (const signal of FATAL_SIGNALS) on(process, signal, () => this.#end({ signal }));
    // A rejection that nobody handles arrives here too.
    on(process, "uncaughtException", (error) => this.#end({ crash: { error } }));
    if (CAN_SUSPEND) {
      on(process, "SIGTSTP", this.#suspend);
      on(process, "SIGCONT", () => {
        // SIGSTOP gives no warning, so this may be the first that the game knows of it.
        this.#app.interrupt(SUSPENDED);
        this.#wakeUp();
      });
    }
    stdin.resume();
    this.#undo.push(() => stdin.pause());
  }

  #handle(input: Key | Signal): void {
    if (input === "interrupt") this.#end({ signal: "SIGINT" });
    else if (input === "suspend") this.#suspend();
    else if (input === "redraw") this.#fit();
    else if (input === "blur") this.#app.interrupt("the window lost focus");
    else if (this.#painter) this.#app.press(input);
  }

  /** Starts the picture afresh for the window's size. */
  #fit(): void {
    if (this.#exit || this.#stopped) return;
    // A serial line or a bare pseudo-terminal reports no size at all.
    process.stdout.columns ||= COLUMNS;
    process.stdout.rows ||= ROWS;
    const { columns, rows } = process.stdout;
    if (columns >= COLUMNS && rows >= ROWS) {
      this.#painter = new Painter(COLUMNS, ROWS);
      this.#app.repaint();
      return;
    }
    this.#painter = undefined;
    this.#app.interrupt("the window was too small");
    const advice = [
      "Paused: the window is too small.",
      `It is ${columns}x${rows}. Enlarge it to ${COLUMNS}x${ROWS}.`,
    ];
    process.stdout.write(`\x1b[0m\x1b[2J\x1b[H${advice.join("\r\n")}`);
  }

  readonly #suspend = async (): Promise<void> => {
    if (!CAN_SUSPEND || this.#stopped || this.#exit) return;
    this.#stopped = true;
    this.#app.interrupt(SUSPENDED);
    this.#painter = undefined;
    // A stopped game must not sit on the lock, and another may take over from its latest save.
    await briefly(this.#app.upkeep.settle());
    if (this.#exit || !this.#stopped) return;
    restoreTerminal();
    process.off("SIGTSTP", this.#suspend);
    // The whole job, as Ctrl-Z would: under `npm start` the shell is waiting for npm.
    process.kill(0, "SIGTSTP");
    // With no job control the signal is ignored, and no SIGCONT will come.
    setTimeout(() => {
      if (this.#exit) return;
      process.on("SIGTSTP", this.#suspend);
      if (this.#stopped) this.#wakeUp();
    }, 100);
  };

  #wakeUp(): void {
    if (this.#exit) return;
    this.#stopped = false;
    takeTerminal();
    this.#fit();
  }

  #end(exit: Exit): void {
    // Someone who asks twice wants to leave now. A hangup always comes several times.
    if (this.#exit && exit.signal && exit.signal !== "SIGHUP") {
      this.#impatience.abort();
      this.#exit = { ...exit, ...this.#exit };
    }
    this.#exit ??= exit;
    this.#painter = undefined;
    restoreTerminal();
    this.#wake();
  }
}
