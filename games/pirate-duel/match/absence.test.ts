// A player who is away: a locked phone, a sleeping host, a reloaded page, or a friend who has left.

import { verifyRecording } from "keelson";
import { expect, test } from "vitest";
import { RULES } from "../duel/rules.ts";
import { finish, inFight, inLobby, sessionOf } from "../testing/matches.ts";

const TEN_MINUTES = 600_000;

test.each(["guest", "host"])("a %s can sleep for ten minutes at any stage of a match", async (who) => {
  const table = await inLobby();
  const { pass, until } = table;
  const [sleeper, other] = who === "guest" ? [table.guest, table.host] : [table.host, table.guest];
  const sleep = () => table.sleep(sleeper, TEN_MINUTES);

  // The lobby keeps the kit.
  sleeper.match.setPreferences({ armor: "plate" });
  sleep();
  for (const side of [other, sleeper]) until(side, "is still choosing");
  for (const side of [other, sleeper]) side.match.setReady(true);
  until(other, "Get ready");
  expect(other.match.friend.armor).toBe("plate");

  // A pause holds.
  other.game.press("p");
  sleep();
  expect(other.game.screen).toMatch(
    /Paused\. Waiting for \w+, who may have left\.\.\. 10 min\. Press Q to leave\./,
  );
  until(other, "Paused by you.");
  until(sleeper, "Paused by");
  other.game.press("space");
  pass(3500);
  expect(sessionOf(sleeper).state).toBe("running");

  // A fight comes back with a countdown.
  sleep();
  for (const side of [other, sleeper]) until(side, "Get ready");

  // An ending still offers the rematch.
  pass(3100);
  finish(table, other);
  other.game.press("enter");
  sleep();
  until(sleeper, "wants a rematch");
  sleeper.game.press("enter");
  until(other, "Get ready");
});

test("the host chooses when to stop waiting, and keeps the fight so far", async () => {
  const { host, guest, sleep, pass } = await inFight();
  sleep(guest, 33_000);
  guest.wire.cut();
  pass(700);
  expect(host.game.screen).toMatch(/Waiting for Anne\.\.\. 33 s\. Press Q to leave\./);
  host.game.press("q");
  pass(500);
  host.game.press("enter");
  expect(host.match.disconnect.why).toBe("left");
  expect(verifyRecording(host.game.recordings.at(-1), RULES).result).toBe("verified");
});

test("a guest who pauses and reloads is still paused, even if the host never heard of the pause", async () => {
  const { host, guest, pass, join, until } = await inFight();
  guest.game.press("p");
  guest.vanish();
  const back = await join({ token: guest.match.token });
  expect(host.game.screen).toContain("Paused by Anne.");
  expect(back.game.screen).toContain("Paused by you.");
  pass(500);
  back.game.press("space");
  until(host, "Get ready: 3");
});

test.each([
  ["while it shows", []],
  ["while its replay shows, which goes on", ["v"]],
])("a friend who leaves at the ending takes the rematch off offer, %s", async (_, keys) => {
  const table = await inFight();
  const { host, guest, pass } = table;
  finish(table, guest);
  host.game.press(...keys);
  guest.match.leave();
  pass(500);
  expect(host.game.screen.includes("V verify")).toBe(keys.length > 0);
  host.game.press("escape");
  pass(500);
  host.game.press("enter", "k");
  expect(host.game.screen).toMatch(/VICTORY[\s\S]*Anne has left the match[\s\S]*\[Q\] Leave +\[V\] Watch it/);
  expect(host.game.screen).not.toMatch(/Rematch|Change kit/);
  host.game.press("q");
  expect([host.game.closed, host.game.recordings.length]).toEqual([true, 1]);
});

test("no rematch is on offer while the friend is silent, and it comes back with them", async () => {
  const table = await inFight();
  const { host, guest, until } = table;
  finish(table, guest);
  table.sleep(guest, 5000);
  expect(host.game.screen).toContain("Waiting for Anne");
  expect(host.game.screen).not.toContain("Rematch");
  until(host, "Rematch");
});
