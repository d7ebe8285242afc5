import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { inTerminal } from "./testing/terminal.ts";

const root = mkdtempSync(join(tmpdir(), "keelson-package-"));
const source = join(root, "keelson");
// What npm sets for a script would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST)/i.test(name),
  ),
);
const sh = (cwd, command) => {
  try {
    return execSync(command, { cwd, env: { ...env, KEELSON_HOME: root }, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`);
  }
};

// A copy, because packing builds, and the other tests are using dist/.
beforeAll(() => {
  cpSync(".", source, { recursive: true, filter: (path) => !/^(node_modules|dist|\.git)$/.test(path) });
  sh(
    source,
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy",
  );
});
afterAll(() => rmSync(root, { recursive: true, force: true }), 60_000);

test("in a fresh clone, one npm script installs, builds and runs, and prints only its own output", () => {
  expect(JSON.parse(sh(source, "npm run --silent vampire -- Tim Alan --json")).fighters).toHaveLength(2);
});

describe.each([
  ["npm pack", () => join(source, sh(source, "npm pack --silent").trim())],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (route, locate) => {
  const game = join(root, route.replaceAll(" ", "-"));
  beforeAll(() => {
    mkdirSync(game);
    cpSync("games/crypt", game, { recursive: true });
    sh(game, `npm install --prefer-offline --no-audit --no-fund "${locate()}"`);
  }, 240_000);

  test("it holds the build and its notices, and brings bitecs", () => {
    const installed = join(game, "node_modules/keelson");
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(readdirSync(join(installed, "dist")).sort()).toEqual([
      "NOTICES.txt",
      "bin",
      "engine",
      "types",
      "web",
    ]);
    expect(readFileSync(join(installed, "dist/NOTICES.txt"), "utf8")).toMatch(
      /bitecs 0.4.0 \(MPL-2.0\)[\s\S]*source is at[\s\S]*rot-js/,
    );
    expect(existsSync(join(game, "node_modules/bitecs"))).toBe(true);
  });

  test("both programs run", () => {
    expect(sh(game, "npm exec --no -- vampiregame Tim Alan")).toContain("versus");
    expect(sh(game, "npm exec --no -- pirateduel sim --duels 30 --workers 2")).toContain("blackbeard");
  });

  test("a copy of the starter builds, type-checks, passes its test and plays", async () => {
    cpSync("engine/testing/inference.ts", join(game, "inference.ts"));
    sh(game, "npm run build && npm run typecheck && npm test");
    await inTerminal([join(game, "dist/terminal.js")]).shows("Depth 1");
  });

  if (route !== "npm pack") return;
  test("the tutorial's changes apply to the starter, and work", () => {
    const steps = [...readFileSync("docs/tutorial.md", "utf8").matchAll(/```diff (\S+)\n([\s\S]*?)```/g)];
    expect(steps.length).toBeGreaterThan(2);
    for (const [, file, diff] of steps) {
      const side = (drop) =>
        diff
          .split("\n")
          .filter((line) => line[0] !== drop)
          .map((line) => line.slice(1))
          .join("\n");
      const text = readFileSync(join(game, file), "utf8");
      expect(text).toContain(side("+"));
      writeFileSync(
        join(game, file),
        text.replace(side("+"), () => side("-")),
      );
    }
    expect(sh(game, "npm run build && npm run typecheck && npm test -- --reporter verbose")).toContain(
      "troll",
    );
  });
});
