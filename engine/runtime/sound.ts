/** A sound to synthesise. Keep it in a constant: it is built once, when it is first played. */
export interface Sound {
  readonly wave: "sine" | "triangle" | "saw" | "noise";
  /** In hertz. */
  readonly pitch: number;
  /** How long it takes to fade out. */
  readonly seconds: number;
  /** Hertz a second by which the pitch rises, or falls if negative. */
  readonly slide?: number;
  /** From 0 to 1. The default is 1. */
  readonly volume?: number;
  /** Seconds until an echo. */
  readonly echo?: number;
}
