import type { Sound } from "../../runtime/sound.ts";
import { clamp } from "../../util/clamp.ts";

type Library = typeof import("zzfx").ZZFX;

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };
const LONGEST_SECONDS = 5;
const HIGHEST_PITCH = 20_000;

/** A sound as zzfx's list of parameters, in its units. One that is not a number counts as 0. */
function parametersOf({ wave, pitch, seconds, slide, volume = 1, echo = 0 }: Sound): (number | undefined)[] {
  const within = (value: number, most: number): number => clamp(value || 0, 0, most);
  const [gain, hertz] = [within(volume, 1), within(pitch, HIGHEST_PITCH)];
  const length = within(seconds, LONGEST_SECONDS);
  const parameters = [gain, 0, hertz, 0, 0, length, WAVES[wave], 1, (slide || 0) / 500];
  parameters[16] = within(echo, LONGEST_SECONDS);
  return parameters;
}

/** Synthesises sounds with zzfx. It stays silent if the browser has no audio, or has not yet allowed it. */
export class Speaker {
  readonly #samples = new WeakMap<Sound, number[]>();
  #loading: Promise<Library | undefined> | undefined;
  #library: Library | undefined;

  constructor() {
    // A browser starts its audio only in answer to one of these, and stops it again after a phone call.
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => this.#wake(), true);
  }

  async play(sound: Sound): Promise<void> {
    if (!((sound.volume ?? 1) > 0)) return;
    // Loading it opens the audio device, so a game that is silent or muted never does.
    this.#loading ??= import("zzfx").then(({ ZZFX }) => ZZFX).catch(() => undefined);
    const first = !this.#library;
    const library = await this.#loading;
    this.#library = library;
    // Drop sounds while the audio is suspended, or they would all play at once when it starts.
    if (!library || (!first && library.audioContext.state !== "running")) return;
    const samples = this.#samples.get(sound) ?? library.buildSamples(...parametersOf(sound));
    this.#samples.set(sound, samples);
    // zzfx applies its master volume twice, which is too quiet for a phone.
    if (samples.length > 0) library.playSamples([samples], 1 / library.volume);
  }

  #wake(): void {
    const context = this.#library?.audioContext;
    if (context && context.state !== "running") context.resume().catch(() => {});
  }
}
