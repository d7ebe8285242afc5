/** An image of sprites in rows and columns, with no gaps between them. */
export interface TileSheet {
  /** The bytes of an image file, as from `import image from "./sprites.png" with { type: "bytes" }`. */
  readonly image: Uint8Array;
  /** The size of one sprite, in pixels. A number gives a square. */
  readonly size: number | { readonly width: number; readonly height: number };
  /** The column and row of each sprite, counted from 0, under the name that views draw it by. */
  readonly sprites: Readonly<Record<string, readonly [column: number, row: number]>>;
}

/** The options of `playInBrowser`. */
export interface BrowserOptions {
  /** The sprites that `camera.sprite` and `screen.sprite` draw. */
  readonly tiles?: TileSheet;
  /** The bytes of an image with the 256 glyphs of code page 437 in 16 rows. It draws all text. */
  readonly font?: Uint8Array;
}
