import type { Color, Entity } from "keelson";
import { SAILORS } from "../../../content/sailors.ts";
import type { Duel } from "../../../rules/duel.ts";
import { captainOf } from "../../../rules/talk/talk.ts";
import { CYAN, GOLD, GREEN } from "../../palette.ts";

export interface Appearance {
  /** For the log and speech. */
  readonly nickname: string;
  /** One cell wide. An ally's is lower case, so that allies can be told from foes without colour. */
  readonly glyph: string;
  readonly color: Color;
}

/** How `fighter` appears to `viewer`. */
export function appearanceOf(duel: Duel, fighter: Entity, viewer: Entity): Appearance {
  const captain = captainOf(duel, fighter);
  const nickname = captain?.nickname ?? duel.roster.pirate(fighter).name;
  const initial = /^[a-z]/i.test(nickname) ? nickname[0] : "P";
  if (fighter === viewer) return { nickname, glyph: "@", color: CYAN };
  if (!duel.roster.foes(fighter, viewer)) return { nickname, glyph: initial.toLowerCase(), color: GREEN };
  const kind = duel.roster.kind(fighter);
  return { nickname, glyph: initial.toUpperCase(), color: (kind ? SAILORS[kind] : captain)?.color ?? GOLD };
}
