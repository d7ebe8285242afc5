import type { Film } from "../../replay/film.ts";
import type { Cell, Screen } from "../../screen/screen.ts";
import { clamp } from "../../util/clamp.ts";

/** How near the hero may come to a side before the picture moves, in columns. */
const MARGIN = 16;

/** Fits a film to a screen of another size. A cropped film follows the `@` until the player drags it. */
export class FilmView {
  readonly #film: Film;
  /** The cell of the film at the screen's top left corner. */
  #left = 0;
  #top = 0;
  #hero: Cell;
  #following = true;

  constructor(film: Film) {
    this.#film = film;
    this.#hero = { x: film.width >> 1, y: film.height >> 1 };
  }

  /** Returns whether some of the film is out of view. */
  draw(screen: Screen, tick: number): boolean {
    const film = this.#film;
    const cropped = film.width > screen.width || film.height > screen.height;
    if (cropped && this.#following) this.#follow(screen, tick);
    this.#left = within(this.#left, film.width - screen.width);
    this.#top = within(this.#top, film.height - screen.height);
    film.show(screen, tick, { x: 0 - this.#left, y: 0 - this.#top });
    screen.scrolls((columns, rows) => {
      this.#following = !cropped;
      this.#left += columns;
      this.#top += rows;
    });
    return cropped;
  }

  #follow({ width, height }: Screen, tick: number): void {
    // Follow the `@` nearest to the last one, since a name on the screen can contain one too.
    const gap = ({ x, y }: Cell): number => Math.abs(x - this.#hero.x) + 4 * Math.abs(y - this.#hero.y);
    this.#hero = this.#film.find("@", tick).sort((a, b) => gap(a) - gap(b))[0] ?? this.#hero;
    const keep = (start: number, at: number, room: number, margin: number): number =>
      Math.min(at - margin, Math.max(start, at + margin + 1 - room));
    this.#left = keep(this.#left, this.#hero.x, width, Math.min(MARGIN, width >> 1));
    this.#top = keep(this.#top, this.#hero.y, height, Math.min(MARGIN, height) >> 1);
  }
}

/** Clamps the scroll position, or centres a film that is smaller than the screen. */
function within(start: number, excess: number): number {
  return excess <= 0 ? Math.ceil(excess / 2) : clamp(start, 0, excess);
}
