import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage } from "./page.mjs";

const page = referencePage();

test("the reference is up to date", () => {
  expect(readFileSync("docs/reference.md", "utf8") === page, "Run npm run reference").toBe(true);
});

test.each(["", "/maps", "/terminal", "/browser", "/headless", "/node"])(
  "it has all that keelson%s exports",
  async (path) => {
    const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
    const built = readFileSync(exports[`.${path}`].default, "utf8");
    const names = /^export \{([^}]*)\};\s*$/m.exec(built)[1].match(/\w+(?=,|\s*$)/g);
    const section = page.split("\n## ").find((text) => text.startsWith(`\`keelson${path}\``));
    // These two are marked as internal.
    const missing = names.filter((name) => !section.includes(`\n### ${name}\n`));
    expect(missing).toEqual(path ? [] : ["BadMessage", "whole"]);
  },
);

test.each([
  ["a method with its comment", /one more entity\. \*\/\n +enlist\(entity: Entity, fighter: F\): void;/],
  ["an optional argument", /look\(eye: Point, radius\?: number\): this;/],
  ["every overload", /function oneOf<const Key[^`]*function oneOf<Key extends string, Row>/],
  [
    "inherited members",
    /### App\s+It also has the members of \[SceneStack\][\s\S]*### SceneStack[^#]*notify\(text: string\): void;/,
  ],
  ["the type of an argument that is not exported", /### CellPicker[^#]*describe\(cell: Point\): string;/],
])("it shows %s", (_, pattern) => expect(pattern.test(page)).toBe(true));

test("it shows nothing private", () => expect(page.match(/#private|@internal/)).toBeNull());
