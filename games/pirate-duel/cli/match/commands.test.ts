import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { POSIX, scratch } from "../../../../tools/testing/programs.ts";
import {
  caller,
  forwarded,
  hosting,
  launch,
  mockHost,
  pacer,
  portOf,
  UNSEEN,
  verified,
} from "../../testing/players.ts";

const refusal = (message, code = 1) => ({
  code,
  signal: null,
  stdout: "",
  stderr: `pirateduel: ${message}\n`,
});

test("two bots agree on a duel, despite a dropped connection, a third player, a wrong code and a stray client", async () => {
  const [mary, anne] = [pacer(), pacer()];
  const files = ["host.keel", "guest.keel"].map((name) => join(scratch(), name));
  const host = await hosting("--bot", mary.file, "--json", "--seed", "7", "--record", files[0]);
  const line = await forwarded(host.link);
  const guest = launch("join", line.link, "--bot", anne.file, "--json", "--record", files[1]);
  await anne.playsOn();

  // The seat is kept even while it is empty.
  line.cut();
  const visitors = [host.link, `${host.link}x`].map((link) => launch("join", link, ...UNSEEN).done);
  expect(await Promise.all(visitors)).toEqual([
    refusal("That match already has its two players. A seat stays with the tab or program that took it."),
    refusal("The link's code is wrong, or is for an earlier match. Ask your friend for the link again."),
  ]);
  line.mend();
  await anne.playsOn();

  const stranger = await caller(host.link);
  stranger.socket.send(JSON.stringify({ type: "bye", why: "left", version: "" }));
  expect((await stranger.heard).said).toEqual([]);

  mary.surrender();
  const ends = await Promise.all([host.done, guest.done]);
  expect(ends).toMatchObject(Array(2).fill({ code: 0, stderr: "" }));
  const [[first, hosts], [guests]] = ends.map(({ stdout }) =>
    stdout
      .trimEnd()
      .split("\n")
      .map((text) => JSON.parse(text)),
  );
  const number = expect.any(Number);
  expect(first).toEqual({ link: host.link });
  expect(hosts).toEqual({
    outcome: "surrender",
    winner: 1,
    ticks: number,
    checksum: number,
    rollbacks: number,
  });
  expect(guests).toEqual({ ...hosts, rollbacks: number });
  expect(hosts.rollbacks + guests.rollbacks).toBeGreaterThan(0);
  for (const sums of await Promise.all(files.map(verified)))
    expect(sums.slice(hosts.ticks)).toEqual([hosts.checksum]);
});

test("without --json both sides print the result as a sentence", async () => {
  const coward = pacer();
  coward.surrender();
  const host = await hosting("--bot", "skilled", "--name", "Mary");
  const guest = launch("join", host.link, "--bot", coward.file);
  const [hosts, guests] = await Promise.all([host.done, guest.done]);
  expect([hosts.code, guests.code]).toEqual([0, 0]);
  expect(guests.stdout).toMatch(/^Mary, the host, won\. It ended in surrender after \d+ seconds?\.\n$/);
  expect(hosts.stdout).toBe(`Your friend's link: ${host.link}\n${guests.stdout}`);
});

test("a command that is changed on its way stops both sides at one tick, and each keeps a recording", async () => {
  const file = join(scratch(), "host.keel");
  const host = await hosting("--bot", pacer().file, "--json", "--seed", "7", "--record", file);
  let changedAt = null;
  const change = (text) => {
    const step = /\[(\d+),"step n"\]/.exec(text);
    if (!step || changedAt !== null) return text;
    changedAt = Number(step[1]);
    return text.replace("step n", "step s");
  };
  const link = await mockHost((guest) => {
    const onward = new WebSocket(`ws://127.0.0.1:${portOf(host.link)}/`);
    guest.pause();
    onward.on("open", () => guest.resume()).on("error", () => {});
    onward.on("message", (data) => guest.send(change(String(data)))).on("close", () => guest.close());
    guest.on("message", (data) => onward.send(String(data))).on("close", () => onward.close());
  }, host.link);
  const guest = launch("join", link, "--bot", pacer().file, "--json");

  const ends = await Promise.all([host.done, guest.done]);
  const words = `The two games went out of step at tick ${changedAt}.`;
  expect(ends[0]).toEqual({ ...refusal(words), stdout: `{"link":"${host.link}"}\n` });
  const folder = join(guest.home, "pirate-duel", "kept");
  const kept = join(folder, readdirSync(folder)[0]);
  expect(ends[1]).toEqual(refusal(`${words} Recording saved as ${kept}`));
  const [hosts, guests] = await Promise.all([file, kept].map(verified));
  expect(hosts.findIndex((sum, tick) => sum !== guests[tick])).toBe(changedAt);
});

test.runIf(POSIX)(
  "a bot that is stopped in mid-fight saves its recording, and the other is told",
  async () => {
    const [bot, file] = [pacer(), join(scratch(), "guest.keel")];
    const host = await hosting("--bot", bot.file);
    const guest = launch("join", host.link, "--bot", bot.file, "--name", "Anne\x1b[2J", "--record", file);
    await bot.playsOn();
    guest.child.kill("SIGTERM");
    expect(await guest.done).toEqual({ code: null, signal: "SIGTERM", stdout: "", stderr: "" });
    expect(await host.done).toEqual({
      ...refusal("Anne?[2J has left the match."),
      stdout: `Your friend's link: ${host.link}\n`,
    });
    expect(await verified(file)).not.toEqual([]);
  },
);

test("a bot that throws as it starts gets a one-line error, and the other side is told", async () => {
  const file = join(scratch(), "broken.mjs");
  writeFileSync(file, 'export default () => { throw new Error("no sea legs"); };');
  const host = await hosting(...UNSEEN);
  expect(await launch("join", host.link, "--name", "Anne", "--bot", file, "--json").done).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^pirateduel: The bot .*broken\.mjs threw at tick 0 .*no sea legs\n$/),
  });
  expect(await host.done).toMatchObject({ code: 1, stderr: "pirateduel: Anne has left the match.\n" });
});

test("wrong usage prints one line and exits with 2", async () => {
  const link = await mockHost((socket) => socket.close());
  const host = ["host", "--port", "0"];
  const cases = [
    [["join", link.replace("http", "ftp"), ...UNSEEN], "is not a link to a match"],
    [["join", link.split("#")[0], ...UNSEEN], "has no code after a #"],
    [["join", link, "--seed", "1", ...UNSEEN], "The host chooses the seed"],
    [["join", link], "needs a terminal.*pirateduel join LINK --bot skilled --json"],
    [[...host, "--json"], "needs a terminal.*pirateduel host --bot skilled --json"],
    [[...host, "--listen", "everywhere", ...UNSEEN], '--listen takes an address.*not "everywhere"'],
    [[...host, "--seed", "s".repeat(201), ...UNSEEN], "200 characters at most"],
    [[...host, "--record", "", ...UNSEEN], "--record needs a file name"],
    [["host", "--port", "65536", ...UNSEEN], "--port.*65535"],
  ];
  expect(await Promise.all(cases.map(([args]) => launch(...args).done))).toEqual(
    cases.map(([, words]) => ({
      ...refusal("", 2),
      stderr: expect.stringMatching(`^pirateduel: .*${words}.*\n$`),
    })),
  );
});

test("a port in use, a host that hangs up, and a file that is not a recording exit with 1", async () => {
  const link = await mockHost((socket) => socket.close());
  const port = portOf(link);
  const file = join(scratch(), "diary.txt");
  writeFileSync(file, "Dear diary");
  const runs = [
    ["host", "--port", String(port)],
    ["join", link],
    ["host", "--port", "0", "--record", file],
    ["join", link, "--record", file],
  ];
  expect(await Promise.all(runs.map((args) => launch(...args, ...UNSEEN).done))).toEqual([
    refusal(`Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`),
    refusal(
      `No match answers at 127.0.0.1:${port}. Is your friend still hosting, and can you reach that machine?`,
    ),
    ...Array(2).fill(refusal(`${file} exists and is not a recording. Choose another name.`)),
  ]);
  expect(await launch("host", "--port", "0", "--record", join(file, "x.keel"), ...UNSEEN).done).toEqual(
    refusal(`Cannot save in ${file}: a file stands where a directory should be. Move it away.`),
  );
  expect(readFileSync(file, "utf8")).toBe("Dear diary");
});
