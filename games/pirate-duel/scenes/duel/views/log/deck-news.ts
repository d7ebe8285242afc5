// The words for what the deck does, and for trinkets at work.

import type { Entity } from "keelson";
import type { PropKind } from "../../../../content/tiles.ts";
import type { HazardEvent } from "../../../../rules/events.ts";
import type { Hazards } from "../../../../rules/hazards/hazards.ts";
import type { TrinketName } from "../../../../trinkets/trinkets.ts";
import { TRINKETS } from "../../../../trinkets/trinkets.ts";
import { AMBER, GOLD, PALE, RED } from "../../../palette.ts";
import type { Entry } from "./telling.ts";

export const nameOfProp = (kind: PropKind): string => kind.replace(/^\w+ /, "");

/** A trinket with limited uses has just worked, for the viewer or for the fighter called `nickname`. */
export function tellTrinket(name: string, mine: boolean, nickname: string): Entry | undefined {
  const { spent } = TRINKETS[name as TrinketName];
  const text = mine ? spent?.own : spent?.foe?.(nickname);
  return text ? [text, mine ? GOLD : RED] : undefined;
}

export function tellHazard(
  event: HazardEvent,
  hazards: Hazards,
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
        `${hazards.kind(event.by).text} ${event.fighter === viewer ? "you" : nameOf(event.fighter)} for ${event.damage}!`,
        event.fighter === viewer ? RED : AMBER,
      ];
    case "overboard":
      return [`${does(event.fighter, "go", "goes")} overboard!`, event.fighter === viewer ? RED : GOLD];
    case "blast":
    case "cannonade":
      return undefined;
  }
}
