import type { Film } from "../../replay/film.ts";
import type { Cell, Screen } from "../../screen/screen.ts";
import { clamp } from "../../util/clamp.ts";

/** How near the hero may come to a side before the picture moves, in columns. */
const MARGIN = 16;

/**
 * Returns a function that draws the film on a screen of any size, and says whether some of it is out of view.
 * A cropped film follows the `@` until the player drags it.
 */
export function filmView(film: Film): (screen: Screen, tick: number) => boolean {
  /** The cell of the film at the screen's top left corner. */
  const corner = { x: 0, y: 0 };
  let hero: Cell = { x: film.width >> 1, y: film.height >> 1 };
  let following = true;
  return (screen, tick) => {
    const { width, height } = screen;
    const cropped = film.width > width || film.height > height;
    if (cropped && following) {
      // Follow the `@` nearest to the last one, since a name on the screen can contain one too.
      const gap = ({ x, y }: Cell): number => Math.abs(x - hero.x) + 4 * Math.abs(y - hero.y);
      hero = film.find("@", tick).sort((a, b) => gap(a) - gap(b))[0] ?? hero;
      corner.x = keepInView(corner.x, hero.x, width, Math.min(MARGIN, width >> 1));
      corner.y = keepInView(corner.y, hero.y, height, Math.min(MARGIN, height) >> 1);
    }
    corner.x = within(corner.x, film.width - width);
    corner.y = within(corner.y, film.height - height);
    film.show(screen, tick, { x: 0 - corner.x, y: 0 - corner.y });
    screen.scrolls((columns, rows) => {
      following = !cropped;
      corner.x += columns;
      corner.y += rows;
    });
    return cropped;
  };
}

function keepInView(start: number, at: number, room: number, margin: number): number {
  return Math.min(at - margin, Math.max(start, at + margin + 1 - room));
}

/** Clamps the scroll position, or centres a film that is smaller than the screen. */
function within(start: number, excess: number): number {
  return excess <= 0 ? Math.ceil(excess / 2) : clamp(start, 0, excess);
}
