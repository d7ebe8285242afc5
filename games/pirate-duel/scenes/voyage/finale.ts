import { type App, button, type Color, clip, type Scene, TICKS_PER_SECOND, wrap } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { isCalm } from "../../content/settings.ts";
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

const ART_ROWS = 11;
const ROLL_COLUMNS = 20;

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
  const tally = `Level ${pirate.level}, score ${score}, seed ${clip(seed, 30)}`;
  app.announce(`${headline}. ${story} ${tally}`);
  const onward = (): void => {
    leave();
    app.push(hallScene(app, logbook));
  };
  let age = 0;
  return {
    buttons: [{ label: "Hall of fame", key: "enter" }],
    update(ms) {
      if (!isCalm(app, logbook.settings)) age += (ms * TICKS_PER_SECOND) / 1000;
    },
    key: ({ name }) => name === "enter" && onward(),
    draw(screen) {
      const { width, height } = screen;
      const across = Math.min(3, Math.floor(width / ROLL_COLUMNS));
      const [headlines, stories, tallies] = [headline, story, tally].map((text) => wrap(text, width - 2));
      const rollRows = Math.ceil(CAPTAINS.length / across);
      const rows = headlines.length + stories.length + rollRows + tallies.length + 6;
      const art = rows + ART_ROWS <= height;
      let y = Math.max(0, height - rows - (art ? ART_ROWS : 0)) >> 1;
      const say = (lines: readonly string[], color?: Color): void => {
        for (const line of lines) screen.center(++y, line, color);
        y++;
      };
      if (art) {
        drawLines(screen, (width >> 1) - 22, y, (won ? TREASURE : WRECK).split("\n"), won ? GOLD : PALE);
        drawSea(screen.panel({ x: 0, y: y + ART_ROWS - 2, width, height: 2 }), age);
        y += ART_ROWS;
      }
      say(headlines, won ? GOLD : WHITE);
      say(stories);
      const left = (width - across * ROLL_COLUMNS + 2) >> 1;
      for (const [index, { name, color }] of CAPTAINS.entries()) {
        const done = index < beaten;
        const x = left + ROLL_COLUMNS * (index % across);
        screen.text(
          x,
          y + 1 + Math.floor(index / across),
          `[${done ? "x" : " "}] ${name}`,
          done ? color : GREY,
        );
      }
      y += rollRows + 1;
      say(tallies, WHITE);
      if (!app.touch) button(screen, (width >> 1) - 10, y + 1, "Enter", "Hall of fame", onward);
    },
  };
}
