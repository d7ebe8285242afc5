import { type App, Menu, type Scene } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { rollCaptain } from "../../duel/setup.ts";
import type { Helm } from "../../voyage/saving/helm.ts";
import { experienceFor, nextCaptain } from "../../voyage/voyage.ts";
import { kitRows, type Row } from "../outfit.ts";
import { OutfitView } from "../outfit-view.ts";
import { BACK, drawPage, isWide } from "../page.ts";

/** Between duels: the next captain, and the kit to meet them with. */
export function portScene(app: App, helm: Helm, fight: () => void, leave: () => void): Scene {
  const captain = nextCaptain(helm.voyage);
  const foe = rollCaptain(helm.voyage.seed, captain);
  const hint = (usual: string): string =>
    helm.unsaved ? "Nothing is being saved: what you earn lasts only while the game is open." : usual;
  const rows = (): Row[] => [
    {
      label: `Fight ${captain.name}`,
      hint: hint("If you quit in mid-fight, it will wait for you."),
      press: fight,
    },
    ...kitRows(helm.voyage.pirate, (pirate) => helm.refit(pirate), helm.voyage.chest),
    { label: "Leave for now", hint: hint("The voyage will wait for you here."), press: leave },
  ];
  const menu = new Menu(app, rows);
  const view = new OutfitView(menu);
  return {
    buttons: BACK,
    key: (key) => (key.name === "escape" ? leave() : menu.key(key)),
    draw(screen) {
      const { pirate, experience, score, beaten } = helm.voyage;
      const progress = `Score ${score}   Experience ${experience}/${experienceFor(pirate.level + 1)}`;
      const where = isWide(screen) ? `${pirate.name} in port` : "In port";
      const page = drawPage(screen, `${where}: captain ${beaten + 1} of ${CAPTAINS.length}`, progress, leave);
      view.draw(page, rows(), { pirate, captain, foe, progress });
    },
  };
}
