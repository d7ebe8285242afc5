import { type App, gauge, type Scene, type Screen } from "keelson";
import { describeRank, RANKS } from "../../content/ranks.ts";
import { TRINKETS } from "../../trinkets/trinkets.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { experienceFor, type Voyage } from "../../voyage/voyage.ts";
import { drawColored, isWide, type Line, type PageAction, paragraphs, plural, readingPage } from "../page.ts";
import { GOLD, GREEN, GREY, PALE, RED, WHITE } from "../palette.ts";
import { describeMate, hpOf } from "./text.ts";

/** What every screen between fights is given. */
export interface VoyageContext {
  readonly app: App;
  readonly voyage: Voyage;
  /** Whether saving is failing just now. */
  readonly unsaved: boolean;
  /** Saves a step that stays on this screen. */
  save(next: Voyage): void;
  /** Saves the step, and shows what comes next. */
  goOn(next: Voyage): void;
  /** Goes to the title screen. */
  leave(): void;
}

/** Draws the pirate's health, gold, level, trinkets and mate. Returns the rows taken. */
export function drawStatus(page: Screen, voyage: Voyage): number {
  const { pirate, wounds, gold, mate, trinkets } = voyage;
  const health = 1 - wounds / pirate.hp;
  let x = page.text(1, 0, `${gauge(health, 6)} ${hpOf(voyage)} HP  `, health <= 0.34 ? RED : GREEN);
  x = page.text(x, 0, `${gold} gold  `, GOLD);
  x = page.text(x, 0, `Lv ${pirate.level}  `, WHITE);
  const extras = [
    plural(trinkets.length, "trinket"),
    ...(mate ? [`${mate.pirate.name} ${hpOf(mate)} HP`] : []),
  ];
  const rows = isWide(page) ? 1 : 2;
  page.text(rows === 1 ? x : 1, rows - 1, extras.join("  "), PALE);
  return rows;
}

export function belongingsAction(context: VoyageContext): PageAction {
  const { app } = context;
  return { key: "i", label: "Kit", press: () => app.push(belongingsScene(app, context.voyage)) };
}

/** Lists everything that the pirate owns, and what each trinket does. */
function belongingsScene(app: App, voyage: Voyage): Scene {
  const { pirate, trinkets, worn, chest, mate, gold, experience, score, rank, deeds } = voyage;
  const hardships = RANKS.slice(1, rank).map(({ text }) => text);
  const trinketsHeading =
    trinkets.length > 0
      ? `Trinkets, of which you wear up to ${MOST_WORN}:`
      : "No trinkets yet. Every captain has one.";
  const lines: Line[] = [
    [`STR ${pirate.strength}, DEX ${pirate.dexterity}, ${hpOf(voyage)} HP, ${gold} gold`, WHITE],
    [`Level ${pirate.level}, experience ${experience}/${experienceFor(pirate.level + 1)}, score ${score}`],
    [`Sea chest: ${chest.join(", ")}. You choose from it before each fight.`],
    [mate ? `Mate: ${describeMate(mate)}` : "No shipmate. Ports have them for hire."],
    [[`${describeRank(rank)}.`, ...hardships].join(" "), GREY],
    [deeds.length > 0 ? `You ${[...new Set(deeds.map(({ deed }) => deed))].join(", ")}.` : "", GREY],
    [trinketsHeading, WHITE],
    ...trinkets.map(
      (name): Line => [`[${worn.includes(name) ? "x" : " "}] ${name}: ${TRINKETS[name].description}`, GOLD],
    ),
  ];
  app.announce(lines.map(([text]) => text).join(" "));
  return readingPage(app, pirate.name, (width) => {
    const wrapped = paragraphs(lines, width - 3);
    return [wrapped.length, (screen, top) => drawColored(screen, 1, top, wrapped)];
  });
}
