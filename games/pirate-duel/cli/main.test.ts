import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Recorder } from "../../../engine/replay/recorder.ts";
import { node, PIRATEDUEL, scratch, start, VAMPIREGAME } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { RULES } from "../duel/rules.ts";
import { planOf } from "../places/places.ts";
import { PLAIN } from "../testing/scenario.ts";
import { DuelStatistics, medianSecondsOf, wilsonInterval } from "./statistics.ts";

const run = (line) => node(PIRATEDUEL, line.split(" ").filter(Boolean));
const events = async (flags) =>
  (await run(`sim --events ${flags}`)).stdout.trim().split("\n").map(JSON.parse);

test.each([
  ["", /terminal.*pirateduel sim/],
  ["duel", /terminal.*pirateduel sim/],
  ["duel --str 25", /Strength must be a whole number from 3 to 18/],
  ["sim --dex 2", /3 to 18/],
  ["sim --hp 19", /3 to 18/],
  ["sim --level 1.5", /1 to 20/],
  ["sim --str 9 --weapons cutlass,pistol,axe", /Strength 9 can carry at most 2.*13-16 carries 3/],
  ["sim --weapons axe,axe,axe,axe,axe", /at most 4/],
  ["sim --weapons spoon", /cutlass, pistol, axe, whip, blunderbuss/],
  ["sim --armor wool", /none, leather, chain, plate/],
  ["sim --captain constructor", /calico-jack, .*blackbeard/],
  ["sim --bot clever", /idle, skilled, expert, .*FILE.mjs/],
  ["sim --bot-timeout 0", /--bot-timeout must be/],
  ["sim --duels 0", /--duels must be/],
  ["sim --json --events", /cannot be used with/],
  ["sim --record x --duels 2", /saves one duel/],
  ["web --port 70000", /0 to 65535/],
  ["dual", /duel, host, join, sim, replay, web/],
  ["replay", /file/],
  ["replay a.keel --cast --verify", /--cast needs the name of a file/],
  ["replay a.keel --verify --cast a.cast", /cannot be used with/],
  ["voyage", /terminal/],
  ["voyage --rank 6", /1 to 5/],
  ["voyage --daily --seed 1", /leave out --seed/],
  ["voyage --daily --rank 2", /cannot be used with/],
  ["duel --ship raft", /classic, random, sloop/],
  ["sim --voyages 1 --ship sloop", /cannot be used with/],
  ["sim --rank 2", /add --voyages/],
  ["sim --voyages 1 --prefer inn", /prize, cave, port, event/],
])("'%s' exits with 2 and says how to fix it", async (line, remedy) => {
  const { code, stdout, stderr } = await run(line);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(remedy);
  expect(stderr).toMatch(/^pirateduel: .+\n(.+\n)?$/);
});

test.each([PIRATEDUEL, VAMPIREGAME])(
  "--help has examples, and --version prints the package's version (%#)",
  async (program) => {
    expect(await node(program, ["--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Examples:"),
    });
    expect((await node(program, ["--version"])).stdout).toBe(
      `${JSON.parse(readFileSync("package.json")).version}\n`,
    );
  },
);

test.each([
  [PIRATEDUEL, "TEXT"],
  [PIRATEDUEL, "sim --TEXT"],
  [PIRATEDUEL, "sim --bot TEXT.mjs"],
  [PIRATEDUEL, "sim --duels 1 --captain blackbeard --bot idle --seed TEXT"],
  [PIRATEDUEL, "sim --duels 1 --captain blackbeard --bot idle --json --seed TEXT"],
  [PIRATEDUEL, "sim --voyages 1 --bot idle --json --seed TEXT"],
  [PIRATEDUEL, "sim --events --captain blackbeard --bot idle --seed TEXT --name TEXT"],
  [PIRATEDUEL, "join TEXT"],
  [PIRATEDUEL, "replay TEXT"],
  ["dist/crypt/terminal.js", "TEXT"],
  ["dist/bench/main.js", "--TEXT"],
  ["dist/bench/tricks.js", "TEXT"],
])("no control character is printed by %s %s", async (program, line) => {
  const text = "mark\x1b[2J\x9b\x7f\u202e\nforged";
  const args = line.split(" ").map((word) => word.replace("TEXT", text));
  const { stdout, stderr } = await node(program, args);
  expect(stdout + stderr).toContain("mark");
  expect(stdout + stderr).not.toMatch(/[^\n -~]|^forged/m);
  if (line.includes("--json")) expect(JSON.parse(stdout).seed).toBe(text);
});

describe("sim", () => {
  test("--events opens with the fighters as given, in any letter case, and closes with the end", async () => {
    const log = await events(
      "--seed -5 --captain Black-BART --name Zoë --str 9 --dex 18 --hp 7 --armor CHAIN --weapons Cutlass,PISTOL",
    );
    expect(log.slice(0, 3)).toMatchObject([
      { type: "duel", tick: 0, seed: "-5", captain: "black-bart", ticksPerRound: 90 },
      {
        type: "fighter",
        id: 1,
        name: "Zoë",
        side: "player",
        level: 1,
        str: 9,
        dex: 18,
        hp: 7,
        armor: "chain",
        shield: false,
        ac: 5,
        weapons: ["cutlass", "pistol"],
      },
      { type: "fighter", id: 2, name: "Black Bart", side: "captain" },
    ]);
    expect(log.at(-1).type).toBe("end");
  });

  test("--events has the promised fields, and adds up to --json", async () => {
    const log = await events("--seed 3 --duels 2 --weapons pistol");
    for (const [type, fields] of Object.entries({
      attack: "attacker target weapon item kind chance roll hit damage",
      swap: "fighter ticks",
      reloaded: "fighter item",
      escape: "fighter success",
      taunt: "fighter text",
      end: "outcome winner",
    })) {
      expect(Object.keys(log.find((event) => event.type === type))).toEqual(
        expect.arrayContaining(["tick", ...fields.split(" ")]),
      );
    }
    const { results } = JSON.parse((await run("sim --seed 3 --duels 2 --weapons pistol --json")).stdout);
    const ends = log.filter(({ type }) => type === "end");
    expect(results.map(({ wins }) => wins)).toEqual(
      results.map((_, i) => ends.slice(2 * i, 2 * i + 2).filter(({ winner }) => winner === 1).length),
    );
  });

  test("--events names the ship and draws its deck", async () => {
    const [[classic], [cave]] = await Promise.all(
      ["", "--ship Cave"].map((flag) => events(`--seed 1 --captain blackbeard --bot idle ${flag}`)),
    );
    expect([classic.ship, cave.ship, cave.deck]).toEqual(["classic", "cave", planOf("cave", "1")]);
  });

  test("--voyages gives the median fighting time of those that finish, and null if none does", async () => {
    const { stdout } = await run("sim --seed 1 --voyages 2 --bot idle --json");
    expect(JSON.parse(stdout)).toMatchObject({ finished: 0, medianSeconds: null });
    expect([medianSecondsOf([600, 60, 120]), medianSecondsOf([6000, 60, 120, 180])]).toEqual([2, 2.5]);
  });

  test("weapons with no strength get a pirate who can carry them", async () => {
    const players = (
      await events("--seed 1 --duels 5 --bot idle --captain blackbeard --weapons axe,axe,axe,axe")
    ).filter(({ side }) => side === "player");
    expect(Math.min(...players.map(({ str }) => str))).toBeGreaterThanOrEqual(17);
  });

  test("--events is the same for any number of workers", async () => {
    const [one, three] = await Promise.all(
      [1, 3].map((workers) =>
        run(
          `sim --seed 2 --duels 60 --captain calico-jack --bot masher --hp 3 --events --workers ${workers}`,
        ),
      ),
    );
    expect([one.code, three.stdout === one.stdout]).toEqual([0, true]);
  });

  test.each([1, 2])("ends quietly when the pipe closes, with %i workers", async (workers) => {
    const line = `sim --events --bot masher --hp 3 --duels 1000000 --workers ${workers}`;
    const { child, done } = start(process.execPath, [PIRATEDUEL, ...line.split(" ")]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  test("prints a table that fits a terminal, and a progress bar on a long run", async () => {
    const { stdout } = await run("sim --duels 1 --bot masher");
    expect(stdout).toMatch(/^calico-jack +\[[#-]+\] +[\d.]+% +[\d.]+-[\d.]+%/m);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    await inTerminal([PIRATEDUEL, "sim", "--bot", "masher", "--duels", "1000000"]).shows(/\[#-+\] +\d+%/);
  });

  test("its interval is Wilson's, and its median is exact", () => {
    expect([wilsonInterval(781, 1000), wilsonInterval(0, 10)]).toEqual([
      [0.7543, 0.8056],
      [0, 0.2776],
    ]);
    const stats = new DuelStatistics();
    for (const ticks of [6000, 60, 600, 1200]) stats.add({ outcome: "death", won: true, ticks });
    expect(stats.summary("x")).toMatchObject({ medianSeconds: 15, withinFiveSeconds: 1 });
  });
});

test("sim --record saves the same duel that --events prints, and replay checks it", async () => {
  const file = join(scratch(), "a duel.keel");
  const short = "--seed 3 --captain blackbeard --bot masher --hp 3 --armor none";
  const record = () => node(PIRATEDUEL, ["sim", ...short.split(" "), "--record", file]);
  expect((await record()).code).toBe(0);
  const { tick } = (await events(short)).at(-1);
  const verify = (path) => node(PIRATEDUEL, ["replay", path, "--verify"]);
  expect(await verify(file)).toMatchObject({
    code: 0,
    stdout: `Verified: all ${tick + 1} ticks match the recording.\n`,
  });
  writeFileSync(file, readFileSync(file).subarray(0, 500));
  expect(await verify(file)).toMatchObject({ code: 1, stderr: expect.stringContaining("cut short") });
  expect((await record()).code).toBe(0);
  expect(await verify(`${file}.missing`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no such file"),
  });
});

test.each(["precious", "KEELSON notes", "KEELSON\x1a and more notes"])(
  "sim --record leaves %j alone",
  async (text) => {
    const file = join(scratch(), "notes.txt");
    writeFileSync(file, text);
    expect(await node(PIRATEDUEL, ["sim", "--record", file])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("not a recording"),
    });
    expect(readFileSync(file, "utf8")).toBe(text);
  },
);

test("a recording of a pirate with a name of 100,000 letters is refused", async () => {
  const pirate = { ...PLAIN, hp: 9, name: "鄭".repeat(100_000) };
  const recorder = new Recorder(RULES, "1", { pirate, captain: "calico-jack" }, 80, 24);
  const file = join(scratch(), "long.keel");
  writeFileSync(file, recorder.file());
  expect(await node(PIRATEDUEL, ["replay", file, "--verify"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("pirate.name: over 1000 characters"),
  });
});

test("web serves the one page on 127.0.0.1, and names a busy port", async () => {
  const server = start(process.execPath, [PIRATEDUEL, "web", "--port", "0"]);
  onTestFinished(() => server.child.kill());
  await vi.waitFor(() => expect(server.output.stdout).toContain("http://127.0.0.1:"), 20_000);
  const [address, port] = /http:\S+:(\d+)\//.exec(server.output.stdout);
  expect(await (await fetch(`${address}?seed=1`)).text()).toBe(readFileSync("dist/web/index.html", "utf8"));
  expect((await fetch(`${address}package.json`)).status).toBe(404);
  expect(await run(`web --port ${port}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/already in use.*--port/),
  });
});
