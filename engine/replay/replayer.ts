import { plainText } from "../screen/text.ts";
import { noSuch } from "../sim/commands.ts";
import { type AnyRules, type AnyWorld, checkSetup, worldOf } from "../sim/rules.ts";
import { messageOf, quotable } from "../util/errors.ts";
import { contentOf } from "./content.ts";
import { setCommands, type TickInputs } from "./inputs.ts";
import { ENGINE_VERSION, type Recording } from "./recording.ts";
import type { Verdict } from "./verdict.ts";

/** Why a recording is replayed. It completes the sentence "It can be watched but not ...". */
type Purpose = "verified" | "taken over";

/** Why these rules cannot replay the recording, or undefined if they can. */
export function whyNotReplayable(
  recording: Recording,
  rules: AnyRules,
  purpose: Purpose,
): Verdict | undefined {
  if (recording.rules !== rules.version) {
    const versions = `This recording has rules version ${recording.rules}, and the game has ${rules.version}`;
    return { result: "other-rules", message: `${versions}: it can be watched but not ${purpose}.` };
  }
  return recording.unverifiable === undefined ? undefined : watchOnly(purpose, recording.unverifiable);
}

/** Replays a recording one tick at a time. It throws if the game refuses what is in the file. */
export class Replayer {
  readonly world: AnyWorld;
  /** The tick of the recording. After a restore it differs from `world.tick`. */
  tick = 0;
  /** The ticks played since the latest checksum or restore. */
  unchecked = 0;
  /** The ticks that have led to a matching checksum. */
  checked = 0;
  readonly #recording: Recording;
  readonly #purpose: Purpose;
  readonly #inputs: Iterator<TickInputs, undefined>;
  #next: TickInputs | undefined;

  constructor(recording: Recording, rules: AnyRules, purpose: Purpose) {
    this.world = orRefuse(() => start(recording, rules));
    this.#recording = recording;
    this.#purpose = purpose;
    this.#inputs = recording.inputs[Symbol.iterator]();
    this.#next = this.#inputs.next().value;
  }

  /** Restores the snapshot recorded before this tick, if any, and returns whether there was one. */
  restore(): boolean {
    const snapshot = this.#next?.tick === this.tick ? this.#next.snapshot : undefined;
    if (snapshot) orRefuse(() => this.world.restore(snapshot));
    return snapshot !== undefined;
  }

  /** Runs one tick. Returns a verdict only if the result differs from the recording. */
  step(): Verdict | undefined {
    const { tick } = this;
    if (this.#recording.engine === ENGINE_VERSION || tick >= this.#recording.ticks) return this.#step();
    // Another version may have played the same game differently, or have allowed what this one refuses.
    const differs = (): Verdict =>
      watchOnly(this.#purpose, `another version of the engine made it, and this one differs at tick ${tick}`);
    try {
      return this.#step() && differs();
    } catch {
      return differs();
    }
  }

  #step(): Verdict | undefined {
    const { world, tick } = this;
    const recording = this.#recording;
    if (this.restore()) this.unchecked = 0;
    const due = this.#next?.tick === tick ? this.#next : undefined;
    if (due) this.#next = this.#inputs.next().value;
    orRefuse(() => setCommands(world, due?.commands ?? []));
    const expected = recording.checksums.get(tick);
    let checksum: number | undefined;
    try {
      world.step();
      // The tick that crashed has no checksum, but it may be the checksum that threw.
      if (expected !== undefined || tick >= recording.ticks) checksum = world.checksum();
    } catch (error) {
      const message = plainText(`The game throws at tick ${tick}: ${messageOf(error)}`);
      return { result: "throws", tick, message };
    }
    this.tick++;
    this.unchecked++;
    if (expected === undefined) return undefined;
    if (checksum === expected) {
      this.checked += this.unchecked;
      this.unchecked = 0;
      return undefined;
    }
    const recorded = new Set(recording.content);
    if (contentOf(world).some((hash) => !recorded.has(hash)))
      return watchOnly(
        this.#purpose,
        `at tick ${tick} the game has tiles or weapons that it was not made with`,
      );
    const first = this.tick - this.unchecked;
    const when =
      first === tick ? `at tick ${tick}` : `in ticks ${first} to ${tick}, which share one checksum`;
    return { result: "differs", tick, message: `The replay first differs from the recording ${when}.` };
  }
}

/** The world checks commands that carry data, but may not have a list of the valid strings. */
function start(recording: Recording, rules: AnyRules): AnyWorld {
  const listed = new Set(rules.commands);
  const unknown = recording.inputs.stringCommands.find((command) => !listed.has(command));
  if (unknown !== undefined) throw noSuch(unknown);
  return worldOf(rules.start(recording.seed, checkSetup(rules, recording.setup)));
}

function watchOnly(purpose: Purpose, reason: string): Verdict {
  const message = `This recording can be watched but not ${purpose}: ${quotable(reason)}.`;
  return { result: "other-rules", message };
}

function orRefuse<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(plainText(`The game cannot run this recording: ${messageOf(error)}`));
  }
}
