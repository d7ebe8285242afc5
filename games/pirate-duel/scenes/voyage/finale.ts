import { type App, button, clip, type Scene, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import type { Voyage } from "../../voyage/voyage.ts";
import { hallScene } from "../menus/hall.ts";
import { drawLines } from "../page.ts";
import { GOLD, GREY, PALE, WHITE } from "../palette.ts";
import { drawSea } from "../sea.ts";

const TREASURE = String.raw`
        *      .    \ | /    .      *
     .     _.-------'-*-'-------._     .
        .-'  ||      |=|      ||  '-.
       /_____||______|=|______||_____\
   *   \$o$()$$o$*$$o$$$()$o$$*$o$$()/   *
       |=====||=====.---.=====||=====|
       |     ||     | o |     ||     |
    o$ |_____||_____'---'_____||_____| $o$`;

const WRECK = String.raw`
                       /
                      /|>       v
           v         / |
                    /__|            v
                   /
            __..--/.
      __..-'  o   o \
   .-'  o            \     .  o`;

/** The end of a voyage, won or lost. */
export function finaleScene(app: App, logbook: Logbook, voyage: Voyage, leave: () => void): Scene {
  const { pirate, beaten, score, phase, seed } = voyage;
  const won = phase === "victory";
  const foe = CAPTAINS[beaten]?.name;
  const headline = won
    ? `ALL HAIL ${pirate.name}, SOVEREIGN OF THE SEAS`
    : `HERE ENDS THE VOYAGE OF ${pirate.name}`;
  const lost =
    phase === "death"
      ? `${foe} had the last word, and the fish had the rest.`
      : `${foe} took your last weapon, and handed you a mop.`;
  const story = won ? "Six flags are struck, six ships are yours, and the beard is out at last." : lost;
  const tally = `Level ${pirate.level}    Score ${score}    Seed ${clip(seed, 30)}`;
  app.announce(`${headline}. ${story} ${tally}`);
  const onward = (): void => {
    leave();
    app.push(hallScene(app, logbook));
  };
  let age = 0;
  return {
    update(ms) {
      if (!app.calm) age += (ms * TICKS_PER_SECOND) / 1000;
    },
    key: ({ name }) => name === "enter" && onward(),
    draw(screen) {
      drawLines(screen, 18, 0, (won ? TREASURE : WRECK).split("\n"), won ? GOLD : PALE);
      drawSea(screen, 9, 2, age);
      screen.center(12, headline, won ? GOLD : WHITE);
      screen.center(14, story);
      for (const [index, { name, color }] of CAPTAINS.entries()) {
        const done = index < beaten;
        screen.text(
          10 + 22 * (index % 3),
          16 + Math.floor(index / 3),
          `[${done ? "x" : " "}] ${name}`,
          done ? color : GREY,
        );
      }
      screen.center(19, tally, WHITE);
      button(screen, 30, 21, "Enter", "Hall of fame", onward);
    },
  };
}
