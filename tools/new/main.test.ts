// The command itself, with a stand-in for npm. project.install.test.ts has the real one.

import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { POSIX, scratch, start } from "../testing/programs.ts";
import { changeDirectory } from "./printing.mjs";

function clone(install = "true", typedIn = "home") {
  const root = realpathSync(scratch());
  const [source, home] = [join(root, "clone"), join(root, typedIn)];
  for (const path of ["tools/new", "games/crypt", "package-lock.json"])
    cpSync(path, join(source, path), { recursive: true });
  mkdirSync(home);
  const pack = 'touch "$npm_config_pack_destination/keelson-9.tgz"';
  const npm = `#!/bin/sh\nif [ $1 = pack ]; then ${pack}; else mkdir node_modules; ${install}; fi\n`;
  writeFileSync(join(root, "npm"), npm, { mode: 0o755 });
  const env = { PATH: root + delimiter + process.env.PATH, INIT_CWD: home };
  const begin = (...args) =>
    start(process.execPath, ["tools/new/main.mjs", ...args], { cwd: source, env, detached: true });
  return { source, home, begin, run: (...args) => begin(...args).done };
}

test.each([
  ["../game", ["cd ../game"]],
  ["D:\\My Game", ['pushd "D:\\My Game"']],
  ["Tim's $game", ["In PowerShell: cd -LiteralPath 'Tim''s $game'", `In cmd: pushd "Tim's $game"`]],
])("on Windows, the command to enter %s works in cmd and PowerShell", (path, lines) => {
  expect(changeDirectory(path, "win32")).toEqual(lines);
});

describe.runIf(POSIX)("npm run new", () => {
  test.each([
    [[], 2, "Name a folder"],
    [[""], 2, "Name a folder"],
    [["my", "game"], 2, "put it in quotes"],
    [["game", "--force"], 2, "no option --force"],
    [["game", "--help"], 0, "Usage: npm run new -- DIR"],
    [["--\x1b[2J\x9b"], 2, "no option --?[2J?."],
    [["a\x1b[2Jb"], 2, "cannot have a control character"],
    [["a:b"], 1, 'with ":" in its path'],
    [["C#/game"], 1, 'with "#" in its path'],
    [["../clone/dist/game"], 1, "its dist folder"],
    [["../clone/games/crypt/game"], 1, "its games/crypt folder"],
  ])("%j makes nothing, and exits %i", async (args, expected, message) => {
    const { home, run } = clone();
    const { code, stdout, stderr } = await run(...args);
    expect([code, readdirSync(home)]).toEqual([expected, []]);
    expect(expected === 0 ? stdout : stderr).toContain(message);
  });

  test.each([
    [".", "It is not empty"],
    [".notes", "It is a file"],
    [".notes/game", "Part of its path is a file"],
  ])("%s is refused, and left as it was", async (dir, message) => {
    const { home, run } = clone();
    writeFileSync(join(home, ".notes"), "mine");
    expect(await run(dir)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect([readdirSync(home), readFileSync(join(home, ".notes"), "utf8")]).toEqual([[".notes"], "mine"]);
  });

  test("it makes missing parents, and prints a cd that a shell can follow", async () => {
    const { home, run } = clone();
    const dir = `new/Tim's "$HOME" </script>`;
    const cd = /cd .*/.exec((await run(dir)).stdout)[0];
    const { stdout } = await start("sh", ["-c", `${cd} && cat package.json`], { cwd: home }).done;
    expect(JSON.parse(stdout)).toMatchObject({
      name: "script",
      dependencies: { keelson: "file:keelson-9.tgz" },
    });
  });

  test("it fills a new repository, and keeps its files", async () => {
    const { home, run } = clone();
    const files = { ".git/HEAD": "ref", ".gitignore": "*.log", "README.md": "Mine" };
    mkdirSync(join(home, ".git"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
    expect(await run(".")).toMatchObject({ code: 0 });
    const after = Object.keys(files).map((name) => readFileSync(join(home, name), "utf8"));
    expect(after).toEqual(["ref", expect.stringMatching(/^\*\.log\nnode_modules\//), "Mine"]);
  });

  test("it fills the empty folder that it was typed in, with no cd", async () => {
    const { home, run } = clone();
    expect(await run(".")).toMatchObject({ code: 0, stdout: expect.not.stringContaining("  cd ") });
    expect(readFileSync(join(home, "README.md"), "utf8")).toMatch(/^# home\n/);
  });

  test("a folder inside the clone is allowed, and pointed out", async () => {
    expect((await clone().run("../clone/dist-game")).stdout).toContain("inside the Keelson clone");
  });

  test.each(["a/b/game", "."])("a failed install in %s leaves what was there before", async (dir) => {
    const { home, run } = clone("echo No network >&2; exit 1");
    expect(await run(dir)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/No network\nNo game was made in .*\nnpm install failed/),
    });
    expect(readdirSync(home)).toEqual([]);
  });

  test("a failed install in a repository leaves the repository as it was", async () => {
    const { home, run } = clone("exit 1");
    mkdirSync(join(home, ".git"));
    writeFileSync(join(home, ".gitignore"), "*.log");
    expect(await run(".")).toMatchObject({ code: 1 });
    expect([readdirSync(home), readFileSync(join(home, ".gitignore"), "utf8")]).toEqual([
      [".git", ".gitignore"],
      "*.log",
    ]);
  });

  test.each(["true", 'echo "npm error $PWD" >&2; exit 1'])(
    "control characters in the current folder's name are not printed (%#)",
    async (install) => {
      const { stdout, stderr } = await clone(install, "a\x1b[2J\x07b").run("game");
      expect(stdout + stderr).toContain("/a?[2J?b/game\n");
      expect(stdout + stderr).not.toMatch(/[^\n -~]/);
    },
  );

  test("Ctrl-C waits for npm's last writes, and leaves nothing", async () => {
    const lastWrite = `trap '' TERM; trap 'sleep 0.3; mkdir -p "$PWD/late"; exit 1' INT`;
    const { home, begin } = clone(`${lastWrite}; touch begun; for i in $(seq 300); do sleep 0.1; done`);
    const { child, done } = begin("game");
    await vi.waitFor(() => expect(existsSync(join(home, "game/begun"))).toBe(true), 20_000);
    process.kill(-child.pid, "SIGINT");
    expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining("You stopped it") });
    expect(readdirSync(home)).toEqual([]);
  });

  test.each(['name: "crypt"', 'title: "Crypt"'])("a starter that says %s twice is an error", async (text) => {
    const { source, home, run } = clone();
    appendFileSync(join(source, "games/crypt/browser.ts"), `// ${text}`);
    expect((await run("game")).stderr).toContain(`must say ${text} exactly once, but says it 2 times`);
    expect(readdirSync(home)).toEqual([]);
  });
});
