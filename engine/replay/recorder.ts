import { Screen } from "../screen/screen.ts";
import { type AnySimulation, type AnyWorld, type Rules, worldOf } from "../sim/rules.ts";
import { jsonExcess } from "../util/json.ts";
import { MIB } from "../util/limits.ts";
import { ByteWriter } from "./bytes.ts";
import { ChecksumWriter } from "./checksums.ts";
import { contentOf, MOST_CONTENT } from "./content.ts";
import { MOST_UNPACKED_BYTES, seal } from "./envelope.ts";
import { InputWriter } from "./inputs.ts";
import { ENGINE_VERSION, type Header, MOST_COMMANDS, MOST_HEADER_BYTES, MOST_TICKS } from "./recording.ts";

/** This many glyphs, plus one more frame's, fit in half of the header even at their longest in JSON. */
const MOST_GLYPHS = 40_000;
const MOST_RUN_BYTES = MOST_HEADER_BYTES / 2;
/** The size at which recording stops. It leaves room for one last frame. */
export const ROOM_BYTES = MOST_UNPACKED_BYTES - 4 * MIB;

export interface RecordedRules<Sim>
  extends Pick<Rules, "name" | "version" | "commands" | "checksumEveryTick"> {
  start(seed: string, setup: unknown): Sim;
}

/** Starts a run and records it. At a size limit it stops recording, and the file so far stays valid. */
export class Recorder<Sim extends AnySimulation = AnySimulation> {
  readonly sim: Sim;
  readonly world: AnyWorld;
  ticks = 0;
  /** The checksum that was recorded for the latest tick, if any. */
  checksum: number | undefined;
  readonly checksums = new ChecksumWriter();
  readonly #run: Pick<Header, "game" | "rules" | "seed" | "setup" | "unverifiable">;
  #shown: Screen;
  readonly #inputs = new InputWriter();
  readonly #film = new ByteWriter();
  readonly #glyphs = new Map<string, number>();
  /** Callbacks that wait for the end of the current tick. Undefined between ticks. */
  #afterTick: (() => void)[] | undefined;
  readonly #room: number;
  readonly #afterEnds = new Map<number, number>();
  #commandCount = 0;
  #lastFrameAt = -1;
  #restored = false;
  #midTick = false;
  #full = false;

  constructor(rules: RecordedRules<Sim>, seed: string, setup: unknown, width = 1, height = 1) {
    // Copied now, in case the game changes the object later.
    const run = JSON.stringify({ game: rules.name, rules: rules.version, seed, setup });
    const bytes = new TextEncoder().encode(run).length;
    // The header adds two arrays to these fields.
    const excess =
      bytes > MOST_RUN_BYTES ? `was over ${MOST_RUN_BYTES / MIB} MiB` : jsonExcess([run, "[]", "[]"]);
    const unverifiable = `its set-up ${excess}, too large to record`;
    const fits = excess === undefined;
    this.#run = fits ? JSON.parse(run) : { game: rules.name, rules: rules.version, seed: "", unverifiable };
    this.#room = ROOM_BYTES - (fits ? bytes : 0);
    this.#shown = new Screen(width, height);
    this.checksums.everyTick = rules.checksumEveryTick ?? false;
    this.sim = rules.start(seed, setup);
    this.world = worldOf(this.sim);
    // A reader refuses a recording with any other string.
    this.world.inputs.allowOnly(rules.commands);
    this.world.onRestore(() => {
      this.#restored = true;
      // The state may now be of another size.
      this.checksums.interval = 1;
    });
  }

  /** Steps the world, and records its inputs, and its checksum if one is due. */
  step(): void {
    const { world } = this;
    if (!this.#full) this.#writeInputs();
    this.#midTick = !this.#full;
    const afterTick: (() => void)[] = [];
    this.#afterTick = afterTick;
    try {
      world.step();
    } finally {
      this.#afterTick = undefined;
    }
    this.checksum = this.#full ? undefined : this.checksums.afterTick(world);
    if (!this.#full) this.ticks++;
    this.#midTick = false;
    for (const work of afterTick) work();
  }

  /** Notes that the film has gone on for a tick after the world finished. */
  tickAfterEnd(): void {
    if (!this.#full) this.#afterEnds.set(this.ticks, (this.#afterEnds.get(this.ticks) ?? 0) + 1);
  }

  /** Runs `work` now or, if called during a tick, as soon as that tick ends. */
  betweenTicks(work: () => void): void {
    if (this.#afterTick) this.#afterTick.push(work);
    else work();
  }

  /** Discards the frames so far, and sets a new frame size. */
  resize(width: number, height: number): void {
    this.#shown = new Screen(width, height);
    this.#film.length = 0;
    this.#lastFrameAt = -1;
  }

  /** At most one frame is recorded in each tick. */
  wantsFrame(tick: number): boolean {
    this.#full ||= this.#glyphs.size > MOST_GLYPHS || this.#size() > this.#room;
    return !this.#full && tick > this.#lastFrameAt && tick <= MOST_TICKS;
  }

  /** Records what the screen shows at `tick`. */
  frame(tick: number, screen: Screen): void {
    if (!this.wantsFrame(tick)) return;
    const changed = this.#shown.catchUp(screen);
    if (changed.length === 0) return;
    const film = this.#film;
    film.number(tick - this.#lastFrameAt - 1);
    film.number(changed.length);
    let next = 0;
    for (const index of changed) {
      film.number(index - next);
      const glyph = this.#glyphs.get(screen.glyphs[index]) ?? this.#glyphs.size;
      this.#glyphs.set(screen.glyphs[index], glyph);
      film.number(glyph);
      film.number(screen.fg[index] & 0xffffff);
      film.number(screen.bg[index] & 0xffffff);
      next = index + 1;
    }
    this.#lastFrameAt = tick;
  }

  /** The recording so far, as a file. */
  file(): Uint8Array {
    const header: Header = {
      ...this.#run,
      ticks: this.ticks,
      crashed: this.#midTick,
      width: this.#shown.width,
      height: this.#shown.height,
      engine: ENGINE_VERSION,
      afterEnds: [...this.#afterEnds],
      content: contentOf(this.world).slice(0, MOST_CONTENT),
      glyphs: [...this.#glyphs.keys()],
    };
    const body = new ByteWriter();
    body.section(new TextEncoder().encode(JSON.stringify(header)));
    const movedOn = this.#full || this.#restored || this.#midTick;
    body.section(this.#inputs.track.bytes);
    body.section(movedOn ? this.checksums.track.bytes : this.checksums.completed(this.world));
    body.section(this.#film.bytes);
    return seal(body.bytes);
  }

  #writeInputs(): void {
    const { track } = this.#inputs;
    const { length } = track;
    const commands = this.world.inputs.all();
    const snapshot = this.#restored ? this.world.snapshot() : undefined;
    const readable = this.#inputs.write({ tick: this.ticks, snapshot, commands });
    this.#restored = false;
    this.#commandCount += commands.length;
    this.#full =
      !readable ||
      this.ticks >= MOST_TICKS ||
      this.#commandCount > MOST_COMMANDS ||
      this.#size() > this.#room;
    if (this.#full) track.length = length;
  }

  /** An upper bound: it counts each glyph at its longest in the header. */
  #size(): number {
    return (
      this.#inputs.track.length + this.checksums.track.length + this.#film.length + 160 * this.#glyphs.size
    );
  }
}
