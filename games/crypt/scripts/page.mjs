import { notices } from "./notices.mjs";

/** Where the game goes in a page. */
export const SLOT = "<!-- game -->";

/**
 * Puts a bundle and its licences into `html`, which then needs no other file.
 * @param {string} html @param {string} code @param {import("esbuild").Metafile} metafile
 */
export function fillPage(html, code, metafile) {
  if (!html.includes(SLOT)) throw new Error(`The page needs ${SLOT} where the game is to go.`);
  // esbuild has escaped "</script", but after "<!--" a browser can still miss the script's end.
  const script = code.replaceAll("<!--", "<!\\x2d-");
  // Two hyphens could end the comment.
  const licences = notices([metafile]).replace(/-(?=-)/g, "- ");
  return html.replace(SLOT, () => `<script type="module">${script}</script>\n<!--\n${licences}\n-->`);
}
