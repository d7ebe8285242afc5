import { describe, expect, test } from "vitest";
import { playBotDuel } from "../../bots/bot-duel.ts";
import example from "../../bots/example.mjs";
import { oneTrick } from "../../bots/one-trick.ts";
import { seatBot } from "../../bots/seat.ts";
import { CAPTAINS } from "../../content/captains.ts";
import { SEASONED } from "../../content/personalities.ts";
import { WEAPONS } from "../../content/weapons.ts";
import { RULES } from "../../duel/rules.ts";
import { CAPTAIN, PLAIN, PLAYER, scenario, stageOf } from "../../testing/scenario.ts";
import { CUE_TICKS } from "../guard.ts";
import { rollPirate } from "../pirate-stats.ts";

const HALL = `
  ..........O.....
  ..........O.....
  @...........P...
  ................
  ..............BB`;

/** The first tick at which the captain acts differently, between a player who gives `command` and one who does not. */
function firstResponse(make, at, command, ticks = 300) {
  const [a, b] = [make().advance(at), make().advance(at).player(command)];
  const doing = ({ duel, where }) =>
    JSON.stringify([where(CAPTAIN), duel.stance(2), duel.combat.gear.wanted(2)]);
  for (let tick = 0; tick < ticks; tick++) if (doing(a.advance(1)) !== doing(b.advance(1))) return tick;
  return Infinity;
}

test.each(CAPTAINS)("$name takes at least 250 ms to react", ({ personality, weapons }) => {
  const delays = [];
  for (let at = 20; at < 50; at++) {
    const make = () =>
      scenario(HALL, {
        seed: `${at}`,
        mind: personality,
        captain: { weapons },
        player: { weapons: ["pistol"] },
      });
    delays.push(firstResponse(make, at, "attack"), firstResponse(make, at, "run s"));
  }
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(15);
  expect(Math.min(...delays)).toBeLessThan(60);
});

test("a captain knows nothing of a player who is out of sight", () => {
  const make = () =>
    scenario(
      `
      ...#..........
      .@.#.......P..
      ...#..........`,
      { mind: SEASONED },
    );
  expect(firstResponse(make, 10, "run sw", 1000)).toBe(Infinity);
});

test("captains start out of sight, and find a player who stands still", () => {
  for (const { id } of CAPTAINS) {
    const duel = RULES.start("1", { captain: id, pirate: rollPirate("1") });
    expect(duel.sees(PLAYER, CAPTAIN)).toBe(false);
    while (!duel.sees(PLAYER, CAPTAIN) && duel.world.tick < 600) duel.world.step();
    expect(duel.sees(PLAYER, CAPTAIN)).toBe(true);
  }
});

test("a captain dives for cover from a gun", () => {
  const mind = { ...SEASONED, dives: 100, weights: { dodge: 1 } };
  const duel = scenario(HALL, { mind, player: { weapons: ["pistol"] } })
    .player("attack")
    .advance(75);
  expect(duel.events("foiled")).toMatchObject([{ by: "cover" }]);
});

test("a captain with an empty gun gets out of sight to reload", () => {
  const duel = scenario(HALL, { mind: SEASONED, captain: { weapons: ["pistol"] } }).advance(400);
  expect([duel.events("attack").length, duel.duel.sees(PLAYER, CAPTAIN)]).toEqual([1, false]);
});

test("a wary captain still punishes a change of weapon", () => {
  const make = () =>
    scenario("@P", { mind: { ...SEASONED, boldness: 0 }, player: { weapons: ["cutlass", "axe"] } });
  expect(make().advance(300).events("attack")).toEqual([]);
  expect(make().player("swap").advance(100).events("attack")).toHaveLength(1);
});

test.each([
  ["flees", "escape"],
  ["yields", "surrender"],
])("a captain who %s does so only when hurt", (resort, outcome) => {
  const duel = scenario(HALL, { mind: { ...SEASONED, flees: 0, yields: 0, [resort]: 100 } }).advance(300);
  expect(duel.events("end")).toEqual([]);
  duel.duel.combat.stats.hp[2] = 10;
  expect(duel.advance(2000).events("end")).toMatchObject([{ outcome, winner: 1 }]);
});

describe("a captain who learns", () => {
  const HONEST = { ...SEASONED, routine: ["attack"], wit: 85, parries: 0, dodges: 0, blocks: 0, counters: 0 };
  const YARD = `${".".repeat(41)}\n`
    .repeat(3)
    .concat(`${".".repeat(20)}@P${".".repeat(19)}\n`, `${".".repeat(41)}\n`.repeat(3));

  /** The exchanges, and the habits called, when `trick` plays against a mind. */
  function spar(trick, mind, ticks = 900, setup = {}) {
    const stage = scenario(YARD, { mind, ...setup });
    const pilot = seatBot(stage.duel, { bot: oneTrick({ footwork: "stand", ...trick }), lagMs: 250 }, "test");
    for (let tick = 0; tick < ticks; tick++) {
      pilot();
      stage.advance(1);
    }
    const by = (who) =>
      stage
        .events("exchange")
        .filter((e) => e.attacker === who && e.against !== "open" && e.against !== "staggered");
    return {
      mine: by(PLAYER),
      theirs: by(CAPTAIN),
      habits: stage.events("notice").map(({ habit }) => habit),
    };
  }

  test.each([
    ["parry", "parrying"],
    ["back", "dodging"],
  ])("feints at one who always answers with a %s, and says so", (now, habit) => {
    const { theirs, habits } = spar(
      { replies: { now } },
      { ...HONEST, weights: { attack: 60, hunt: 10 } },
      1500,
    );
    const moves = theirs.map(({ move }) => move).filter((move) => move !== "shove");
    expect([moves.slice(0, 3), moves.includes("feint"), habits.includes(habit)]).toEqual([
      ["blow", "blow", "blow"],
      true,
      true,
    ]);
  });

  test.each([
    ["attack", { parries: 0 }, "swinging", ["none", "none", "none", "parry"]],
    ["feint", { parries: 100 }, "feinting", ["parry", "parry", "parry", "none"]],
    ["shove", {}, "shoving", ["none", "none", "none", "strike"]],
  ])("answers one who always opens with a %s", (idle, traits, habit, answers) => {
    const mind = { ...HONEST, ...traits, weights: { parry: 3, dodge: 2, counter: 1 } };
    const { mine, habits } = spar({ footwork: "chase", replies: { idle } }, mind, 1200);
    expect([mine.slice(0, 4).map(({ answer }) => answer), habits[0]]).toEqual([answers, habit]);
  });

  test("shoves a camper out", () => {
    const { theirs, habits } = spar({ replies: {} }, HONEST, 600, { captain: { level: 20 } });
    expect([
      habits.includes("camping"),
      theirs.some(({ move, landed }) => move === "shove" && landed),
    ]).toEqual([true, true]);
  });
});

test.each([
  [15, 1],
  [WEAPONS.pistol.windUp - CUE_TICKS - 1, 0],
])(
  "a gunner whose target ducks after %i ticks holds fire %i times, and only so keeps the shot",
  (ticks, lowered) => {
    const stage = scenario(".@......P\n..M......\n.........", {
      mind: { ...SEASONED, weights: { attack: 1 } },
      captain: { weapons: ["pistol"] },
    });
    while (stage.events("windup").length === 0) stage.advance(1);
    stage.advance(ticks).player("step s").advance(100);
    expect([stage.events("lowered").length, stage.duel.loaded(CAPTAIN)]).toEqual([lowered, lowered === 1]);
  },
);

test.each(CAPTAINS)("$name finds and strikes a player who stands anywhere, without flailing", ({ id }) => {
  const { floor } = RULES.start("9", { captain: id, pirate: PLAIN }).deck;
  for (const [i, cell] of floor.entries()) {
    const stage = stageOf(RULES.start(`${9 + (i % 3)}`, { captain: id, pirate: PLAIN }));
    if (stage.duel.movement.occupant(cell) || stage.duel.deck.steps(cell, stage.where(CAPTAIN)) === Infinity)
      continue;
    stage.duel.movement.place(PLAYER, cell);
    for (let second = 0; second < 120 && stage.events("attack").length < 2; second++) stage.advance(60);
    expect([cell, stage.events("attack").length >= 2, stage.events("foiled").length <= 2]).toEqual([
      cell,
      true,
      true,
    ]);
  }
});

test("a captain learns nothing from moves that are out of sight", () => {
  const stage = scenario("@.#.P", { mind: SEASONED }).advance(400, "shove");
  expect([stage.events("shove").length > 5, stage.events("notice")]).toEqual([true, []]);
});

test("a captain takes 250 ms to see that a gun has been lowered", () => {
  const gun = { weapons: ["pistol"] };
  for (let at = 5; at < 54; at += 3) {
    const make = () =>
      scenario("@......P", {
        seed: `${at}`,
        mind: { ...SEASONED, dives: 0 },
        player: gun,
        captain: gun,
      }).player("attack");
    expect(firstResponse(make, at, "feint", 15)).toBe(Infinity);
  }
});

test("a gunner whose aim is always spoiled does not stand off for ever", () => {
  const player = { bot: example, lagMs: 250 };
  const bouts = Array.from({ length: 60 }, (_, i) => {
    const setup = { captain: i % 2 ? "black-bart" : "blackbeard", pirate: rollPirate(`${i}`) };
    return playBotDuel(RULES.start(`${i}`, setup), player, `${i}`);
  });
  expect(bouts.filter(({ outcome }) => outcome === "timeout")).toEqual([]);
});

test("a captain cannot see a block", () => {
  const mind = { ...SEASONED, parries: 100, boldness: 0 };
  for (let seed = 0; seed < 10; seed++) {
    const make = () => scenario(".@P.", { seed: `${seed}`, mind }).player("attack");
    expect([make().advance(49).duel.stance(PLAYER), firstResponse(make, 49, "parry", 40)]).toEqual([
      "staggered",
      Infinity,
    ]);
  }
});

test("a captain tumbles no sooner than a reaction takes", () => {
  const mind = { ...SEASONED, parries: 100, tumbles: true, weights: { parry: 1 } };
  const stage = scenario("@P....", { mind, captain: { dexterity: 18 } })
    .player("feint")
    .advance(100);
  expect(stage.ticks("tumble")[0] - stage.ticks("exchange")[0]).toSatisfy(
    (ticks) => ticks >= 20 && ticks < 30,
  );
});

test("a habit sinks in no sooner than a reaction takes", () => {
  const stage = scenario("@P....", { mind: { ...SEASONED, weights: {} } }).advance(300, "attack");
  expect(stage.ticks("notice")[0] - stage.ticks("attack")[2]).toBeGreaterThanOrEqual(SEASONED.reaction);
});

test.each(["..@P..", "..@.P.."])("on %s a captain shoves a gun aside before it fires", (plan) => {
  const stage = scenario(plan, {
    mind: { ...SEASONED, dives: 0, weights: { rush: 1 } },
    player: { weapons: ["blunderbuss"] },
  });
  stage.advance(30).player("attack").advance(80);
  expect([stage.events("attack"), stage.duel.stance(PLAYER)]).toEqual([[], "open"]);
});
