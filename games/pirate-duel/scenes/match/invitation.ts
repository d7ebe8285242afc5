import type { App, Scene } from "keelson";
import { renderUnicodeCompact } from "uqr";
import type { Host } from "../../match/host.ts";
import { drawColored, drawPage, drawUnframed, fitsInPage, type Line, paragraph } from "../page.ts";
import { BLACK, CYAN, GOLD, GREY, RED, WHITE } from "../palette.ts";

/** The least width for the text beside the QR code. */
const WORD_COLUMNS = 30;

/** Shows the link for the friend, and a QR code of it unless the host is `local`, so that no phone can reach it. */
export function invitationScene(
  app: App,
  host: Host,
  link: string,
  local: boolean,
  leave: () => void,
): Scene {
  const code = local ? [] : renderUnicodeCompact(link, { border: 2 }).split("\n");
  app.announce(`Give your friend this link: ${link}`);
  const words = (width: number, scannable: boolean): Line[] => [
    ...paragraph("Your friend opens it in a browser, or runs: pirateduel join LINK", width),
    [""],
    ...paragraph(advice(local, scannable), width, GREY),
    [""],
    ...paragraph("Waiting for your friend...", width, GOLD),
    ...paragraph(host.news, width, RED),
  ];
  return {
    // Only Escape leaves. This scene can return while the host is typing a name, so a letter would be unsafe.
    key: ({ name }) => name === "escape" && leave(),
    draw(screen) {
      const inside = fitsInPage(screen, link);
      const heading = headingFor(link, screen.width);
      const below = inside ? screen : drawUnframed(screen, heading);
      const page = drawPage(below, "Duel a friend", "To select the link, hold Shift as you drag", leave);
      const top = inside ? heading.length + 1 : 0;
      const across = code[0]?.length ?? 0;
      const fits = across > 0 && across + WORD_COLUMNS + 4 <= page.width && top + code.length <= page.height;
      const left = fits ? across + 3 : 1;
      if (inside) drawColored(page, 1, 0, heading);
      // The light squares are glyphs, so that the code still scans with colour turned off.
      if (fits) for (const [row, text] of code.entries()) page.text(1, top + row, text, WHITE, BLACK);
      drawColored(page, left, top, words(page.width - left - 1, fits));
    },
  };
}

/** A link works without its `http://`, and an IPv4 one then fits on a row of the smallest screen. */
function headingFor(link: string, width: number): Line[] {
  const rows = paragraph(link.length <= width ? link : link.replace("http://", ""), width, CYAN);
  return [[rows.length > 1 ? "Widen the window to copy this link:" : "Give your friend this link:"], ...rows];
}

function advice(local: boolean, scannable: boolean): string {
  if (local)
    return 'It works only on this machine, or through a port that you forward to it. For your network, host again with --listen 0.0.0.0, or from the title screen with another "Open to".';
  const phone = scannable ? "A phone can scan the code." : "A larger window would show a code for a phone.";
  return `${phone} The link is not encrypted, and whoever has it can take the seat.`;
}
