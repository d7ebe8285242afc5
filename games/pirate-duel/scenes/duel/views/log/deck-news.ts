// The words for what the deck does, and for trinkets at work.

import type { Entity } from "keelson";
import type { PropKind } from "../../../../content/tiles.ts";
import type { Charm, Harm, HazardEvent } from "../../../../rules/events.ts";
import { AMBER, GOLD, PALE, RED } from "../../../palette.ts";
import type { Entry } from "./telling.ts";

const HARMS: Readonly<Record<Harm, string>> = {
  blast: "The blast catches",
  cannon: "The cannon ball strikes",
  fire: "The fire burns",
  sea: "The fall hurts",
};

const CHARMS: Readonly<Record<Charm, string>> = {
  warnings: "Your parrot shrieks: a feint! Stand firm.",
  reprieves: "Your lucky coin keeps you on your feet.",
  barbs: "Your barbed ring bites, and the foe staggers. Strike now!",
  bullying: "Your brass knuckles settle the matter.",
  swigs: "You reach for your hip flask.",
};

export const nameOfProp = (kind: PropKind): string => kind.replace(/^\w+ /, "");

export function tellCharm(charm: Charm): Entry {
  return [CHARMS[charm], GOLD];
}

/** Of the captains' trinkets, only the barbed ring is a charm. */
export function tellFoeCharm(nickname: string, charm: Charm): Entry | undefined {
  return charm === "barbs"
    ? [`${nickname}'s barbed ring staggers you. Parry to block the next!`, RED]
    : undefined;
}

export function tellHazard(
  event: HazardEvent,
  viewer: Entity,
  nameOf: (fighter: Entity) => string,
): Entry | undefined {
  const does = (who: Entity, you: string, they: string): string =>
    who === viewer ? `You ${you}` : `${nameOf(who)} ${they}`;
  switch (event.type) {
    case "lit": {
      const what = `a ${nameOfProp(event.prop)}`;
      const told = event.fighter
        ? `${does(event.fighter, "light", "lights")} ${what}`
        : `The fuse of ${what} catches`;
      return [`${told}! Keep off the ${event.prop === "keg" ? "><" : "=="} marks.`, AMBER];
    }
    case "broken":
      if (event.prop === "lantern") return ["A lantern breaks, and its oil catches fire.", AMBER];
      return event.fighter ? [`${does(event.fighter, "smash", "smashes")} a barrel.`, PALE] : undefined;
    case "harm":
      return [
        `${HARMS[event.by]} ${event.fighter === viewer ? "you" : nameOf(event.fighter)} for ${event.damage}!`,
        event.fighter === viewer ? RED : AMBER,
      ];
    case "overboard":
      return [`${does(event.fighter, "go", "goes")} overboard!`, event.fighter === viewer ? RED : GOLD];
    case "blast":
    case "cannonade":
      return undefined;
  }
}
