import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { preload } from "../../../tools/testing/disks.ts";
import { bundle, node, POSIX, scratch, start, VAMPIREGAME } from "../../../tools/testing/programs.ts";
import { league } from "../testing/league.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

test("files as people save them give the same result as a clean one", async () => {
  const forms = [
    "7",
    "7\n",
    "7\r\n",
    "\n\n7\n\n",
    " \t7  ",
    "\ufeff7\r\n",
    "007",
    utf16("\ufeff7\r\n"),
    utf16("\ufeff7\r\n").swap16(),
  ];
  const results = await Promise.all(forms.map((Tim) => league({ Tim }).run("Tim", "Alan", "--seed", "-5")));
  expect(results[0].stdout).toMatch(/^Tim: Level 2, 7 points\nversus\nAlan: Level 1, 0 points\n/);
  for (const result of results) expect(result).toEqual(results[0]);
});

test.each([
  ["", "is empty"],
  ["seven", "other than digits"],
  ["1e3", "other than digits"],
  ["-7", "negative"],
  ["7.5", "fraction"],
  ["7\n8", "more than one number"],
  ["9007199254740992", "over 9007199254740991"],
  [`${" ".repeat(1024)}7`, "1024 bytes"],
  ["7\0\r\0\n\0", "UTF-16 with a byte-order mark. Save it as UTF-8"],
  ["\x007", "UTF-16 with a byte-order mark. Save it as UTF-8"],
  [null, "a directory"],
])("a damaged file is named, with the cause, and left alone (case %#)", async (content, cause) => {
  const { dir, run, read } = league(content === null ? { Ann: "3" } : { Ann: "3", Tim: content });
  if (content === null) fs.mkdirSync(join(dir, "Tim"));
  const [fight, standings] = await Promise.all([run("Alan", "Tim"), run("--standings")]);
  expect(fight).toMatchObject({ code: 1, stdout: "" });
  expect(standings).toMatchObject({ code: 0, stdout: "1. Ann  Level 1, 3 points\n" });
  for (const { stderr } of [fight, standings])
    for (const part of [join(dir, "Tim"), cause]) expect(stderr).toContain(part);
  expect(fs.readdirSync(dir)).toEqual(["Ann", "Tim"]);
  if (content !== null) expect(read("Tim")).toBe(content);
});

test("standings rank everyone, share tied places and skip stray files", async () => {
  const { run } = league({
    Tim: "7",
    Zoe: "12",
    吸血鬼: "7",
    Al: "1",
    ".DS_Store": "x",
    "Thumbs.db": "x",
    "Tim~": "5",
  });
  expect(await run("--standings")).toMatchObject({
    stdout:
      "1. Zoe     Level 3, 12 points\n2. Tim     Level 2, 7 points\n2. 吸血鬼  Level 2, 7 points\n4. Al      Level 1, 1 point\n",
    stderr: "",
  });
  expect(JSON.parse((await run("--standings", "--json")).stdout).standings[0]).toEqual({
    rank: 1,
    name: "Zoe",
    level: 3,
    points: 12,
  });
});

describe("names", () => {
  test.each([
    ["Tim", "tim"],
    ["Jos\u00e9", "Jose\u0301"],
    ["Jose\u0301", "JOS\u00c9"],
    ["Οδυσσευς", "ΟΔΥΣΣΕΥΣ"],
  ])("%s is found by %s", async (saved, typed) => {
    const { dir, run } = league({ [saved]: "7" });
    expect((await run(typed, "x")).stdout).toContain(`${saved}: Level 2, 7 points`);
    expect(fs.readdirSync(dir)).toHaveLength(2);
  });

  test.runIf(process.platform === "linux")(
    "an exact match wins, and an ambiguous one is refused",
    async () => {
      const { run } = league({ Tim: "7", tim: "20" });
      expect((await run("tim", "Tim")).stdout).toMatch(/^tim: Level 5.*\nversus\nTim: Level 2/);
      expect(await run("TIM", "x")).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("could be Tim or tim"),
      });
    },
  );

  test("one in Korean is taken if its file name fits, in either Unicode form", async () => {
    const { dir, run } = league();
    const name = "흡혈왕".repeat(10);
    for (const typed of [name.normalize("NFD"), name]) expect((await run(typed, "x")).code).toBe(0);
    expect(fs.readdirSync(dir)).toEqual(["x", name]);
    expect((await run("흡".repeat(65), "x")).stderr).toContain("it is over 64 letters");
    expect((await run("𠮷".repeat(64), "x")).stderr).toContain(
      "it takes 256 bytes, and a file's name can have 255",
    );
  });

  test("a player who already has an invisible one keeps it", async () => {
    expect((await league({ "Tim\u3164": "7" }).run("tim\u3164", "x")).stdout).toContain("Level 2, 7 points");
  });

  test("bad ones get exit 2 and touch nothing", async () => {
    const home = scratch();
    const names = [
      "../x",
      "a\\b",
      ".hid",
      "..",
      "NUL",
      "com1.txt",
      "a:b",
      "end.",
      "x".repeat(65),
      "a b",
      "a\x1b[2J",
      "a\u202eb",
      "",
      "\u3164",
      "Tim\u3164",
      "\u2800",
      "\ufe0f\u0301",
      "Tim",
      "TIM",
    ];
    const calls = [
      ...names.map((name) => ["Tim", name]),
      [],
      ["Tim"],
      ["a", "b", "c"],
      ["a", "--standings"],
      ["a", "b", "--frob"],
    ];
    for (const { code, stdout, stderr } of await Promise.all(
      calls.map((args) => node(VAMPIREGAME, args, { env: { KEELSON_HOME: home } })),
    )) {
      expect([code, stdout]).toEqual([2, ""]);
      expect(stderr).toMatch(/^vampiregame: \P{C}+\n(\P{C}+\n)?$/u);
    }
    expect(fs.readdirSync(home)).toEqual([]);
  });
});

test("players live under KEELSON_HOME, wherever the command is run", async () => {
  const [home, cwd] = [scratch(), scratch()];
  await node(VAMPIREGAME, ["Tim", "Alan"], { cwd, env: { KEELSON_HOME: home } });
  expect([fs.readdirSync(join(home, "vampires")), fs.readdirSync(cwd)]).toEqual([["Alan", "Tim"], []]);
});

describe("nothing is lost", () => {
  test("when 24 processes fight at once, over a lock left by a killed one", async () => {
    const { dir, run, read } = league();
    const hog = `import { withLock } from "keelson/node"; withLock(process.argv[2], () => new Promise(() => setInterval(() => console.log("held"), 10)));`;
    const holder = start(process.execPath, [bundle(hog), dir]);
    await vi.waitFor(() => expect(holder.output.stdout).toContain("held"), 20_000);
    holder.child.kill("SIGKILL");
    await holder.done;

    const names = ["Ann", "Bob", "Cy"];
    const results = await Promise.all(
      Array.from({ length: 24 }, (_, i) => run(names[i % 3], names[(i + 1) % 3], "--json", "--seed", `${i}`)),
    );
    expect(results.filter(({ code }) => code !== 0)).toEqual([]);
    const reports = results.map(({ stdout }) => JSON.parse(stdout));
    for (const name of names) {
      expect(Number(read(name))).toBe(
        reports.reduce((sum, { winner, earned }) => sum + (winner?.name === name ? earned : 0), 0),
      );
    }
    expect(fs.readdirSync(dir)).toEqual(names);
  });

  test("after a kill before any one of a fight's file operations", async () => {
    const { dir, run, read } = league({ Tim: "100" });
    const killAtCall = preload(
      `let left = Number(process.env.CALLS);
      for (const name of ["mkdirSync", "openSync", "writeFileSync", "fsyncSync", "renameSync", "unlinkSync", "rmdirSync"]) {
        const real = fs[name];
        fs[name] = (...args) => (left-- === 0 && process.kill(process.pid, "SIGKILL"), real(...args));
      }`,
    );
    let kills = 0;
    for (; ; kills++) {
      const before = Number(read("Tim"));
      const { code, stdout } = await start(
        process.execPath,
        [...killAtCall, VAMPIREGAME, "Tim", `n${kills}`, "--dir", dir],
        {
          env: { CALLS: `${kills}` },
        },
      ).done;
      expect(stdout ? [before + 1] : [before, before + 1]).toContain(Number(read("Tim")));
      if (code === 0) break;
      expect((await run("Tim", "Alan")).code).toBe(0);
    }
    expect(kills).toBeGreaterThan(12);
    expect(await run("--standings")).toMatchObject({
      stderr: "",
      stdout: expect.stringMatching(/^( ?\d+\. (Tim|Alan|n\d+) .*\n)+$/),
    });
  });

  test.runIf(POSIX)("on a disk that is read-only or takes no more", async () => {
    const { dir, read } = league({ Tim: "100", Alan: "0" });
    const full = await start("sh", [
      "-c",
      'ulimit -f 0; exec "$@"',
      "sh",
      process.execPath,
      VAMPIREGAME,
      "Tim",
      "Alan",
      "--dir",
      dir,
    ]).done;
    expect(full).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/Cannot save .*Tim: the limit on file size/),
    });

    // Root ignores modes, so it runs a readable copy of the program as nobody.
    const copy = join(dir, ".program.cjs");
    fs.copyFileSync(VAMPIREGAME, copy);
    fs.chmodSync(dir, 0o555);
    const demote = `if (process.getuid() === 0) process.setuid(65534); import(${JSON.stringify(copy)})`;
    const denied = await node("-e", [demote, "Tim", "Alan", "--dir", dir]);
    fs.chmodSync(dir, 0o755);
    expect(denied).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/Cannot save in .*: permission is denied/),
    });
    expect(read("Tim")).toBe("100");
  });
});
