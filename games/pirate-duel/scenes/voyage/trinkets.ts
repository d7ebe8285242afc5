import { Menu, type Scene } from "keelson";
import { TRINKETS, type TrinketName } from "../../trinkets/trinkets.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { drawColored, pageScene, paragraph } from "../page.ts";
import { CYAN } from "../palette.ts";
import type { VoyageContext } from "./status.ts";

const DESCRIPTION_ROWS = 3;

/** Lets the player choose which trinkets to wear. Going over the limit removes the one worn longest. */
export function trinketsScene(context: VoyageContext): Scene {
  const { app } = context;
  const { trinkets } = context.voyage;
  const toggle = (name: TrinketName): void => {
    const { worn } = context.voyage;
    const next = worn.includes(name) ? worn.filter((other) => other !== name) : [...worn, name];
    context.save({ ...context.voyage, worn: next.slice(-MOST_WORN) });
    app.announce(`Worn: ${context.voyage.worn.join(", ") || "none"}.`);
  };
  /** The row whose description is showing. A tap on another row selects it without toggling it. */
  let read = 0;
  const menu: Menu = new Menu(app, () =>
    trinkets.map((name) => ({
      label: `[${context.voyage.worn.includes(name) ? "x" : " "}] ${name}`,
      press() {
        if (menu.selected === read) toggle(name);
        else app.announce(`${name}: ${description()}`);
        read = menu.selected;
      },
    })),
  );
  const description = (): string => TRINKETS[trinkets[menu.selected]].description;
  app.announce(`Trinkets. ${trinkets[0]}: ${description()}`);
  return pageScene(app, {
    title: `Trinkets: wear up to ${MOST_WORN}`,
    hint: "Enter puts one on, or takes it off",
    key(key) {
      menu.key(key.name === "space" ? { ...key, name: "enter" } : key);
      if (menu.selected !== read) app.announce(`${trinkets[menu.selected]}: ${description()}`);
      read = menu.selected;
    },
    draw(page) {
      drawColored(page, 1, 0, paragraph(description(), page.width - 2, CYAN));
      menu.draw(page, 0, DESCRIPTION_ROWS, page.width, page.height - DESCRIPTION_ROWS);
    },
  });
}
