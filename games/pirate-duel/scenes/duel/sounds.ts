import type { Entity, Sound } from "keelson";
import { volleysPlugin } from "../../rules/crew/volleys.ts";
import type { Duel } from "../../rules/duel.ts";
import type { DuelEvent } from "../../rules/events.ts";
import { BOTH } from "./views/sight.ts";

/** Parry, shot and hit matter most, so they are the most distinct: a high ring, a long crack and a low thud. */
export const SOUNDS = {
  parry: { wave: "triangle", pitch: 1760, seconds: 0.4, echo: 0.03 },
  shot: { wave: "noise", pitch: 180, seconds: 0.45 },
  hit: { wave: "saw", pitch: 150, seconds: 0.16, slide: -600 },
  swish: { wave: "noise", pitch: 900, seconds: 0.07, volume: 0.2 },
  warning: { wave: "sine", pitch: 330, seconds: 0.12, slide: 900, volume: 0.45 },
  scuff: { wave: "noise", pitch: 320, seconds: 0.14, slide: -400, volume: 0.35 },
  click: { wave: "triangle", pitch: 700, seconds: 0.03, echo: 0.07, volume: 0.7 },
  fuse: { wave: "noise", pitch: 2400, seconds: 0.6, volume: 0.25 },
  boom: { wave: "noise", pitch: 60, seconds: 0.9, slide: -40 },
  gulp: { wave: "sine", pitch: 240, seconds: 0.1, slide: 3000, echo: 0.13 },
} as const satisfies Record<string, Sound>;

/** What `listener` hears of an event. */
export function soundsOf(event: DuelEvent, listener: Entity, { moves, world }: Duel): Sound[] {
  const { parry, shot, hit, swish, warning, scuff, click, fuse, boom, gulp } = SOUNDS;
  const threatens = (attacker: Entity): boolean => listener === BOTH || moves.target(attacker) === listener;
  switch (event.type) {
    case "attack":
      if (event.kind === "gun") return event.hit ? [shot, hit] : [shot];
      return [event.hit ? hit : swish];
    case "foiled":
      return [event.kind === "gun" ? shot : event.by === "parry" ? parry : swish];
    case "windup":
      // One warning does for a whole volley.
      if (event.cells) return world.use(volleysPlugin).attackers().length === 1 ? [warning] : [];
      return threatens(event.attacker) ? [warning] : [];
    // A feint sounds the same as a real blow, so that the player cannot tell them apart by ear.
    case "feint":
      return threatens(event.fighter) ? [warning] : [];
    case "smash":
      return event.kind === "gun" ? [shot] : [];
    case "wave":
      return [warning];
    case "lit":
      return [fuse];
    case "blast":
    case "cannonade":
      return [boom];
    case "harm":
      return [hit];
    case "broken":
    case "overboard":
    case "shove":
    case "traded":
      return [scuff];
    case "reloaded":
    case "take":
      return [click];
    case "drink":
      return [gulp];
    default:
      return [];
  }
}
