import { verifyRecording } from "keelson";
import { expect, test, vi } from "vitest";
import { RULES } from "../duel/rules.ts";
import { finish, hostMatch, inFight, inLobby, sessionOf, wakeAfter } from "../testing/matches.ts";

const verifies = (side) => verifyRecording(side.game.recordings.at(-1), RULES).result;
const checksum = (side) => sessionOf(side).confirmed.world.checksum();
const position = (side, seat) => {
  const { movement, roster } = sessionOf(side).confirmed;
  return movement.position(roster.inSeat(seat));
};

test.each([
  ["a fight", inFight],
  ["a pause", async () => pausedIn(await inFight())],
  ["the lobby", inLobby],
  ["an ending", async () => endedIn(await inFight())],
])("in %s, a silent friend shows as waiting within a second", async (_, open) => {
  const { host, guest, pass } = await open();
  expect(host.game.screen + guest.game.screen).not.toContain("Waiting");
  guest.wire.frozen = true;
  pass(950);
  expect(host.game.screen).toMatch(/Waiting for Anne... [01] s/);
  expect(guest.game.screen).toContain("Waiting for Mary");
  guest.wire.frozen = false;
  pass(400);
  expect(host.game.screen + guest.game.screen).not.toContain("Waiting");
});

function endedIn(table) {
  finish(table, table.guest);
  return table;
}

function pausedIn(table) {
  table.host.game.press("p");
  table.pass(300);
  return table;
}

test.each([
  ["goes dead with no sign", (wire) => Object.assign(wire, { frozen: true })],
  ["is cut", (wire) => wire.cut()],
])("a line that %s for 28 s comes back to the same fight, after a countdown", async (_, fail) => {
  const table = await inFight();
  const { host, guest, pass, until } = table;
  const start = position(host, 1);
  guest.game.press("down");
  fail(guest.wire);
  pass(28_000);
  Object.assign(guest.wire, { frozen: false, down: false });
  for (const side of [host, guest]) until(side, "Get ready");
  pass(4000);
  expect(position(host, 1)).toEqual({ x: start.x, y: start.y + 1 });
  finish(table, guest);
  expect(checksum(host)).toBe(checksum(guest));
  expect([host, guest].map(verifies)).toEqual(["verified", "verified"]);
});

test("even after a short silence, both get a countdown", async () => {
  const { host, guest, pass, until } = await inFight();
  guest.wire.frozen = true;
  pass(1200);
  guest.wire.frozen = false;
  for (const side of [host, guest]) until(side, "Get ready: 3", 500);
});

const setClock = (ms) => vi.setSystemTime(Date.now() + ms);

/** A fight between two sides that have no screen. */
async function unattended() {
  const table = await inFight();
  table.host.match.unattended = table.guest.match.unattended = true;
  return table;
}

test("with no screen, a side's own sleep takes nothing from the 30 s", async () => {
  const { host, guest, pass } = await unattended();
  guest.wire.cut();
  wakeAfter(60_000);
  pass(29_000);
  expect([host.match.disconnect, guest.match.disconnect]).toEqual([undefined, undefined]);
  pass(2000);
  expect([host.match.disconnect?.why, guest.match.disconnect?.why]).toEqual(["lost", "lost"]);
});

test.each([-3_600_000, 3_600_000])(
  "a clock that jumps by %i ms changes no wait, taunt or speech",
  async (ms) => {
    const { host, guest, pass } = await inFight();
    guest.game.press("z");
    pass(200);
    setClock(ms);
    expect([host.match.waiting, guest.match.waiting, guest.match.taunt(0)]).toEqual([false, false, false]);
    expect(host.game.screen).toContain('Anne: "');
    pass(4200);
    expect(host.game.screen).not.toContain('Anne: "');
    expect(guest.match.taunt(0)).toBe(true);
  },
);

test("with no screen, the match is over after 30 s, and each side keeps the fight so far", async () => {
  const { host, guest, pass, join } = await unattended();
  guest.wire.cut();
  pass(29_000);
  expect([host.match.disconnect, guest.match.disconnect]).toEqual([undefined, undefined]);
  pass(1500);
  for (const side of [host, guest]) {
    expect(side.game.screen).toContain("The connection was lost for 30 seconds, so the match is over.");
    expect(verifies(side)).toBe("verified");
  }
  expect((await join({ token: guest.match.token })).game.screen).toContain("That match is over.");
});

test("a reload before the first duel keeps the name and kit, which nobody else is given", async () => {
  const { guest, join, pass } = await inLobby();
  guest.match.setPreferences({ armor: "plate" });
  pass(200);
  guest.vanish();
  const back = await join({ token: guest.match.token, preferences: {} });
  expect(back.match.pirate).toMatchObject({ name: "Anne", armor: "plate" });
  back.vanish();
  expect((await join({ token: "another", preferences: {} })).match.pirate.name).toBe("Stowaway");
});

test("after a reload, a recommended kit still follows the traits", async () => {
  const { guest, join } = await inLobby();
  guest.vanish();
  expect((await join({ token: guest.match.token, preferences: {} })).match.preferences).toEqual({
    name: "Anne",
  });
});

test("a reloaded page dials again if its first try fails, and a first visit survives a sleep", async () => {
  const table = await inFight();
  table.guest.vanish();
  const back = await table.join({ token: table.guest.match.token, delayMs: 1000 });
  back.wire.cut();
  Object.assign(back.wire, { down: false, delayMs: 40 });
  table.until(back, "Paused by you.");

  const { join, until } = await hostMatch();
  const sleeper = await join({ delayMs: 1000 });
  wakeAfter(12_000);
  until(sleeper, "Ready to fight");
});

test("new terms and the host's new pirate arrive together, even if the connection fails", async () => {
  const table = await inFight({}, { preferences: { strength: 12, dexterity: 12, hp: 12 } });
  const { host, guest, pass, until } = table;
  finish(table, guest);
  for (const { game } of [host, guest]) game.press("k");
  guest.wire.ends[0].addEventListener("message", ({ data }) => data.includes('"table"') && guest.wire.cut());
  host.match.preferences = { level: 5 };
  host.match.rollAgain();
  pass(300);
  for (const { match } of [host, guest]) match.setReady(true);
  guest.wire.down = false;
  until(guest, "Get ready");
  expect(guest.match.round.pirates[0].level).toBe(5);
});

test("before the first duel, 30 s of silence free the seat for whoever comes first", async () => {
  const { host, guest, sleep, join, until } = await inLobby();
  guest.wire.frozen = true;
  sleep(guest, 31_000);
  expect(host.game.screen).toMatch(/Give your friend this link[\s\S]*Anne has lost the connection/);
  await join({ preferences: { name: "Grace" } });
  guest.wire.frozen = false;
  until(guest, "That match already has its two players.");
});

test("a reloaded page that reaches nobody for 30 s says where it tried", async () => {
  const { join, sleep, host } = await hostMatch();
  const guest = await join({ token: "earlier", delayMs: 60_000 });
  sleep(host, 30_000);
  expect(guest.game.screen).toContain("No match answers at 192.168.1.5:8018.");
});

test("a guest comes back over a line that takes seconds to open", async () => {
  const { host, guest, until } = await inFight();
  guest.wire.cut();
  Object.assign(guest.wire, { down: false, delayMs: 1300 });
  until(host, "Waiting for Anne");
  until(host, "Get ready", 15_000);
});

test("a reloaded page rejoins the same fight, with its name, and repeats no sound", async () => {
  const table = await inFight();
  const { host, guest, pass, join, until } = table;
  guest.game.press("down", "space");
  pass(1500);
  expect(guest.game.sounds).not.toEqual([]);
  // A page does this when it unloads.
  guest.game.press("p");
  pass(100);
  guest.vanish();
  pass(5000);
  const back = await join({ token: guest.match.token, preferences: {} });
  back.game.press("space");
  until(host, "Get ready");
  pass(4000);
  expect(position(back, 1)).toEqual(position(guest, 1));
  expect(back.game.sounds).toEqual([]);
  finish({ ...table, guest: back }, host);
  expect(checksum(back)).toBe(checksum(host));
  expect([host, back].map(verifies)).toEqual(["verified", "verified"]);
  expect(back.match.pirate).toEqual(guest.match.pirate);
});

test("a reload between duels comes to the lobby, with the score and the latest kit", async () => {
  const table = await inFight();
  finish(table, table.host);
  table.guest.match.setPreferences({ name: "Bob", armor: "plate" });
  table.pass(200);
  table.guest.vanish();
  const back = await table.join({ token: table.guest.match.token, preferences: {} });
  expect(back.game.screen).toContain("You 1, Mary 0");
  expect(back.match.pirate).toMatchObject({ name: "Bob", armor: "plate" });
  back.game.press("enter");
  table.host.game.press("enter");
  table.until(back, "Get ready");
});

test.each([false, true])(
  "a copy of the tab takes over for good, even if the first is not told (%s)",
  async (frozen) => {
    const table = await inFight();
    const { host, guest, join, pass } = table;
    guest.wire.frozen = frozen;
    const copy = await join({ token: guest.match.token });
    pass(3000);
    guest.wire.frozen = false;
    pass(2000);
    expect(guest.game.screen).toContain("The match has gone on in another window.");
    copy.game.press("space");
    finish({ ...table, guest: copy }, host);
  },
);

test("a desync stops both sides, names the tick and keeps the recording", async () => {
  const { host, guest, pass } = await inFight();
  const { world, combat, roster } = sessionOf(guest).confirmed;
  const { tick } = world;
  combat.stats.hp[roster.inSeat(1)]--;
  pass(1000);
  for (const side of [host, guest]) expect(side.game.screen).toContain(`went out of step at tick ${tick}.`);
  await Promise.resolve().then().then();
  for (const side of [host, guest]) expect(side.game.screen).toContain("Recording kept.");
  expect(verifies(host)).toBe("verified");
  expect(verifyRecording(guest.game.recordings.at(-1), RULES).message).toContain(`${tick}`);
});

test("a friend who leaves in mid-fight is named, and one who leaves after the last blow hides no ending", async () => {
  const first = await inFight();
  first.guest.game.press("q", "enter");
  first.pass(200);
  expect(first.guest.game.closed).toBe(true);
  expect(first.host.game.screen).toContain("Anne has left the match.");

  const { host, guest, pass, until } = await inFight();
  guest.game.press("x", "enter");
  while (sessionOf(guest).state !== "ended") pass(30);
  guest.match.leave();
  until(host, "VICTORY");
  expect(host.game.screen).toMatch(/You 1, Anne 0.*\n.*Anne has left the match/);
  expect(host.game.screen).not.toContain("Rematch");
});

test("a guest that reaches nobody says where it tried", async () => {
  const { join, pass } = await hostMatch();
  const guest = await join({ delayMs: 60_000 });
  expect(guest.game.screen).toContain("Joining the match at 192.168.1.5:8018...");
  pass(10_000);
  expect(guest.game.screen).toContain("No match answers at 192.168.1.5:8018.");
});
