import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CAN_MOUNT, onDisk, preload, ROOT } from "../../../tools/testing/disks.ts";
import { node, POSIX, scratch, start, VAMPIREGAME } from "../../../tools/testing/programs.ts";
import { league } from "../testing/league.ts";

// With 100 points, Tim beats any newcomer and earns 1.
const fight = (dir, foe = "Al") => [VAMPIREGAME, "Tim", foe, "--dir", dir];
const run = (args) => start(process.execPath, args).done;
const atOnce = async (count, job) => {
  const results = await Promise.all(Array.from({ length: count }, (_, i) => job(i)));
  expect(results.filter(({ code }) => code !== 0)).toEqual([]);
};
/** Holds the lock long enough for the other processes to contend for it. */
const SLOW_READS = `const read = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => {
    const data = read(path, ...rest);
    if (/Tim$/.test(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
    return data;
  };`;
const NEVER_WAIT = `globalThis.setTimeout = () => { throw new Error("it waited"); };`;

describe.runIf(CAN_MOUNT)("a real disk", () => {
  test.each([
    ["read-only", ".", "the disk is read-only"],
    ["read-only", "new/league", "the disk is read-only"],
    ["full", ".", "the disk is full"],
  ])("that is %s says so at once, for a league in %s", async (state, place, cause) => {
    const { dir } = league({ Tim: "100", Al: "0" });
    expect(
      await start("unshare", onDisk(dir, state, [...preload(NEVER_WAIT), ...fight(join(dir, place))])).done,
    ).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("saves a player whose file is a link to another disk", async () => {
    const [here, there] = [league(), league({ Tim: "100" })];
    fs.symlinkSync(join(there.dir, "Tim"), join(here.dir, "Tim"));
    expect(await start("unshare", onDisk(here.dir, "healthy", fight(here.dir))).done).toMatchObject({
      code: 0,
    });
    expect([there.read("Tim"), fs.readdirSync(there.dir)]).toEqual(["101\n", ["Tim"]]);
  });
});

describe.runIf(POSIX)("a link", () => {
  test("that is broken is reported as damage, and is not replaced", async () => {
    const { dir, run } = league();
    fs.symlinkSync("/no/such/disk/Tim", join(dir, "Tim"));
    const stderr = expect.stringMatching(
      /Tim is damaged: it is a link to \/no\/such\/disk\/Tim, which is missing/,
    );
    expect(await run("Tim", "Al")).toMatchObject({ code: 1, stdout: "", stderr });
    expect(await run("--standings")).toMatchObject({ code: 0, stderr });
    expect([fs.readdirSync(dir), fs.readlinkSync(join(dir, "Tim"))]).toEqual([["Tim"], "/no/such/disk/Tim"]);
  });

  test.each([["Tim", "Al"], ["--standings"]])("to a missing league is an error (%s)", async (...args) => {
    const link = join(scratch(), "league");
    fs.symlinkSync("/no/such/disk", link);
    expect(await node(VAMPIREGAME, [...args, "--dir", join(link, "north")])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("league is a link to /no/such/disk, which is missing"),
    });
  });

  test("cannot be used to make a vampire fight itself", async () => {
    const { dir, run } = league({ Tim: "100" });
    fs.symlinkSync("Tim", join(dir, "Twin"));
    expect(await run("Twin", "Tim")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("links to one file"),
    });
  });

  test("that is symbolic joins two leagues, and all wins at once are saved", async () => {
    const leagues = [league({ Tim: "0000100" }), league()];
    fs.symlinkSync(join(leagues[0].dir, "Tim"), join(leagues[1].dir, "Tim"));
    const slowly = preload(SLOW_READS);
    await atOnce(20, (i) => run([...slowly, ...fight(leagues[i % 2].dir)]));
    for (const { dir, read } of leagues)
      expect([read("Tim"), fs.readdirSync(dir)]).toEqual(["120\n", ["Al", "Tim"]]);
  });

  test("that is hard keeps the old points, as a backup should", async () => {
    const [live, backup] = [league({ Tim: "100" }), league()];
    fs.linkSync(join(live.dir, "Tim"), join(backup.dir, "Tim"));
    await run(fight(live.dir));
    expect([live.read("Tim"), backup.read("Tim")]).toEqual(["101\n", "100"]);
  });

  test("that is hard makes two players, who can fight each other", async () => {
    const { dir, run, read } = league({ Tim: "100" });
    fs.linkSync(join(dir, "Tim"), join(dir, "Twin"));
    await run("Tim", "Twin", "--seed", "1");
    expect([read("Tim"), read("Twin")].sort()).toEqual(["100", "121\n"]);
  });

  test("that is hard loses no points between two leagues with different temporary directories", async () => {
    const leagues = [league({ Tim: "100" }), league()];
    fs.linkSync(join(leagues[0].dir, "Tim"), join(leagues[1].dir, "Tim"));
    const slowly = preload(SLOW_READS);
    await atOnce(
      12,
      (i) =>
        start(process.execPath, [...slowly, ...fight(leagues[i % 2].dir)], { env: { TMPDIR: scratch() } })
          .done,
    );
    expect(leagues.map(({ read }) => read("Tim"))).toEqual(["106\n", "106\n"]);
  });
});

describe.runIf(ROOT)("other users", () => {
  /** The checkout may be closed to them, so they get a copy of the program. */
  function asUser(first = SLOW_READS, umask = 0o022) {
    const copy = join(scratch(), "program.cjs");
    fs.chmodSync(join(copy, ".."), 0o755);
    fs.writeFileSync(
      copy,
      fs.readFileSync(VAMPIREGAME, "utf8").replace("\n", `\n{ const fs = require("fs"); ${first} }\n`),
    );
    const become = (uid) =>
      `process.umask(${umask}); process.setgroups([500]); process.setgid(${uid}); process.setuid(${uid});`;
    return (uid, dir, ...args) => run([...preload(become(uid)), copy, "--dir", dir, ...args]);
  }
  const access = (path) => {
    const { uid, gid, mode } = fs.statSync(path);
    return [uid, gid, (mode & 0o777).toString(8)];
  };

  const leagueOfMode = (mode, files) => {
    const made = league(files);
    fs.chownSync(made.dir, 0, 500);
    fs.chmodSync(made.dir, mode);
    return made;
  };
  const give = (path, uid, gid, mode) => {
    fs.chownSync(path, uid, gid);
    fs.chmodSync(path, mode);
  };
  const KILLED = 'fs.renameSync = () => process.kill(process.pid, "SIGKILL");';

  test.each([
    ["777", "666"],
    ["770", "660"],
    ["2770", "660"],
  ])("share a league of mode %s whatever their umask, and wait their turn", async (mode, fileMode) => {
    const { dir, read } = leagueOfMode(mode);
    const as = asUser(SLOW_READS, 0o077);
    await as(1001, dir, "Tim", "Al", "--seed", "1");
    fs.writeFileSync(join(dir, "Tim"), "100");
    await atOnce(10, (i) => as(1001 + (i % 2), dir, "Tim", `n${i}`));
    expect([read("Tim"), ...access(join(dir, "Tim")).slice(1)]).toEqual(["110\n", 500, fileMode]);
  });

  test("give the group's rights to no other group, when they cannot set it", async () => {
    const { dir } = league({ Tim: "100" });
    give(dir, 1001, 501, 0o770);
    give(join(dir, "Tim"), 1001, 501, 0o664);
    expect((await asUser("", 0o077)(1001, dir, "Tim", "Al")).code).toBe(0);
    expect([access(join(dir, "Tim")), access(join(dir, "Al"))]).toEqual([
      [1001, 1001, "644"],
      [1001, 1001, "600"],
    ]);
  });

  test("cannot write a new file in a directory that they cannot write in, whatever the umask", async () => {
    const { dir } = league();
    give(dir, 1001, 500, 0o755);
    await asUser("", 0)(1001, dir, "Tim", "Al");
    expect(access(join(dir, "Al"))).toEqual([1001, 1001, "644"]);
  });

  describe("in a sticky directory", () => {
    test.each([0o077, 0])("can read but not write what one of them saves with umask %i", async (umask) => {
      const { dir } = leagueOfMode("1777", { Tim: "100" });
      give(join(dir, "Tim"), 1001, 500, 0o666);
      expect((await asUser("", umask)(1001, dir, "Tim", "Al")).code).toBe(0);
      for (const name of ["Tim", "Al"]) expect(access(join(dir, name))).toEqual([1001, 500, "644"]);
    });

    test("each fight with their own players at once", async () => {
      const { dir, read } = leagueOfMode("1777", { Tim: "100", Bo: "100" });
      give(join(dir, "Tim"), 1001, 500, 0o600);
      give(join(dir, "Bo"), 1002, 500, 0o600);
      const as = asUser(SLOW_READS, 0o077);
      await atOnce(10, (i) => as(1001 + (i % 2), dir, ["Tim", "Bo"][i % 2], `n${i}`));
      expect([read("Tim"), read("Bo")]).toEqual(["105\n", "105\n"]);
    });

    test.each([
      ["the winner", "Tim", "New"],
      ["the loser", "Mine", "Tim"],
      ["behind a link", "Link", "New"],
    ])("are refused at once if another's file is %s, and told what to do", async (_, ...names) => {
      const { dir, read } = leagueOfMode("1777", { Tim: "100", Mine: "900" });
      give(join(dir, "Tim"), 1001, 500, 0o666);
      give(join(dir, "Mine"), 1002, 500, 0o644);
      fs.symlinkSync("Tim", join(dir, "Link"));
      const as = asUser('fs.renameSync = () => { throw new Error("it tried to save"); };');
      expect(await as(1002, dir, ...names)).toMatchObject({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(/(Tim|Link): it belongs to another user.*sticky directory.*chmod -t/),
      });
      expect([read("Tim"), read("Mine"), fs.readdirSync(dir)]).toEqual([
        "100",
        "900",
        ["Link", "Mine", "Tim"],
      ]);

      fs.chmodSync(dir, 0o777);
      expect((await asUser()(1002, dir, ...names)).code).toBe(0);
    });

    test("cannot swap a draft, which its writer's next fight clears up after a kill", async () => {
      const { dir } = leagueOfMode("1777");
      await asUser(KILLED, 0)(1001, dir, "Tim", "Al");
      const [lock, draft] = fs.readdirSync(dir);
      expect([fs.readdirSync(join(dir, lock), { recursive: true }).length, access(join(dir, draft))]).toEqual(
        [1, [1001, 500, "644"]],
      );
      await asUser()(1001, dir, "Tim", "Al");
      expect(fs.readdirSync(dir)).toEqual(["Al", "Tim"]);
    });
  });

  test("take over a file that only a umask had closed to them, but not one that is read-only", async () => {
    const { dir, read } = league({ Tim: "100" });
    fs.chmodSync(dir, 0o777);
    fs.chownSync(join(dir, "Tim"), 1001, 500);
    fs.chmodSync(join(dir, "Tim"), 0o644);
    expect((await asUser()(1002, dir, "Tim", "Al")).code).toBe(0);
    expect(access(join(dir, "Tim"))).toEqual([1002, 500, "644"]);
    fs.chmodSync(join(dir, "Tim"), 0o444);
    expect((await asUser()(1001, dir, "Tim", "Al")).stderr).toContain("permission is denied");
    expect(read("Tim")).toBe("101\n");
  });

  test("clear up after one of them who was killed in mid-save", async () => {
    const { dir } = league();
    fs.chmodSync(dir, 0o777);
    const killed = await asUser(KILLED)(1001, dir, "Tim", "Al");
    expect([killed.signal, (await asUser()(1002, dir, "Tim", "Al")).code]).toEqual(["SIGKILL", 0]);
    expect(fs.readdirSync(dir)).toEqual(["Al", "Tim"]);
  });

  test("keep their files and their mode after a fight run as root, and own the newcomer's", async () => {
    const { dir } = league({ Tim: "100" });
    fs.chownSync(dir, 1001, 500);
    fs.chownSync(join(dir, "Tim"), 1002, 501);
    fs.chmodSync(join(dir, "Tim"), 0o640);
    expect((await run(fight(dir))).code).toBe(0);
    expect([access(join(dir, "Tim")), access(join(dir, "Al"))[0]]).toEqual([[1002, 501, "640"], 1001]);
    expect((await run(fight(join(dir, "new")))).code).toBe(0);
    expect((await asUser()(1001, join(dir, "new"), "Tim", "Bo")).code).toBe(0);
  });
});

test("a rename that fails for a moment, as under a virus scanner, is tried again", async () => {
  const { dir, read } = league({ Tim: "100", Al: "0" });
  const failing = (times) =>
    preload(`const rename = fs.renameSync; let left = ${times};
      fs.renameSync = (...args) => {
        if (left-- > 0) throw Object.assign(new Error("scanning"), { code: "EPERM" });
        rename(...args);
      };`);
  expect((await run([...failing(3), ...fight(dir)])).code).toBe(0);
  expect((await run([...failing(Infinity), ...fight(dir)])).stderr).toContain("permission is denied");
  expect([read("Tim"), fs.readdirSync(dir)]).toEqual(["101\n", ["Al", "Tim"]]);
});

test("with a wall clock that jumps an hour at every reading, runs wait their turn", async () => {
  const { dir, read } = league({ Tim: "100" });
  const jumpy = preload(`${SLOW_READS} let now = Date.now(); Date.now = () => (now += 3_600_000);`);
  await atOnce(8, () => run([...jumpy, ...fight(dir)]));
  expect(read("Tim")).toBe("108\n");
});

test("a fight between exact names never lists the league, so its size cannot matter", async () => {
  const { dir, read } = league({ Tim: "100", Al: "0", "Tim.txt": "5" });
  const watched = preload(`const list = fs.readdirSync;
    fs.readdirSync = (path, ...rest) => (path.includes(".keelson-lock") || console.log("listed"), list(path, ...rest));`);
  expect(await run([...watched, ...fight(dir)])).toMatchObject({
    stdout: expect.stringMatching(/^Tim: /),
    stderr: expect.stringContaining("Tim.txt is another player"),
  });
  expect((await run([...watched, ...fight(dir, "al")])).stdout).toMatch(/^listed[\s\S]*\nAl: /);
  expect(read("Tim")).toBe("102\n");
});

test.runIf(process.platform === "linux")("on a disk that ignores case, Tim cannot fight tim", async () => {
  const { dir } = league({ tim: "100" });
  const folding = preload(`const look = fs.lstatSync;
    fs.lstatSync = (path, ...rest) => look(path.replace(/tim$/i, "tim"), ...rest);`);
  expect((await run([...folding, ...fight(dir, "tim")])).stderr).toContain("tim cannot fight tim");
});
