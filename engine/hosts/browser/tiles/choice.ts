import type { TileSwitch } from "../../../runtime/host.ts";
import type { Tileset } from "./tileset.ts";

/** The player's choice between a game's tiles and ASCII, which localStorage keeps. */
export class TileChoice implements TileSwitch {
  readonly tileset: Tileset;
  on = true;
  /** Called after a switch, once the code that asked for it has returned. */
  changed = (): void => {};
  readonly #key: string;

  constructor(game: string, tileset: Tileset) {
    this.tileset = tileset;
    this.#key = `keelson-tiles/${game}`;
    try {
      this.on = localStorage.getItem(this.#key) !== "off";
    } catch {
      // localStorage is blocked.
    }
  }

  readonly toggle = (): void => {
    this.on = !this.on;
    queueMicrotask(this.changed);
    try {
      localStorage.setItem(this.#key, this.on ? "on" : "off");
    } catch {
      // The choice then lasts until the page is closed.
    }
  };
}
