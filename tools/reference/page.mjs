import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportsOf, typesIn } from "./declarations.mjs";

/** @typedef {import("./declarations.mjs").Declaration} Declaration */

const INTRODUCTION = `# Reference

Every export, with its members and their signatures. The [API overview](api.md) groups them by purpose. \`npm run reference\` makes this page from the package's type declarations, so edit the comments in the source instead.`;

/** The text of docs/reference.md, from the built package. */
export function referencePage() {
  /** @type {Record<string, { types: string }>} */
  const entries = JSON.parse(readFileSync("package.json", "utf8")).exports;
  const exported = Object.entries(entries).map(([path, { types }]) => ({
    title: `\`keelson${path.slice(1)}\``,
    declarations: exportsOf(join(types)),
  }));
  const all = new Set(exported.flatMap(({ declarations }) => declarations));
  const count = all.size;
  // The loop also reaches the declarations that are added during it.
  for (const declaration of all) for (const type of typesIn(declaration)) all.add(type);
  const sections = exported.map(({ title, declarations }) => section(title, declarations));
  const others = section("Types that the exports use", [...all].slice(count), "These cannot be imported.");
  return `${[INTRODUCTION, ...sections, others].join("\n\n")}\n`;
}

/** @param {string} title @param {Declaration[]} declarations @param {string[]} notes */
function section(title, declarations, ...notes) {
  const sorted = declarations.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const entries = sorted.map(entry);
  return [`## ${title}`, ...notes, ...entries].join("\n\n");
}

/** @param {Declaration} declaration */
function entry(declaration) {
  const { name, text } = declaration;
  const links = [...new Set(typesIn(declaration))]
    .filter((type) =>
      new RegExp(`^(class|interface) .* extends ${type.name}(<.*>)?( implements .*)? \\{$`, "m").test(text),
    )
    .map((base) => `\n\nIt also has the members of [${base.name}](#${base.name.toLowerCase()}).`);
  return `### ${name}${links.join("")}\n\n\`\`\`ts\n${text}\n\`\`\``;
}
