import type { Rules, Simulation } from "../core/rules.ts";
import { Screen } from "../screen/screen.ts";
import { ByteWriter } from "./bytes.ts";
import { MOST_UNPACKED_BYTES, seal } from "./envelope.ts";
import { type Header, MOST_COMMANDS, MOST_TICKS } from "./recording.ts";

/** Leaves room for the header and one last frame. */
const MOST_TRACK_BYTES = MOST_UNPACKED_BYTES - 4 * 1024 * 1024;

/** Takes down a run from outside its world. At a limit it stops, and what it has stays valid. */
export class Recorder {
  ticks = 0;
  readonly #run: Pick<Header, "game" | "rules" | "seed" | "setup">;
  readonly #shown: Screen;
  readonly #orders = new ByteWriter();
  readonly #checksums = new ByteWriter();
  readonly #film = new ByteWriter();
  readonly #commands = new Map<string, number>();
  readonly #glyphs = new Map<string, number>();
  #orderCount = 0;
  #lastOrderAt = 0;
  #lastFrameAt = -1;
  #midTick = false;
  #full = false;

  constructor(
    rules: Pick<Rules, "name" | "version">,
    seed: string,
    setup: unknown,
    width: number,
    height: number,
  ) {
    // Copied now, in case the game changes the object later.
    this.#run = JSON.parse(JSON.stringify({ game: rules.name, rules: rules.version, seed, setup }));
    this.#shown = new Screen(width, height);
  }

  /** Steps the world, noting the commands that went in and the state that came out. */
  step({ world }: Simulation): void {
    this.#orderCount += world.commands.length;
    this.#full ||=
      this.ticks >= MOST_TICKS ||
      this.#orderCount > MOST_COMMANDS ||
      this.#orders.length + this.#checksums.length + this.#film.length > MOST_TRACK_BYTES;
    if (this.#full) {
      world.step();
      return;
    }
    for (const command of world.commands) {
      this.#orders.number(this.ticks - this.#lastOrderAt);
      this.#orders.number(intern(this.#commands, command));
      this.#lastOrderAt = this.ticks;
    }
    this.#midTick = true;
    world.step();
    this.#midTick = false;
    this.#checksums.number(world.checksum());
    this.ticks++;
  }

  /** Notes what the screen shows at `tick`, once a tick at most. */
  frame(tick: number, screen: Screen): void {
    if (this.#full || tick <= this.#lastFrameAt || tick > MOST_TICKS) return;
    const changed = this.#shown.catchUp(screen);
    if (changed.length === 0) return;
    const film = this.#film;
    film.number(tick - this.#lastFrameAt - 1);
    film.number(changed.length);
    let next = 0;
    for (const index of changed) {
      film.number(index - next);
      film.number(intern(this.#glyphs, screen.glyphs[index]));
      film.number(screen.fg[index] & 0xffffff);
      film.number(screen.bg[index] & 0xffffff);
      next = index + 1;
    }
    this.#lastFrameAt = tick;
  }

  /** The file, as far as the run has got. */
  file(): Uint8Array {
    const header: Header = {
      ...this.#run,
      ticks: this.ticks,
      crashed: this.#midTick,
      width: this.#shown.width,
      height: this.#shown.height,
      commands: [...this.#commands.keys()],
      glyphs: [...this.#glyphs.keys()],
    };
    const body = new ByteWriter();
    body.section(new TextEncoder().encode(JSON.stringify(header)));
    for (const track of [this.#orders, this.#checksums, this.#film]) body.section(track.bytes);
    return seal(body.bytes);
  }
}

function intern(table: Map<string, number>, text: string): number {
  const index = table.get(text) ?? table.size;
  table.set(text, index);
  return index;
}
