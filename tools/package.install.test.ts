import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { copyCheckout, sandbox } from "./testing/clone.ts";

const { root, sh } = sandbox();
const source = join(root, "keelson");

beforeAll(() => {
  copyCheckout(source);
  sh(
    source,
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy",
  );
});

describe("the tarball", () => {
  let tarball = "";
  let listed = [];
  beforeAll(() => {
    // The install that this needs must not inherit either flag.
    listed = JSON.parse(sh(source, "npm pack --dry-run --json"));
    sh(source, "npm pack --ignore-scripts");
    tarball = join(
      source,
      readdirSync(source).find((file) => file.endsWith(".tgz")),
    );
  }, 240_000);

  test("npm pack in a fresh clone installs, builds and packs the programs, the engine and the page", () => {
    expect(Object.values(listed)[0].files.map(({ path }) => path)).toEqual(
      expect.arrayContaining([
        "dist/bin/pirateduel.js",
        "dist/bin/bot-worker.js",
        "dist/engine/index.js",
        "dist/types/index.d.ts",
        "dist/web/index.html",
      ]),
    );
  });

  test("publint finds no problems", () => {
    expect(sh(".", `npm exec --no -- publint run "${tarball}" --strict`)).toContain("All good");
  });

  test("each entry point's types resolve, for Node and for a bundler", () => {
    const report = sh(".", `npm exec --no -- attw "${tarball}" --profile esm-only --format ascii`);
    // It also exits 0 for a package that has no types at all.
    expect(report).toContain('"keelson/browser"');
  });
});

describe("installed from a git URL", () => {
  const project = join(root, "project");
  const installed = join(project, "node_modules/keelson");
  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    sh(project, `npm install --no-audit --no-fund "git+${pathToFileURL(source)}"`, {
      npm_config_allow_git: "all",
    });
  }, 240_000);

  test("it holds the build and its notices, and brings bitecs", () => {
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(readdirSync(join(installed, "dist")).sort()).toEqual([
      "NOTICES.txt",
      "bin",
      "engine",
      "types",
      "web",
    ]);
    const notices = readFileSync(join(installed, "dist/NOTICES.txt"), "utf8");
    expect(notices).toMatch(/bitecs 0.4.0 \(MPL-2.0\)[\s\S]*source is at[\s\S]*rot-js/);
    expect(notices).not.toContain("no licence file");
    expect(existsSync(join(project, "node_modules/bitecs"))).toBe(true);
  });

  test("the engine loads, and both programs run", () => {
    writeFileSync(join(project, "game.mjs"), 'import { World } from "keelson"; console.log(typeof World);');
    expect(sh(project, "node game.mjs")).toBe("function\n");
    expect(sh(project, "npm exec --no -- vampiregame Tim Alan")).toContain("versus");
    expect(sh(project, "npm exec --no -- pirateduel sim --duels 2 --workers 2")).toContain("blackbeard");
  });
});
