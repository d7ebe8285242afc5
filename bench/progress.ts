const WIDTH = 20;

/** Shows the current stage on stderr. It redraws one line in a terminal, and otherwise prints one per stage. */
export class Progress {
  readonly #stages: number;
  readonly #started = performance.now();
  #done = 0;

  constructor(stages: number) {
    this.#stages = stages;
  }

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  async stage<T>(name: string, work: () => T | Promise<T>): Promise<T> {
    const bar = "█".repeat(Math.round((WIDTH * this.#done) / this.#stages)).padEnd(WIDTH, "·");
    const count = `${++this.#done}/${this.#stages}`.padStart(5);
    const line = `${bar} ${count} ${Math.round(this.seconds).toString().padStart(3)} s  ${name}`;
    const { isTTY, columns } = process.stderr;
    process.stderr.write(isTTY ? line.slice(0, (columns || 80) - 1) : `${line}\n`);
    try {
      return await work();
    } finally {
      if (isTTY) process.stderr.write("\r\x1b[K");
    }
  }
}
