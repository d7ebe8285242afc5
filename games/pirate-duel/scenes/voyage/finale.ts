import { type App, type Scene, Scroller, TICKS_PER_SECOND } from "keelson";
import { describeRank, RANKS } from "../../content/ranks.ts";
import { isCalm, type Settings } from "../../content/settings.ts";
import { type HallEntry, isFromOtherRules, unlockedBuilds } from "../../voyage/hall-of-fame.ts";
import { commandFor, lastCaptainOf, linkTo, summaryOf } from "../../voyage/summary.ts";
import {
  drawLines,
  fitsInPage,
  type Line,
  type PageAction,
  pageScene,
  paragraph,
  paragraphs,
} from "../page.ts";
import { CYAN, GOLD, PALE, WHITE } from "../palette.ts";
import { drawSea } from "../sea.ts";

const TREASURE = String.raw`
        *      .    \ | /    .      *
     .     _.-------'-*-'-------._     .
        .-'  ||      |=|      ||  '-.
       /_____||______|=|______||_____\
   *   \$o$()$$o$*$$o$$$()$o$$*$o$$()/   *
       |=====||=====.---.=====||=====|
       |     ||     | o |     ||     |
    o$ |_____||_____'---'_____||_____| $o$`;

const WRECK = String.raw`
                       /
                      /|>       v
           v         / |
                    /__|            v
                   /
            __..--/.
      __..-'  o   o \
   .-'  o            \     .  o`;

const ART_ROWS = 9;
const SAIL_IT = "Sail it too:";

/** The last screen of a voyage, won or lost, with a summary to share. */
export function finaleScene(
  app: App,
  settings: Settings,
  entry: HallEntry,
  onward: readonly PageAction[],
  leave: () => void,
): Scene {
  const won = entry.fate === "victory";
  const { shareLink } = app;
  const summary = summaryOf(entry);
  const [command] = (!shareLink && commandFor(entry)) || [];
  const offer = shareLink ? "Share copies this, with a link to the same voyage." : command && SAIL_IT;
  const opening: Line[] = [
    won
      ? [`ALL HAIL ${entry.name}, SOVEREIGN OF THE SEAS`, GOLD]
      : [`HERE ENDS THE VOYAGE OF ${entry.name}`, WHITE],
    [storyOf(entry)],
    [""],
    ...summary.map((text, row): Line => [text, row === 1 ? GOLD : WHITE]),
  ];
  const closing: Line[] = [
    ...(isFromOtherRules(entry)
      ? [["The rules have changed since, so its seed now sails differently."] as const]
      : []),
    ...unlockedBuilds([entry]).map(
      (build): Line => [`A voyage like this unlocks a recruit: the ${build}.`, GOLD],
    ),
    [entry.log ? `Wearing: ${entry.log.worn.join(", ") || "none"}` : ""],
  ];
  const share = (): void => shareLink?.(linkTo(entry), summary.join("\n"));
  const actions = shareLink ? [...onward, { key: "i", label: "Share", press: share }] : onward;
  app.announce([...opening, [offer], [command], ...closing].flatMap(([text]) => text || []).join(". "));
  const scroller = new Scroller();
  let age = 0;
  /** A command that does not fit on one row of the page goes above the frame instead. */
  let commandAbove = false;
  const sharing = (width: number): Line[] => [
    ...paragraph(offer ?? "", width, CYAN),
    ...(command ? [[command, CYAN] as const] : []),
  ];
  return pageScene(app, {
    above(screen) {
      commandAbove = command !== undefined && !fitsInPage(screen, command);
      const rows = commandAbove ? [SAIL_IT, ...(commandFor(entry, screen.width) ?? [])] : [];
      return rows.map((row) => [row, CYAN]);
    },
    title: "The ship's log",
    back: leave,
    actions: () => actions,
    stackActions: true,
    update(ms) {
      if (!isCalm(app, settings)) age += (ms * TICKS_PER_SECOND) / 1000;
    },
    key: (key) => scroller.key(key),
    draw(page) {
      const { width, height } = page;
      const room = width - 3;
      const text = [
        ...paragraphs(opening, room),
        ...(commandAbove ? [] : sharing(room)),
        ...paragraphs(closing, room),
      ];
      const art = text.length + ART_ROWS <= height && width >= 44 ? ART_ROWS : 0;
      const spare = Math.max(0, height - text.length - art);
      const y = spare >> 1;
      if (art) {
        drawLines(page, (width >> 1) - 22, y - 1, (won ? TREASURE : WRECK).split("\n"), won ? GOLD : PALE);
        drawSea(page.panel({ x: 0, y: y + art - 1, width, height: 1 }), age);
      }
      const below = page.panel({ x: 0, y: y + art + Math.min(1, spare), width, height });
      scroller.draw(below, text.length, (below, top) => {
        for (const [row, [line, color]] of text.entries()) below.center(top + row, line, color);
      });
    },
  });
}

function storyOf(entry: HallEntry): string {
  const { fate, byCrew, rank } = entry;
  if (fate === "victory") {
    const next = rank < RANKS.length ? ` ${describeRank(rank + 1)} is open.` : "";
    return `Six flags struck, and the beard is out.${next}`;
  }
  const foe = byCrew ? "A common crew" : (lastCaptainOf(entry)?.name ?? "The sea");
  return fate === "death"
    ? `${foe} had the last word, and the fish had the rest.`
    : `${foe} took your last weapon, and handed you a mop.`;
}
