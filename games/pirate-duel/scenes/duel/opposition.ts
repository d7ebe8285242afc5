import type { Color } from "keelson";
import type { Pirate } from "../../content/pirate.ts";
import { SAILORS } from "../../content/sailors.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import type { Setup } from "../../duel/setup.ts";
import type { Sitter } from "../page.ts";
import { GOLD } from "../palette.ts";

/** The other side, as the screens present it. */
export interface Opposition {
  /** Takes a verb in the singular. */
  readonly name: string;
  readonly color: Color;
  readonly portrait: readonly string[];
  /** How they fight, and how to beat it. */
  readonly rumor: string;
}

const FLAG = `
 o____________
 |    .-.     )
 |   (o o)   (
 |    |=|     )
 |  >--X--<  (
 |____________)
 |`
  .split("\n")
  .slice(1);

export function friendAs({ name, level }: Pirate): Sitter {
  const rumor = "A real player, who has no routine but may have habits.";
  return { name, nickname: name, level, color: GOLD, portrait: FLAG, rumor };
}

/** As it is seen from `seat`. */
export function oppositionOf({ pirate, friend, captain, crew = [] }: Setup, seat = 0): Opposition {
  if (friend) return friendAs(seat === 0 ? friend : pirate);
  if (captain !== undefined) return chooseCaptain(captain);
  const kinds = [...new Set(crew.map(({ kind }) => SAILORS[kind]))];
  const rumor = kinds.map(({ name, trick }) => `${name}: ${trick}`).join(" ");
  return { name: "The crew", color: GOLD, portrait: FLAG, rumor };
}
