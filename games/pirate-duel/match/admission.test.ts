import { describe, expect, test } from "vitest";
import { finish, hostMatch, inFight, inLobby, sessionOf } from "../testing/matches.ts";
import { VERSION } from "./messages.ts";

/** The text on a screen, as one line with no frames. */
const words = ({ game }) => game.screen.replace(/[|\s]+/g, " ");

describe("a visitor who is turned away does not disturb the fight:", () => {
  test.each([
    ["with a wrong code", (link) => ({ to: link.replace(/#.*/, "#0000000000000000") }), "code is wrong"],
    ["with half of the code", (link) => ({ to: link.slice(0, -8) }), "code is wrong"],
    ["a third with the right code", () => ({}), "already has its two players"],
    ["one with an empty token", () => ({ token: "" }), "already has its two players"],
  ])("%s", async (_, visit, refusal) => {
    const table = await inFight();
    const { host, guest, link, join } = table;
    const before = sessionOf(host).confirmed.world.tick;
    const visitor = await join(visit(link));
    expect(words(visitor)).toContain(refusal);
    expect(visitor.wire.ends[0].got.map((text) => JSON.parse(text).type)).toEqual(["bye"]);
    expect([host, guest].map((side) => sessionOf(side).state)).toEqual(["running", "running"]);
    expect(sessionOf(host).confirmed.world.tick - before).toBeGreaterThan(30);
    finish(table, guest);
  });

  test("a third player cannot take the seat of a guest who has dropped", async () => {
    const { guest, join } = await inFight();
    guest.vanish();
    expect(words(await join())).toContain("already has its two players");
  });
});

test("a connection that sends no code gets no messages, and is closed", async () => {
  const { host, knock, pass } = await hostMatch();
  const [idler, babbler, pinger] = [knock(), knock(), knock()];
  babbler.say("ahoy");
  pinger.say({ type: "ping", at: 1 });
  pass(300);
  expect([idler, babbler, pinger].map(({ ends }) => ends[0].readyState)).toEqual([1, 3, 3]);
  pass(5200);
  expect(idler.ends[0].readyState).toBe(3);
  expect([idler, babbler, pinger].flatMap(({ ends }) => ends[0].got)).toEqual([]);
  expect(words(host)).toContain("Waiting for your friend");
});

test("different versions refuse each other by name, and the seat stays free", async () => {
  const { host, join } = await hostMatch();
  const tamper = (text) =>
    text.includes('"join"')
      ? JSON.stringify({ type: "join", code: host.match.code, version: "9.0.0\x1b[2J", novelty: [] })
      : text.replace(VERSION, "0.0.1");
  const visitor = await join({ tamper });
  expect(words(host)).toContain(`A visitor runs Pirate Duel 9.0.0?[2J, but this is ${VERSION}.`.slice(0, 36));
  expect(host.match.news).toContain(VERSION);
  expect(words(visitor)).toContain(`The host runs Pirate Duel 0.0.1, but this is ${VERSION.slice(0, 5)}`);
  await join();
  expect(words(host)).toContain("Anne is still choosing");
});

test("before the first duel, a guest who leaves or drops frees the seat", async () => {
  const { host, guest, join, pass } = await inLobby();
  host.match.setReady(true);
  guest.game.press("escape", "enter");
  pass(200);
  host.game.press(..."Jacques", "enter");
  expect(host.game.closed).toBe(false);
  expect(words(host)).toContain("Anne has gone.");
  const second = await join({ preferences: { name: "Grace" } });
  expect(words(host)).toContain("Grace is still choosing");
  expect(host.match.isReady(0)).toBe(false);
  second.vanish();
  expect(words(host)).toContain("Give your friend this link");
});

describe("a guest who breaks the rules ends the match, with a plain message:", () => {
  const choice = (changes) => (guest) =>
    guest.wire.say({ type: "choice", ready: 0, pirate: { ...guest.match.pirate, ...changes } });
  const fight = (make) => (guest) =>
    guest.wire.say(`1:${JSON.stringify(make(sessionOf(guest).sim.world.tick))}`);
  const illegal = "a pirate that the rules do not allow";
  test.each([
    ["hit points beyond the level", choice({ hp: 19 }), illegal],
    ["strength over 18", choice({ strength: 19 }), illegal],
    ["more weapons than it can carry", choice({ strength: 3, weapons: ["axe", "axe"] }), illegal],
    ["an unknown weapon", choice({ weapons: ["cannon"] }), illegal],
    [
      "the host's own table",
      (guest) =>
        guest.wire.say({ type: "table", table: guest.match.table, pirate: guest.match.pirate, ready: 0 }),
      "not for it",
    ],
    ["an unknown taunt", (guest) => guest.wire.say({ type: "taunt", line: 12 }), "makes no sense"],
    ["too long a message", (guest) => guest.wire.say(" ".repeat(8011)), "too long"],
    [
      "the host's seat",
      fight((tick) => ["commands", 0, 0, tick + 19, [[tick + 18, "surrender"]], 0]),
      "seat",
    ],
    ["commands far ahead", fight((tick) => ["commands", 1, 0, tick + 100, [], 0]), "too far ahead"],
    [
      "a flood",
      (guest) => Array.from({ length: 2100 }, () => guest.wire.say({ type: "pong", at: 1 })),
      "messages too fast",
    ],
    [
      "a flood of pings, whose replies count too",
      (guest) => Array.from({ length: 1100 }, () => guest.wire.say({ type: "ping", at: 1 })),
      "messages too fast",
    ],
  ])("%s", async (_, offend, message) => {
    const { host, guest, pass } = await inFight();
    offend(guest);
    pass(300);
    expect(words(host)).toContain("MATCH OVER");
    expect(host.match.disconnect.message).toContain(message);
    expect(words(guest)).toContain("MATCH OVER");
  });

  test("but before the first duel is only turned away", async () => {
    const { host, guest, pass, join } = await inLobby();
    choice({ level: 21 })(guest);
    pass(300);
    expect(host.match.news).toContain(illegal);
    await join({ preferences: { name: "Grace" } });
    expect(words(host)).toContain("Grace is still choosing");
  });
});

describe("a guest holds its host to the rules too, and refuses a fight", () => {
  const pirateOf = (seat, changes) => (fight) => ({
    ...fight,
    pirates: fight.pirates.with(seat, { ...fight.pirates[seat], ...changes }),
  });
  const fightAt = ({ table, pirate, friend }) => ({
    round: 1,
    seed: "1",
    ship: table.ship,
    pirates: [pirate, friend],
    score: [0, 0],
  });
  const start = ({ table, pirate }, fight) => ({
    type: "table",
    table: { ...table, deal: 2, fight, fighting: true },
    pirate,
    ready: 1,
  });
  test.each([
    ["with an illegal pirate", pirateOf(0, { hp: 99 }), "a pirate that the rules do not allow"],
    ["with a stronger host than it saw", pirateOf(0, { level: 9 }), "not agreed to"],
    ["with another kit than its own", pirateOf(1, { armor: "none" }), "not agreed to"],
    ["on another ship", (fight) => ({ ...fight, ship: "cave" }), "not agreed to"],
    ["with another score", (fight) => ({ ...fight, score: [5, 0] }), "not agreed to"],
  ])("%s", async (_, change, message) => {
    const { host, guest, pass } = await inLobby();
    guest.match.setReady(true);
    guest.wire.answer(start(host.match, change(fightAt(host.match))));
    pass(100);
    expect(guest.match.disconnect.message).toContain(message);
  });

  test("that it was never ready for, or that was under way before its first visit", async () => {
    const { host, guest, pass } = await inLobby();
    const forged = start(host.match, fightAt(host.match));
    guest.wire.answer(forged);
    pass(300);
    const tamper = (text) => (text.includes('"table"') ? JSON.stringify(forged) : text);
    const newcomer = await (await hostMatch()).join({ tamper });
    for (const { match } of [guest, newcomer]) expect(match.disconnect.message).toContain("not agreed to");
  });

  test("but not one that began as it was changing its mind", async () => {
    const { host, guest, pass, until } = await inLobby();
    host.match.setReady(true);
    pass(200);
    guest.match.setReady(true);
    guest.match.setPreferences({ armor: "none" });
    until(guest, "Get ready");
    expect(guest.match.round.pirates[1].armor).toBe("chain");
  });
});

test("a guest who reads nothing is disconnected", async () => {
  const { host, guest, pass } = await inFight();
  guest.wire.ends[0].other.bufferedAmount = 5_000_000;
  guest.wire.down = true;
  pass(900);
  expect(guest.wire.ends[0].readyState).toBe(3);
  expect(words(host)).toContain("Waiting for Anne");
});

test("a guest's name is cleaned of control characters and clipped", async () => {
  const table = await inLobby();
  const { host, guest, pass } = table;
  const name = `$&\x1b[2J%c{red}${"x".repeat(900)}`;
  guest.wire.say({ type: "choice", ready: 0, pirate: { ...guest.match.pirate, name } });
  pass(100);
  expect(host.match.friend.name).toBe("$&?[2J%c{red}xxx");
  guest.match.setPreferences({ name });
  for (const { match } of [host, guest]) match.setReady(true);
  pass(4000);
  finish(table, guest);
  expect(words(host)).toContain("$&?[2J%c{red}xxx surrenders to you.");
});
