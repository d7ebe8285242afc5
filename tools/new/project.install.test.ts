// One project, made once from a fresh clone and then taken through a developer's first hour, in order.

import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { BROWSER, launch } from "../testing/browsers.ts";
import { copyCheckout, sandbox } from "../testing/clone.ts";
import { POSIX, sleep, start } from "../testing/programs.ts";
import { inTerminal } from "../testing/terminal.ts";

const TITLE = POSIX ? `Tim's "$&" <!--<script> Café` : "Tim's Script Café";
const NAME = "tim-s-script-cafe";

const { root, sh } = sandbox();
const game = join(root, "moved");
const read = (file) => readFileSync(join(game, file), "utf8");
const write = (file, text) => writeFileSync(join(game, file), text);
let printed = "";

beforeAll(() => {
  const clone = join(root, "clone");
  copyCheckout(clone);
  printed = sh(join(clone, "docs"), `npm run --silent new -- "../../${POSIX ? "$TITLE" : TITLE}"`, {
    TITLE,
    npm_config_omit_lockfile_registry_resolved: "false",
  });
  rmSync(clone, { recursive: true });
  renameSync(join(root, TITLE), game);
}, 240_000);

test("in a fresh clone, one script installs, builds and makes it, and prints only the next steps", () => {
  expect(printed.split("\n")[0]).toBe(`Your game is ready in ${join(root, TITLE)}`);
  expect(printed).toMatch(/cd .*\n +npm start\n[\s\S]* npm run web\n/);
  expect(readdirSync(join(game, "node_modules"))).toContain("keelson");
  expect(JSON.parse(read("package.json")).name).toBe(NAME);
});

test("what git keeps of it names no clone and no registry, and is enough to install it again", () => {
  sh(game, "git init -q && git add -A && git clean -fdxq");
  expect(readdirSync(game)).not.toContain("node_modules");
  sh(game, "npm ci --no-audit --no-fund");
  expect(read("package-lock.json").match(/"resolved": .*/g)).toEqual([
    expect.stringMatching(/"file:keelson-[\d.]+tgz"/),
  ]);
  expect(read("package-lock.json")).not.toContain("node_modules/@biomejs");
  expect(read("tsconfig.json")).not.toContain("..");
});

test("the tutorial's changes apply to it, and it type-checks and passes its tests", () => {
  const steps = [...readFileSync("docs/tutorial.md", "utf8").matchAll(/```diff (\S+)\n([\s\S]*?)```/g)];
  expect(steps.length).toBeGreaterThan(2);
  for (const [, file, diff] of steps) {
    const side = (drop) =>
      diff
        .split("\n")
        .filter((line) => line[0] !== drop)
        .map((line) => line.slice(1))
        .join("\n");
    expect(read(file)).toContain(side("+"));
    write(
      file,
      read(file).replace(side("+"), () => side("-")),
    );
  }
  cpSync("engine/testing/inference.ts", join(game, "inference.ts"));
  // As there is above a project that was made inside the clone.
  writeFileSync(join(root, "vitest.config.mjs"), "throw new Error('These settings are not its own.');");
  expect(sh(game, "npm run typecheck && npm test -- --reporter verbose")).toContain("troll");
});

test("npm run keep-save keeps a save, and its tests then say which migration an update needs", () => {
  expect(sh(game, "npm run --silent keep-save")).toMatch(/Kept saves.v5.json/);
  const working = read("content.ts");
  onTestFinished(() => write("content.ts", working));
  write("content.ts", working.replaceAll("troll", "ogre"));
  expect(sh(game, "npm test -- -t kept 2>&1 || true")).toMatch(
    /v5.json: .*cannot be "troll".*\n.*migrations\[6\]/,
  );
});

test("a REXPaint file can be imported in a program and in a test", () => {
  const oneCell = Buffer.concat([Buffer.from(Int32Array.of(-1, 1, 1, 1, 35).buffer), Buffer.alloc(6)]);
  write("maps/cell.xp", gzipSync(oneCell));
  const program = `import { readRexPaint } from "keelson/maps";
    import bytes from "./maps/cell.xp" with { type: "bytes" };
    console.log("glyph", readRexPaint(bytes).layers[0].tiles[0].toString());`;
  const files = ["terminal.ts", "keep-save.ts", "crypt.test.ts"];
  const working = files.map(read);
  onTestFinished(() => files.map((file, index) => write(file, working[index])));
  for (const file of files) write(file, program);
  const printed = sh(
    game,
    "npm run typecheck && npm start && npm run keep-save && npm test -- --passWithNoTests",
  );
  expect(printed.match(/^glyph 35$/gm)).toHaveLength(3);
});

test.runIf(POSIX)("npm start plays it, keeps the run under its own name, and replays that", async () => {
  const npmStart = (...args) => inTerminal(["--prefix", game, "start", ...args], { command: "npm" });
  const terminal = npmStart();
  await terminal.shows("Depth 1");
  terminal.type("d");
  // A run that has not begun leaves no recording.
  await terminal.shows(/^(?![\s\S]*to begin)/);
  await sleep(300);
  terminal.type("\x03");
  await terminal.exited;
  const recent = join(terminal.home, NAME, "recent");
  await npmStart("--", join(recent, readdirSync(recent)[0])).shows("V verify");
});

test.runIf(POSIX)("a crash names the game's own file and line", async () => {
  const working = read("view.ts");
  onTestFinished(() => write("view.ts", working));
  write("view.ts", working.replace("height >> 3", "heigth >> 3"));
  const line = working.split("\n").findIndex((text) => text.includes("height >> 3")) + 1;
  await inTerminal(["--prefix", game, "start"], { command: "npm" }).shows(`/view.ts:${line}:`);
});

describe.runIf(BROWSER)("in a browser", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  /** The game's canvas is up, under its own title. */
  async function plays(page) {
    await page.locator("canvas").waitFor();
    expect([await page.title(), await page.getByRole("alert").count()]).toEqual([TITLE, 0]);
  }

  test("npm run build gives one file that plays from the disk, with every licence", async () => {
    const library = join(game, "node_modules/@some/dice");
    mkdirSync(library, { recursive: true });
    writeFileSync(join(library, "package.json"), '{ "name": "@some/dice", "version": "1.0.0" }');
    writeFileSync(join(library, "index.js"), 'globalThis.dice = "</script>";');
    writeFileSync(join(library, "COPYING"), "---> Roll freely.");
    write("browser.ts", `import "@some/dice";\n${read("browser.ts")}`);
    sh(game, "npm run build");

    expect(readdirSync(join(game, "dist"))).toEqual(["index.html"]);
    const html = read("dist/index.html");
    expect(html.match(/(?<=^== )\S+/gm)).toEqual(
      expect.arrayContaining(["@some/dice", "bitecs", "keelson", "fflate", "rot-js", "valibot", "zzfx"]),
    );
    // The build keeps the names of its classes and functions.
    expect(['"Play"', '"Inspector"'].map((name) => html.includes(name))).toEqual([true, false]);
    for (const text of ["The Keelson authors", "Ondrej Zara", "Roll freely."]) expect(html).toContain(text);

    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const address = pathToFileURL(join(game, "dist/index.html")).href;
    await page.goto(address);
    await plays(page);
    expect([requests, await page.evaluate("dice")]).toEqual([[address], "</script>"]);
    expect(await page.locator("body").textContent()).not.toContain("Roll freely");
  });

  test("npm run web passes a busy port, reloads on a change, and shows a mistake until it is mended", async () => {
    const busy = createServer().listen(8000, "127.0.0.1");
    // If that fails, the port is busy already.
    await once(busy, "listening").catch(() => {});
    onTestFinished(() => busy.close());
    // What npm would run, but with no shell between that would outlive the test.
    const [, ...script] = JSON.parse(read("package.json")).scripts.web.split(" ");
    const { child, output, done } = start(process.execPath, script, { cwd: game });
    onTestFinished(() => child.kill() && done);
    await vi.waitFor(() => expect(output.stdout).toMatch(/http:\/\/127.0.0.1:(?!8000)\d+/), 30_000);
    const [address] = /http\S+/.exec(output.stdout);

    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(address);
    await plays(page);

    const working = read("browser.ts");
    appendFileSync(join(game, "browser.ts"), 'import "./<missing>.ts";');
    expect(await page.getByRole("alert").textContent()).toMatch(/"\.\/<missing>\.ts"[\s\S]*browser\.ts:\d+/);
    expect(output.stderr).toContain("<missing>");

    write("browser.ts", `function trollHeals() {}\nglobalThis.added = trollHeals;\n${working}`);
    await page.waitForFunction("globalThis.added?.name === 'trollHeals'");
    await plays(page);

    write("index.html", read("index.html").replace("<body>", '<body id="edited">'));
    await page.locator("#edited").waitFor({ state: "attached" });

    const [response] = await once(get(address, { headers: { host: "example.com" } }), "response");
    expect(response.resume().statusCode).toBe(403);
  });
});
