import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { verifyRecording } from "keelson";
import { describe, expect, test, vi } from "vitest";
import { CAN_MOUNT, onDisk, preload } from "../../../tools/testing/disks.ts";
import { PIRATEDUEL, POSIX, scratch } from "../../../tools/testing/programs.ts";
import { ENTER, inTerminal } from "../../../tools/testing/terminal.ts";
import { RULES } from "../duel/rules.ts";
import { HERO, savedTick, withVoyage, writeSaves } from "../testing/saves.ts";

const heroic = () => writeSaves(scratch(), withVoyage(HERO));
const saved = (home, name = "voyage.json") =>
  JSON.parse(readFileSync(join(home, "pirate-duel", name), "utf8"));
const soon = (check) => vi.waitFor(check, 20_000);
const play = (home, args = [PIRATEDUEL], command = undefined) =>
  inTerminal(args, { command, env: { KEELSON_HOME: home } });
const onMount = (home, state, ...args) => play(home, onDisk(home, state, [PIRATEDUEL, ...args]), "unshare");

async function resume(game) {
  await game.shows("Continue voyage");
  game.type("s\r");
  return game;
}

async function fight(game) {
  await game.shows("at sea");
  game.type(`${ENTER}.`);
  await game.shows('Jack: "');
  return game;
}

describe.runIf(POSIX)("a voyage's fight", () => {
  test.each([
    ["Q", (game) => game.type("q\rq")],
    ["Ctrl-C", (game) => game.type("\x03")],
    ["SIGTERM", (game) => game.pty.kill("SIGTERM")],
    ["a hangup", (game) => game.pty.destroy()],
  ])("is saved by %s at the tick where its recording ends", async (_, leave) => {
    const home = heroic();
    const first = await fight(await resume(play(home)));
    leave(first);
    await first.exited;
    const recent = join(home, "pirate-duel/recent");
    const { message } = verifyRecording(readFileSync(join(recent, readdirSync(recent)[0])), RULES);
    expect(message).toContain(`all ${savedTick(saved(home))} ticks`);
    expect(saved(home).holder).toBeUndefined();
  });

  test("resumes after a kill with no question asked, and the title lists what was recorded", async () => {
    const home = heroic();
    const first = await fight(await resume(play(home)));
    await soon(() => expect(savedTick(saved(home))).toBeGreaterThan(0));
    first.pty.kill("SIGKILL");
    await first.exited;
    const second = await resume(play(home));
    await second.shows("Paused where you left off");
    await soon(() => {
      second.type(" ");
      expect(second.screen).toMatch(/swinging|next blow/);
    });
    second.type("q\rssssssss\r");
    await second.shows(/> \d{4}-\d\d-\d\d \d\d:\d\d +0:0\d {2}Hero against Calico Jack, on a voyage/);
    second.type(`${ENTER}v`);
    await second.shows("Verified");
  });

  test("is taken over by a second terminal, and stops in the first", async () => {
    const home = heroic();
    const first = await fight(await resume(play(home)));
    const second = await resume(play(home));
    await second.shows("open in another tab or terminal");
    second.type(ENTER);
    await second.shows(/Hero .*Calico Jack[\s\S]*any key/);
    await first.shows("Taken over");
  });
});

test("a key rebound in one terminal and the speed changed in another both hold", async () => {
  const home = scratch();
  const copies = [play(home), play(home)];
  for (const game of copies) {
    await game.shows("PIRATE DUEL");
    game.type("sssss\r");
    await game.shows("Dice in the log");
  }
  copies[0].type("ssss\rz");
  copies[1].type("\x1b[D");
  await soon(() =>
    expect(saved(home, "settings.json")).toMatchObject({ speed: "slow", keys: { attack: ["z"] } }),
  );
  for (const game of copies) await game.shows(/< slow [\s\S]*Attack +Z/);
});

test("a voyage survives a kill half-way through a save", async () => {
  const home = heroic();
  const killMidWrite = preload(
    `fs.writeFileSync = (file, data) => (fs.writeSync(file, data.slice(0, 40)), process.kill(process.pid, "SIGKILL"));`,
  );
  await (await resume(play(home, [...killMidWrite, PIRATEDUEL]))).exited;
  expect(existsSync(join(home, "pirate-duel/.keelson-lock"))).toBe(true);

  (await resume(play(home))).type("s\x1b[D");
  await soon(() => expect(saved(home)).toMatchObject({ score: 442, pirate: { armor: "leather" } }));
  await soon(() =>
    expect(readdirSync(join(home, "pirate-duel"))).toEqual(["hall-of-fame.json", "voyage.json"]),
  );
});

test.runIf(POSIX)(
  "on a disk that never answers, the fight goes on under a warning, and Ctrl-C still leaves",
  async () => {
    const stuck = preload(
      "fs.fsync = () => setInterval(() => {}, 1000); fs.fsyncSync = () => { for (;;); };",
    );
    const game = await fight(await resume(play(heroic(), [...stuck, PIRATEDUEL])));
    await game.shows("Cannot save the voyage: it is taking too long");
    game.type("\x03");
    expect((await game.exited).signal).toBe(2);
    expect(game.output).toContain("Not saved: the voyage. It is taking too long");
  },
);

test.runIf(POSIX)("damaged saves of any kind are set aside from the game, with their bytes", async () => {
  const folder = join(scratch(), "pirate-duel");
  const bytes = Buffer.from([0x7b, 0xff, 0xc0, 0x80]);
  mkdirSync(join(folder, "settings.json"), { recursive: true });
  writeFileSync(join(folder, "voyage.json"), bytes);
  symlinkSync("/no/such/file", join(folder, "hall-of-fame.json"));
  const game = play(join(folder, ".."));
  await game.shows("[S] Set aside what is damaged");
  game.type("s");
  await game.shows("kept, unchanged");
  game.type(`\rs\rNew\r${ENTER}`);
  await soon(() => expect(saved(game.home).pirate.name).toBe("New"));
  expect(readFileSync(join(folder, "voyage.json.damaged"))).toEqual(bytes);
  expect(readdirSync(folder).filter((name) => name.endsWith(".damaged"))).toHaveLength(3);
});

describe.runIf(CAN_MOUNT)("on a real disk", () => {
  test.each(["read-only", "full"])(
    "that is %s, quitting a duel says that its recording is lost",
    async (state) => {
      const game = onMount(scratch(), state, "duel");
      await game.shows("to begin");
      game.type(" ");
      // The pirate is rolled at random, and may start with a pistol.
      await game.shows(/swinging|Nobody is in sight/);
      game.type("q\r");
      expect([(await game.exited).exitCode, game.restored]).toEqual([1, true]);
      expect(game.output).toMatch(new RegExp(`Not saved: a recording. Cannot save .*: the disk is ${state}`));
    },
  );

  test("that is read-only, the warning is up before the fight, and Ctrl-C says what was lost", async () => {
    const game = await resume(onMount(heroic(), "read-only"));
    await game.shows(/at sea[\s\S]*Cannot save the voyage: the disk is read-only/);
    await fight(game);
    game.type("\x03");
    expect((await game.exited).signal).toBe(2);
    expect(game.output).toMatch(/Not saved: the voyage\. .*read-only.*\s+Not saved: a recording/);
  });

  test("that is full, the fight and its recording are saved once there is room", async () => {
    const home = heroic();
    const game = await fight(await resume(onMount(home, "full")));
    game.type("q\r");
    await game.shows(/PIRATE DUEL[\s\S]*Cannot save the voyage: the disk is full/);
    const disk = `/proc/${game.pty.pid}/root${home}`;
    rmSync(join(disk, ".ballast"));
    await soon(() => expect(game.screen).not.toContain("Cannot save"));
    expect([saved(disk).phase, readdirSync(join(disk, "pirate-duel/recent")).length]).toEqual(["duel", 1]);
    game.type("q");
    expect((await game.exited).exitCode).toBe(0);
  });
});

describe.runIf(POSIX)("quitting while a program that hangs has the lock", () => {
  /** Returns a game that is waiting for the lock. Creating "later" in its home moves its clock on by 20 s. */
  async function quit() {
    const home = heroic();
    const clock = preload(`const uptime = process.uptime;
      process.uptime = () => uptime() + (fs.existsSync(process.env.KEELSON_HOME + "/later") ? 20 : 0);`);
    const game = play(home, [...clock, PIRATEDUEL]);
    await game.shows("Continue voyage");
    const claim = join(home, "pirate-duel/.keelson-lock/1@elsewhere@x");
    mkdirSync(claim, { recursive: true });
    game.type("s\rs\x1b[Dww\rq");
    await game.shows("Still saving. Ctrl-C gives up.");
    return game;
  }

  test("waits until the lock is stale, and saves", async () => {
    const game = await quit();
    writeFileSync(join(game.home, "later"), "");
    expect([(await game.exited).exitCode, saved(game.home).pirate.armor]).toEqual([0, "leather"]);
  });

  test("gives up at Ctrl-C, and says what is lost", async () => {
    const game = await quit();
    game.type("\x03");
    expect((await game.exited).signal).toBe(2);
    expect(game.output).toMatch(/Not saved: the voyage.*keeping it busy/);
  });
});

test.runIf(POSIX)("without permission to write, the game says so and plays on", async () => {
  const home = scratch();
  copyFileSync(PIRATEDUEL, join(home, "game.mjs"));
  chmodSync(home, 0o555);
  const demote = `if (process.getuid() === 0) process.setuid(65534); import(${JSON.stringify(join(home, "game.mjs"))})`;
  const game = play(home, ["-e", demote]);
  await game.shows("PIRATE DUEL");
  game.type(`s\rMorgan\r${ENTER}`);
  await game.shows("Cannot save the voyage: permission is denied. Check its owner and mode.");
  game.type(ENTER + ENTER);
  await game.shows("Space attack");
  chmodSync(home, 0o755);
});
