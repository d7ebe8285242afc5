// gifenc ships no types.
declare module "gifenc" {
  type Palette = number[][];

  interface Frame {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  const gifenc: {
    quantize(rgba: Uint8Array, mostColors: number): Palette;
    applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
    GIFEncoder(): {
      writeFrame(places: Uint8Array, width: number, height: number, frame: Frame): void;
      finish(): void;
      bytes(): Uint8Array;
    };
  };
  export default gifenc;
}
