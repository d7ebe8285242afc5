import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { node, PIRATEDUEL, POSIX, sleep, start } from "../../../../tools/testing/programs.ts";
import { openingFor } from "../../web/link.ts";

const EXAMPLE = "games/pirate-duel/bots/example.mjs";
const dir = mkdtempSync(join(tmpdir(), "keelson bots #"));
afterAll(() => rmSync(dir, { recursive: true }));

let count = 0;
function botFile(source) {
  const path = join(dir, `${count++}.mjs`);
  writeFileSync(path, source);
  return path;
}
const simArgs = (bot, ...flags) => ["sim", "--seed", "1", "--captain", "calico-jack", "--bot", bot, ...flags];
const sim = (bot, ...flags) => node(PIRATEDUEL, simArgs(bot, ...flags));
/** A bot that does nothing until tick 7, and then runs `code`. */
const atTick7 = (code) =>
  botFile(`export default () => ({ tick }) => { if (tick === 7) { ${code}; } return []; };`);
const failure = (message) => ({
  code: 1,
  signal: null,
  stdout: "",
  stderr: `pirateduel: The bot ${message}\n`,
});
const NEVER_WRITTEN = join(dir, "never.keel");
const EVERY_WAY = [[], ["--workers", "2"], ["--record", NEVER_WRITTEN]];
const AT_7 = 'at tick 7 of the duel with seed "1"';
const STUCK = "no answer in 1 s. If it is only slow, raise --bot-timeout.";
/** Code that blocks the thread without using the processor. */
const block = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms})`;

test("a bot's duel is recorded, and verifies", async () => {
  const file = join(dir, "duel.keel");
  await sim(EXAMPLE, "--captain", "blackbeard", "--hp", "3", "--armor", "none", "--record", file);
  expect((await node(PIRATEDUEL, ["replay", file, "--verify"])).stdout).toMatch(/^Verified/);
});

test.each([
  ['throw new Error("no \\x1b[31mrum")', /threw at tick 7 of the duel with seed "1": no .*rum/, EVERY_WAY],
  ["throw Object.create(null)", /threw at tick 7/],
  ['return ["dance"]', /bad command at tick 7 .*dance/, EVERY_WAY],
  ['return "attack"', /at tick 7 .*returned a string, not an array/],
  ['return Promise.reject(new Error("late"))', /at tick 7 .*returned a promise/],
  ['return Array(17).fill("halt")', /at tick 7 .*16 at most/],
])("a bot that does %s is named with the tick", async (fault, message, ways = [[]]) => {
  const path = atTick7(fault);
  for (const { code, stderr } of await Promise.all(ways.map((flags) => sim(path, ...flags)))) {
    expect(stderr).toMatch(message);
    expect([code, stderr.includes(path), stderr.includes("\x1b"), stderr.trim().split("\n").length]).toEqual([
      1,
      true,
      false,
      1,
    ]);
  }
  expect(existsSync(NEVER_WRITTEN)).toBe(false);
});

test.each([
  ["process.exit(0)", `stopped ${AT_7}: it called process.exit.`],
  ["throw Object.assign(new Error(), { message: 42 })", `threw ${AT_7}: 42`],
  ["throw new Error()", `threw ${AT_7}: an error with no message`],
  ["throw null", `threw ${AT_7}: null`],
])("a bot that does %s gets one line", async (code, words) => {
  const path = atTick7(code);
  expect(await sim(path)).toEqual(failure(`${path}, against calico-jack, ${words}`));
});

test("a bot that loops for ever is named with the seed and tick, after what it printed", async () => {
  const path = botFile(`export default ({ seed }) => ({ tick }) => {
    if (seed === "1+2" && tick === 7) for (console.log("one"), console.log("two"); ; );
    return [];
  };`);
  const { stderr, ...rest } = failure(
    `${path}, against calico-jack, got stuck at tick 7 of the duel with seed "1+2": ${STUCK}`,
  );
  expect(await sim(path, "--bot-timeout", "1")).toEqual({ ...rest, stderr: `one\ntwo\n${stderr}` });
});

test("a hang is caught with workers, in a voyage, in a recording and while loading", async () => {
  const [playing, loading] = [atTick7(block(Infinity)), botFile("await new Promise(() => {});")];
  const limit = ["--bot-timeout", "1"];
  const stuck = failure(`${playing}, against calico-jack, got stuck ${AT_7}: ${STUCK}`);
  expect(
    await Promise.all([
      sim(playing, ...limit, "--workers", "2"),
      sim(playing, ...limit, "--record", NEVER_WRITTEN),
      node(PIRATEDUEL, ["sim", "--voyages", "1", "--bot", playing, ...limit]),
      sim(loading, ...limit),
    ]),
  ).toEqual([
    stuck,
    stuck,
    { ...stuck, stderr: expect.stringMatching(/mjs got stuck at tick 7 of the duel with seed "/) },
    failure(`${loading} got stuck while loading: ${STUCK}`),
  ]);
});

test("a bot that prints in an endless loop is named too", async () => {
  const path = atTick7('for (;;) console.log("")');
  const { code, stderr } = await node(PIRATEDUEL, simArgs(path, "--bot-timeout", "1"), { timeout: 30_000 });
  expect([code, stderr.trim()]).toEqual([1, expect.stringContaining(`got stuck ${AT_7}`)]);
});

/** Starts a run, and waits until its bot has printed something. */
async function running(bot, ...flags) {
  const run = start(process.execPath, [PIRATEDUEL, ...simArgs(bot, ...flags)]);
  onTestFinished(() => void run.child.kill("SIGKILL"));
  await vi.waitFor(() => expect(run.output.stderr).not.toBe(""), 30_000);
  return run;
}

test.runIf(POSIX)("Ctrl-C ends a run whose bot is in a loop", async () => {
  const { child, done } = await running(atTick7('for (console.log("in"); ; )'), "--bot-timeout", "600");
  child.kill("SIGINT");
  expect(await done).toEqual({ code: null, signal: "SIGINT", stdout: "", stderr: "in\n" });
});

test.runIf(POSIX)("neither a long duel nor time spent suspended counts against a bot", async () => {
  const slow = botFile(`export default () => ({ tick }) => {
    if (tick < 8) { console.log(tick); ${block(200)}; }
    return [];
  };`);
  const { child, done } = await running(slow, "--duels", "1", "--bot-timeout", "1");
  child.kill("SIGSTOP");
  await sleep(1200);
  child.kill("SIGCONT");
  expect(await done).toMatchObject({ code: 0, stderr: "0\n1\n2\n3\n4\n5\n6\n7\n" });
});

test("a bot that runs out of memory is named", async () => {
  const hog = atTick7("for (const all = []; ; ) all.push(Array(1e4).fill(0))");
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  expect(await node(PIRATEDUEL, simArgs(hog, "--bot-timeout", "60"), { env })).toEqual(
    failure(`${hog}, against calico-jack, stopped ${AT_7}: it ran out of memory.`),
  );
});

test.each([
  ["a promise", 'Promise.reject(new Error("late"))'],
  ["a timer that outlasts the duel", 'setTimeout(() => { throw new Error("late"); }, 300)'],
])("an error from %s is reported without a tick", async (_, code) => {
  const bot = atTick7(code);
  expect(await sim(bot, "--duels", "1")).toMatchObject({
    code: 1,
    stderr: failure(`${bot} threw from a timer, a promise or a handler: late`).stderr,
  });
});

test("a bot that hangs in its exit handler is reported without a tick", async () => {
  const bot = atTick7('process.on("exit", () => { for (;;); })');
  expect((await sim(bot, "--duels", "1", "--bot-timeout", "1")).stderr).toBe(
    failure(`${bot} got stuck after its last duel: ${STUCK}`).stderr,
  );
});

test("a bot's streams are written out, and its exit handlers run", async () => {
  const log = join(dir, "ticks.log");
  const bot = botFile(`
    import { createWriteStream } from "node:fs";
    const log = createWriteStream(${JSON.stringify(log)});
    let calls = 0;
    process.on("exit", () => console.log(calls));
    export default () => () => { calls++; log.write("."); return []; };`);
  const { code, stderr } = await sim(bot, "--duels", "2", "--workers", "1");
  expect([code, Number(stderr) > 100, readFileSync(log).length]).toEqual([0, true, Number(stderr)]);
});

test("a bot that leaves an interval, prints, and changes all that it is shown changes no result", async () => {
  const vandal = botFile(`
    setInterval(() => {}, 1000);
    function spoil(thing) {
      if (Object.isFrozen(thing)) return;
      for (const key in thing) { spoil(thing[key]); thing[key] = 1; }
    }
    export default (fight) => {
      console.log("hello");
      process.stdout.write("again\\n");
      spoil(fight);
      return (view) => { spoil(view); return ["attack"]; };
    };`);
  const plain = botFile('export default () => () => ["attack"];');
  const [spoilt, usual] = await Promise.all(
    [vandal, plain].map((bot) => sim(bot, "--events", "--duels", "3", "--hp", "3", "--ship", "galleon")),
  );
  expect(usual.stdout).toContain('"type":"end"');
  expect(spoilt).toEqual({ ...usual, code: 0, stderr: "hello\nagain\n".repeat(3) });
});

const IDLE = "export default () => () => [];";
const UTF_16 = /cannot be loaded: the file is in UTF-16. Save it as UTF-8.\n$/;

test.each([
  ["a syntax error", "export default (", /cannot be loaded: Unexpected end of input. Run the file with node/],
  ["a missing import", 'import "./gone.mjs";', /cannot be loaded: Cannot find module .*gone.mjs/],
  ["an exit", "process.exit(0);", /mjs stopped while loading: it called process.exit.\n$/],
  ["no default export", "export const bot = 1;", /needs a function as its default export/],
  ["one function too few", "export default () => [];", /returned an object, not a function/],
  ["a bad period", 'export default Object.assign(() => () => [], { period: "x" });', /has a bad period/],
  ["UTF-16", Buffer.from(`\ufeff${IDLE}`, "utf16le"), UTF_16],
  ["big-endian UTF-16", Buffer.from(`\ufeff${IDLE}`, "utf16le").swap16(), UTF_16],
  ["UTF-16 and no mark", Buffer.from(IDLE, "utf16le"), UTF_16],
])("a file with %s is refused", async (_, source, message) => {
  expect(await sim(botFile(source))).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test("a missing file or a bad lag is wrong usage, and a link cannot name a bot", async () => {
  const runs = await Promise.all([sim("nowhere.mjs"), sim("constructor"), sim("idle", "--lag", "2001")]);
  expect(runs.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(openingFor(`?bot=${EXAMPLE}`)).toEqual({});
});
