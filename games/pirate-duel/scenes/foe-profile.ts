import type { Screen } from "keelson";
import type { Captain } from "../content/captains.ts";
import type { Pirate } from "../content/pirate.ts";
import { SAILORS } from "../content/sailors.ts";
import { chooseCaptain } from "../duel/choices.ts";
import type { Setup } from "../duel/setup.ts";
import { drawColored, drawLines, type Line, paragraph } from "./page.ts";
import { GOLD, GREY } from "./palette.ts";

const PORTRAIT = { width: 17, height: 7 };

/** How the screens present the other side: a captain, a crew or another player. */
export type FoeProfile = Pick<Captain, "name" | "nickname" | "level" | "color" | "portrait" | "rumor">;
export type FoeSummary = Omit<FoeProfile, "nickname" | "level">;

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

export function friendProfile({ name, level }: Pirate): FoeProfile {
  const rumor = "A real player, who has no tell but may have habits.";
  return { name, nickname: name, level, color: GOLD, portrait: FLAG, rumor };
}

/** The profile of the side that `seat` fights against. */
export function foeSummaryOf({ pirate, friend, captain, crew = [] }: Setup, seat = 0): FoeSummary {
  if (friend) return friendProfile(seat === 0 ? friend : pirate);
  if (captain !== undefined) return chooseCaptain(captain);
  const kinds = [...new Set(crew.map(({ kind }) => SAILORS[kind]))];
  const rumor = kinds.map(({ name, trick }) => `${name}: ${trick}`).join(" ");
  return { name: "The crew", color: GOLD, portrait: FLAG, rumor };
}

/** The text beside a portrait, wrapped to fit `width`. */
function captainLines(captain: FoeProfile, gear: string, width: number): Line[] {
  const room = width - PORTRAIT.width;
  return [
    ...paragraph(`${captain.name}, level ${captain.level}`, room, captain.color),
    ...paragraph(gear, room, GREY),
    [""],
    ...paragraph(captain.rumor, room),
  ];
}

export function captainRows(captain: FoeProfile, gear: string, width: number): number {
  return Math.max(PORTRAIT.height, captainLines(captain, gear, width).length);
}

/** Draws a portrait, and its text from there to the right edge of the screen. */
export function drawCaptain(screen: Screen, x: number, y: number, captain: FoeProfile, gear: string): void {
  drawLines(screen, x, y, captain.portrait, captain.color);
  drawColored(screen, x + PORTRAIT.width, y, captainLines(captain, gear, screen.width - x));
}
