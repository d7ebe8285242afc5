// The package has no types. These are the parts in use.
declare module "zzfx" {
  export const ZZFX: {
    readonly volume: number;
    readonly audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: number[][], volume: number): void;
  };
}
