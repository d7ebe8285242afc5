import { parseWith, verifyRecording } from "keelson";
import { expect, test } from "vitest";
import { Match, restless } from "../../../engine/testing/match.ts";
import { BOTS } from "../bots/built-in.ts";
import { seatBot, USUAL_LAG_MS } from "../bots/seat.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { SAILOR_KINDS } from "../content/sailors.ts";
import { COMMANDS } from "../rules/commands.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { RULES } from "./rules.ts";

const PAIR = { pirate: rollPirate("anne"), friend: rollPirate("bart") };

/** To keep the tests short, they give up after ten seconds. */
function bots({ sim, confirmed }, seat) {
  const play = seatBot(sim, { bot: BOTS.skilled, lagMs: USUAL_LAG_MS }, `seat ${seat}`, seat, confirmed);
  return (tick) => (tick < 600 ? play() : tick % 20 === 0 && sim.world.command("surrender", seat));
}

function expectPlainEnding(match) {
  const { log, checksum } = match.finish(300_000).plainRun();
  expect(match.states).toEqual(["ended", "ended"]);
  expect(match.checksums).toEqual([checksum, checksum]);
  expect(match.logs).toEqual([log, log]);
  expect(log.filter(({ type }) => type === "end")).toHaveLength(1);
  for (const session of match.sessions) {
    expect(session.rollbacks).toBeGreaterThan(5);
    expect(verifyRecording(session.recording(), RULES).result).toBe("verified");
  }
}

test.each([
  ["classic", 400, false],
  ["sloop", 150, true],
  ["galleon", 60, false],
])(
  "two bots on the %s, %i ms apart, end as a plain run of their commands does",
  (ship, roundTripMs, swapped) => {
    const setup = { ...PAIR, ship, swapped };
    const sides = [{ drift: 0.01 }, { frameMs: 33 }];
    const match = new Match({
      rules: RULES,
      seed: ship,
      setup,
      roundTripMs,
      jitterMs: 40,
      sides,
      player: bots,
    });
    match.begin().run(1000).network.stall(1200);
    expectPlainEnding(match);
  },
);

test.each(["lashed", "wreck", "cave"])(
  "random commands by night in the %s leave the picture true",
  (ship) => {
    const commands = [
      ...COMMANDS.filter((command) => command !== "surrender"),
      { type: "target", fighter: 2 },
    ];
    const player = restless(ship, commands, Array(50).fill("surrender"), 270);
    const setup = { ...PAIR, ship, night: true };
    const match = new Match({ rules: RULES, seed: ship, setup, roundTripMs: 250, jitterMs: 60, player });
    // With the commands all known, a picture that has been rolled back many times is the plain run's.
    const [{ sim }] = match.begin().run(4000).sessions;
    for (const side of match.sides) side.frozen = true;
    match.sides[1].frozen = false;
    match.run(300).sides[1].frozen = true;
    match.run(300).sessions[0].update(0);
    expect(sim.world.checksum()).toBe(match.plainRun().checksum);
    for (const side of match.sides) side.frozen = false;
    expectPlainEnding(match);
  },
);

test("a bot that reloads in mid-fight rejoins it, and both recordings verify", () => {
  const match = new Match({ rules: RULES, seed: "reload", setup: { ...PAIR, ship: "sloop" }, player: bots });
  match.begin().run(2000).network.drop();
  match.run(1000).network.mend();
  expect(match.states).toEqual(["waiting", "waiting"]);
  match.open(1, true);
  expect(match.finish(300_000).states).toEqual(["ended", "ended"]);
  const [whole, rest] = match.logs;
  expect(rest).toEqual(whole.slice(-rest.length));
  for (const session of match.sessions)
    expect(verifyRecording(session.recording(), RULES).result).toBe("verified");
});

test("each seat has its own pirate, and swapped exchanges their marks and their turns", () => {
  const [straight, swapped] = [false, true].map((swapped) => {
    const { roster, movement } = RULES.start("marks", { ...PAIR, swapped });
    const fighters = [0, 1].map((seat) => roster.inSeat(seat));
    expect(roster.everyone()).toHaveLength(2);
    expect(roster.foes(...fighters)).toBe(true);
    expect(fighters.map((fighter) => roster.pirate(fighter))).toEqual([PAIR.pirate, PAIR.friend]);
    return fighters.map((fighter) => [fighter, movement.position(fighter)]);
  });
  expect(swapped).toEqual(straight.toReversed());
});

test("a set-up with a friend keeps its fields, and takes nobody else", () => {
  const setup = { ...PAIR, swapped: true, ship: "cave" };
  expect(parseWith(RULES.parseSetup, setup)).toEqual(setup);
  const hand = { kind: SAILOR_KINDS[0], pirate: PAIR.pirate };
  for (const other of [{ captain: CAPTAIN_IDS[0] }, { crew: [hand] }, { mate: hand }, { lesson: true }])
    expect(() => parseWith(RULES.parseSetup, { ...PAIR, ...other })).toThrow("a friend fights alone");
  expect(() => parseWith(RULES.parseSetup, { ...PAIR, friend: { ...PAIR.friend, hp: 9999 } })).toThrow(
    "friend",
  );
  expect(() => parseWith(RULES.parseSetup, { ...PAIR, swapped: 1 })).toThrow("swapped");
});
