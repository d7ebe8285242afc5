import { Menu, type Scene } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import { SAILORS } from "../../content/sailors.ts";
import { rollCaptain } from "../../duel/setup.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { foeOf, nextDuel } from "../../voyage/stops/fights.ts";
import { experienceFor, type Voyage } from "../../voyage/voyage.ts";
import { foeSummaryOf } from "../foe-profile.ts";
import { kitRows, type Row } from "../kit-menu.ts";
import { kitView, type Matchup } from "../kit-view.ts";
import { pageScene } from "../page.ts";
import type { VoyageContext } from "./status.ts";
import { describeGoal, describeStakes, nameStop } from "./text.ts";
import { trinketsScene } from "./trinkets.ts";

/** The screen before each fight, which shows the foe and lets the player choose a kit. */
export function boardingScene(context: VoyageContext, fight: () => void): Scene {
  const { app, leave } = context;
  const { pirate, wounds, experience, score, beaten, mate, chest } = context.voyage;
  const stop = foeOf(context.voyage);
  const matchup = matchupOf(context.voyage);
  const where = stop.kind === "captain" ? `captain ${beaten + 1} of ${CAPTAINS.length}` : `a ${stop.kind}`;
  const alone = mate && stop.kind === "captain" ? `${mate.pirate.name} stays out of this. ` : "";
  const hint = (usual: string): string =>
    context.unsaved ? "Nothing is being saved: what you earn lasts only while the game is open." : usual;
  const rows = (): Row[] => [
    {
      label: `Fight ${stop.kind === "captain" ? stop.captain.name : "the crew"}`,
      hint: hint(`${alone}If you quit in mid-fight, it will wait for you.`),
      press: fight,
    },
    ...kitRows(context.voyage.pirate, (pirate) => context.save({ ...context.voyage, pirate }), chest),
    {
      label: "Trinkets",
      value: `${context.voyage.worn.length} of ${context.voyage.trinkets.length} worn`,
      hint: context.voyage.worn.join(", ") || `You can wear ${MOST_WORN} at once. Every captain has one.`,
      press: () => context.voyage.trinkets.length > 0 && app.push(trinketsScene(context)),
    },
    { label: "Leave for now", hint: hint("The voyage will wait for you here."), press: leave },
  ];
  const menu = new Menu(app, rows);
  const view = kitView(menu);
  app.announce(`${nameStop({ ...stop, lanes: [] })}. ${matchup.captain.rumor} ${rows()[0].label}.`);
  const progress = `Score ${score}   Experience ${experience}/${experienceFor(pirate.level + 1)}`;
  return pageScene(app, {
    title: `${pirate.name} at sea: ${where}`,
    shortTitle: `At sea: ${where}`,
    hint: progress,
    back: leave,
    key: (key) => view.key(key),
    draw: (page) => view.draw(page, rows(), { ...matchup, pirate: context.voyage.pirate, wounds, progress }),
  });
}

/** For a crew, the odds shown are those against its first sailor. */
function matchupOf(voyage: Voyage): Omit<Matchup, "pirate"> {
  const stop = foeOf(voyage);
  if (stop.kind === "captain") {
    const { captain, seasoning } = stop;
    const foe = rollCaptain(voyage.seed, captain, seasoning);
    return {
      foe,
      captain: { ...captain, level: foe.level, rumor: `${captain.rumor} ${describeStakes(voyage, stop)}` },
    };
  }
  const [{ pirate: foe, kind }] = stop.crew;
  const beside = voyage.mate ? ` ${voyage.mate.pirate.name} fights beside you.` : "";
  return {
    foe,
    captain: { ...foeSummaryOf(nextDuel(voyage).setup), nickname: SAILORS[kind].name, level: foe.level },
    gear: `${describeGoal(stop)} ${stop.crew.map(({ pirate }) => `${pirate.name} ${pirate.hp} HP`).join(", ")}.${beside}`,
  };
}
