// What there is to read in each captain, and what each does with the ship.

import { describe, expect, test } from "vitest";
import { playBotDuel } from "../../bots/bot-duel.ts";
import { CAPTAINS } from "../../content/captains.ts";
import { SEASONED, TELL } from "../../content/personalities.ts";
import { RULES } from "../../duel/rules.ts";
import { CAPTAIN, PLAIN, PLAYER, playing, scenario, seedWhere, stageOf } from "../../testing/scenario.ts";
import { rollPirate } from "../pirate-stats.ts";
import { intentOf, tellOf } from "./tells.ts";

const SEEDS = Array.from({ length: 20 }, (_, i) => `${i}`);
const CLUMSY = { dexterity: 3, armor: "plate" };
const HONEST = { ...TELL, tells: ["frowns", "smiles"], swapped: 0, lies: 0, whim: 0, suspects: null };
const FENCER = {
  ...SEASONED,
  wit: 0,
  boldness: 100,
  routine: ["attack", "attack", "feint", "feint"],
  tell: HONEST,
};

/** Plays `count` guesses, in which the player does as `answer` says. Returns the tell before each, and the exchange. */
function guesses(mind, count, { seed, answer = () => undefined } = {}) {
  const stage = scenario("..@P..", { seed, mind });
  const { duel } = stage;
  const played = [];
  while (played.length < count) {
    const { tell } = tellOf(duel, CAPTAIN);
    const before = stage.events("exchange").length;
    const command = answer(duel, played);
    if (command) stage.player(command);
    const exchange = stage.advance(1).events("exchange")[before];
    if (!exchange) continue;
    played.push({ tell, ...exchange });
    // Put both back, so that every exchange is a free guess.
    for (const [fighter, x] of [
      [PLAYER, 0],
      [CAPTAIN, 5],
      [PLAYER, 2],
      [CAPTAIN, 3],
    ]) {
      duel.guard.setPosture(fighter, "ready");
      duel.movement.place(fighter, { x, y: 0 });
    }
  }
  return { stage, played };
}

const attacking = { ...FENCER, weights: { attack: 1 } };
const pairs = (played, field) => [...new Set(played.map((guess) => `${guess.tell} ${guess[field]}`))].sort();
const parryIf = (wanted) => (duel, played) =>
  duel.cue(CAPTAIN) === "now" && duel.free(PLAYER) && wanted(played) && "parry";

describe("a tell", () => {
  test("goes before the captain's own move, and is tallied", () => {
    const { stage, played } = guesses({ ...attacking, weights: { attack: 1 } }, 4);
    expect(pairs(played, "move")).toEqual(["frowns blow", "smiles feint"]);
    expect(tellOf(stage.duel, CAPTAIN).tallies).toEqual([
      { tell: "frowns", straight: 2, sly: 0 },
      { tell: "smiles", straight: 0, sly: 2 },
    ]);
  });

  test("goes before their answer too", () => {
    const { played } = guesses({ ...FENCER, weights: { parry: 1 } }, 8, { answer: () => "attack" });
    expect(pairs(played, "answer")).toEqual(["frowns none", "smiles parry"]);
  });

  test("means what the seed says, and so does the order of the routine", () => {
    const mind = { ...attacking, tell: { ...HONEST, swapped: 50 } };
    const fights = SEEDS.map((seed) => guesses(mind, 4, { seed }).played);
    expect(new Set(fights.map((played) => `${pairs(played, "move")}`))).toEqual(
      new Set(["frowns blow,smiles feint", "frowns feint,smiles blow"]),
    );
    expect(new Set(fights.map((played) => `${played.map(({ move }) => move)}`)).size).toBeGreaterThan(3);
  });

  test("changes after a shove has caught a feint, which would otherwise be repeated", () => {
    const mind = { ...attacking, routine: ["attack", "feint"] };
    const seed = seedWhere((seed) => tellOf(scenario("@P", { seed, mind }).duel, CAPTAIN).tell === "smiles");
    const stage = scenario("@P..", { seed, mind });
    while (stage.events("feint").length === 0) stage.advance(1);
    stage.player("shove").advance(40);
    expect(stage.events("exchange")).toMatchObject([{ move: "shove", loser: CAPTAIN }]);
    expect(tellOf(stage.duel, CAPTAIN).tell).toBe("frowns");
  });

  test("is not tallied while the captain holds a gun, and so shows none", () => {
    const mind = { ...FENCER, weights: {} };
    const stage = scenario("@P#", { mind, captain: { weapons: ["pistol"] } })
      .player("attack")
      .advance(60);
    const counts = intentOf(stage.duel, CAPTAIN).tallies.map(({ straight, sly }) => straight + sly);
    expect([stage.events("exchange").length, counts]).toEqual([1, [0, 0]]);
  });

  test("can be a lie", () => {
    const { played } = guesses({ ...attacking, tell: { ...HONEST, lies: 100 } }, 4);
    expect(pairs(played, "move")).toEqual(["frowns feint", "smiles blow"]);
  });

  test("is rolled again, with a warning, once it has been read too often", () => {
    const mind = { ...attacking, tell: { ...HONEST, suspects: 3 } };
    const answer = (duel) => tellOf(duel, CAPTAIN).tell === "frowns" && parryIf(() => true)(duel);
    const { stage } = guesses(mind, 3, { answer });
    expect(stage.events("notice")).toMatchObject([{ fighter: CAPTAIN, foe: PLAYER, habit: "reading" }]);
    expect(tellOf(stage.duel, CAPTAIN).tallies.map(({ straight, sly }) => straight + sly)).toEqual([0, 0]);
  });
});

test("a captain with a temper plays it straight after each lost guess", () => {
  const mind = { ...attacking, routine: ["feint"], tell: { ...HONEST, temper: 100 } };
  expect(guesses(mind, 4).played.map(({ move }) => move)).toEqual(["feint", "blow", "feint", "blow"]);
});

test.each(["p", "n", "pn", "ppn", "pppn", "ppnpn", "ppnpnn"])(
  "a captain learns to beat the loop %s",
  (loop) => {
    const answer = parryIf((played) => loop[played.length % loop.length] === "p");
    const late = SEEDS.slice(0, 4).flatMap((seed) =>
      guesses({ ...attacking, wit: 30 }, 24, { seed, answer }).played.slice(12),
    );
    const won = late.filter(({ move, answer }) => (move === "feint") === (answer === "parry"));
    expect(won.length / late.length).toBeGreaterThan(0.75);
  },
);

test("naming a habit does not give the next move away", () => {
  const fourth = SEEDS.map((seed) => {
    const { stage, played } = guesses({ ...attacking, wit: 30 }, 4, { seed, answer: parryIf(() => true) });
    expect(stage.events("notice")[0].habit).toBe("parrying");
    return played[3].move;
  });
  expect(new Set(fourth)).toEqual(new Set(["blow", "feint"]));
});

describe("a real blow cannot be drawn out of a captain", () => {
  const SLY = { ...FENCER, routine: ["feint"], counters: 100, weights: { counter: 2, attack: 1 } };
  const firstMove = (stage) =>
    stage
      .advance(400)
      .events("exchange")
      .find(({ attacker }) => attacker === CAPTAIN).move;

  test("by a shove from out of reach", () => {
    const stage = scenario("@.P", { mind: SLY, captain: { weapons: ["whip"] } });
    const mind = { ...SLY, boldness: 0 };
    const idle = scenario("@.P", { mind, captain: { weapons: ["whip"] } }).advance(200, "shove");
    expect([firstMove(stage.player("shove")), idle.events("windup")]).toEqual(["feint", []]);
  });

  test("by holding a gun, since its holder can still step away", () => {
    expect(firstMove(scenario("@P", { mind: SLY, player: { weapons: ["pistol"] } }))).toBe("feint");
  });
});

test("a captain whose shove was drawn out by an aim strikes at the next aim instead", () => {
  const mind = { ...FENCER, weights: { rush: 2, attack: 1 }, boldness: 0, dives: 0 };
  const stage = scenario(".@P", { mind, player: { weapons: ["pistol"] } })
    .player("attack")
    .advance(40);
  stage.player("feint").player("step w").advance(20).player("step e").advance(100);
  stage.player("attack").advance(40);
  expect(stage.events("exchange")).toContainEqual(expect.objectContaining({ move: "shove", loser: CAPTAIN }));
  expect([stage.events("shove").length, stage.duel.stance(CAPTAIN)]).toEqual([1, "winding"]);
});

test("a sniper stops reloading, and draws a blade, once two shots have been ducked", () => {
  const captain = { weapons: ["pistol", "cutlass"] };
  const stage = scenario("........cc\n.O......cP\n@.......cc", {
    mind: { ...SEASONED, weights: { attack: 3, reload: 3, drawBlade: 1 } },
    captain,
  });
  const home = stage.where();
  while (stage.events("foiled").length < 2 && stage.duel.world.tick < 3000) {
    const ducks = stage.duel.stance(CAPTAIN) === "aiming" && stage.duel.stanceLeft(CAPTAIN) < 5;
    stage.duel.movement.place(PLAYER, ducks ? { x: 0, y: 1 } : home);
    stage.advance(1);
  }
  stage.advance(300);
  expect([stage.events("foiled").length, stage.duel.weapon(CAPTAIN).name]).toEqual([2, "cutlass"]);
});

test.each([
  ["out of the foe's sight", "@..P.\ncc##.\nKc##.\n....."],
  ["past a cell with a weapon on it", "@K?P\nc..."],
])("a captain walks to a fuse %s, and lights it", (_, plan) => {
  const stage = scenario(plan, { mind: { ...SEASONED, weights: { arson: 2, hunt: 1 } } }).advance(240);
  expect([stage.events("lit"), stage.events("take")]).toMatchObject([[{ fighter: CAPTAIN }], []]);
});

test("a captain with a long weapon does not back off so far that the dark hides the foe", () => {
  const mind = { ...SEASONED, weights: { keepRange: 1 } };
  const stage = scenario("@P.......", { mind, night: true, captain: { weapons: ["pistol"] } }).advance(200);
  expect([stage.where(CAPTAIN).x > 1, stage.duel.sees(CAPTAIN, PLAYER)]).toEqual([true, true]);
});

test("a captain goes on striking at a rower, and does not shove", () => {
  const seed = seedWhere(
    (seed) =>
      !scenario("@BP", { seed, player: CLUMSY }).player("step e").advance(5).player("flee").advance(900).duel
        .world.over,
  );
  const stage = scenario("@BP", { seed, player: CLUMSY, mind: FENCER })
    .player("step e")
    .advance(5)
    .player("flee")
    .advance(900);
  expect([stage.events("shove"), stage.ticks("attack").at(-1) > 700]).toEqual([[], true]);
});

test("a captain changes once, at half health", () => {
  const stage = scenario("@P", { mind: { ...FENCER, weights: {}, whenHurt: { weights: { attack: 1 } } } });
  const moves = (hp) => {
    stage.duel.combat.stats.hp[CAPTAIN] = hp;
    return [stage.advance(200).events("exchange").length > 0, stage.events("badlyHurt").length];
  };
  expect([moves(251), moves(250), moves(100)]).toEqual([
    [false, 0],
    [true, 1],
    [true, 1],
  ]);
});

describe("a ploy", () => {
  const STILL = { ...SEASONED, weights: { ploy: 1 } };

  test.each([
    ["rum", "@...P..!.", {}, { x: 7, y: 0 }],
    ["wall", ".......\n.......\n...P...\n...@.#.\n.......\n.......\n.......", {}, { x: 2, y: 3 }],
    ["snipe", "@..P.....\n......O..", { weapons: ["pistol"] }, { x: 7, y: 0 }],
    ["narrows", ".....#...\n@.P......\n.....#...", {}, { x: 5, y: 1 }],
    ["ambush", "@..P....\n#####...\n........", {}, { x: 5, y: 1 }],
    ["powder", "@..P...K", {}, { x: 6, y: 0 }],
  ])("of %s takes the captain to its cell", (ploy, plan, captain, cell) => {
    const stage = scenario(plan, { mind: { ...STILL, ploy }, captain });
    stage.duel.combat.damage(CAPTAIN, 10);
    stage.advance(150);
    expect([stage.events("ploy"), stage.where(CAPTAIN)]).toMatchObject([[{ ploy }], cell]);
  });

  test("is each captain's own, and shows in most of their duels", () => {
    const ploys = CAPTAINS.map(({ id, personality }) => {
      const shown = SEEDS.slice(0, 8).filter((seed) => {
        const stage = stageOf(RULES.start(seed, { captain: id, pirate: rollPirate(seed) }));
        playBotDuel(stage.duel, playing("skilled"), seed);
        return stage.events("ploy").some(({ ploy }) => ploy === personality.ploy);
      });
      return shown.length > 4 && personality.ploy;
    });
    expect(ploys).toEqual(["rum", "wall", "snipe", "narrows", "ambush", "powder"]);
  });

  test("of powder ends with a lit keg, which only Blackbeard's classic deck has", () => {
    const lit = (captain) =>
      SEEDS.slice(0, 8).filter((seed) => {
        const stage = stageOf(RULES.start(seed, { captain, pirate: { ...PLAIN, hp: 60 } }));
        playBotDuel(stage.duel, playing("skilled"), seed);
        return stage.events("lit").some(({ fighter }) => fighter === CAPTAIN);
      }).length;
    expect([lit("blackbeard") > 5, lit("black-bart")]).toEqual([true, 0]);
  });
});
