import type { Color, Entity } from "keelson";
import { SIGNS } from "../../../content/signs.ts";
import type { Duel } from "../../../rules/duel.ts";
import { captainOf } from "../../../rules/talk/talk.ts";
import { BONE, CYAN, GOLD, GREEN } from "../../palette.ts";
import { BOTH } from "./sight.ts";

export interface Appearance {
  /** For the log and speech. */
  readonly nickname: string;
  /** One cell wide. Only a foe has a letter, so that no colour is needed to tell the sides apart. */
  readonly glyph: string;
  readonly color: Color;
}

/** How each of two players at one screen appears. */
export const SEAT_LOOKS = [
  { glyph: "1", color: CYAN },
  { glyph: "2", color: GOLD },
];

/** How `fighter` appears to `viewer`. */
export function appearanceOf(duel: Duel, fighter: Entity, viewer: Entity): Appearance {
  const captain = captainOf(duel, fighter);
  const nickname = captain?.nickname ?? duel.roster.pirate(fighter).name;
  const initial = /^[a-z]/i.test(nickname) ? nickname[0] : "P";
  if (viewer === BOTH) return { nickname, ...SEAT_LOOKS[duel.roster.seats[fighter]] };
  if (fighter === viewer) return { nickname, glyph: SIGNS.you, color: CYAN };
  if (duel.roster.isPrisoner(fighter)) return { nickname, glyph: SIGNS.goal, color: GREEN };
  if (!duel.roster.foes(fighter, viewer)) return { nickname, glyph: SIGNS.ally, color: GREEN };
  return {
    nickname,
    glyph: initial.toUpperCase(),
    color: captain?.color ?? (duel.roster.kind(fighter) ? BONE : GOLD),
  };
}
