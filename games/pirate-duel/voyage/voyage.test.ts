import { armorClass, parseWith } from "keelson";
import { describe, expect, test } from "vitest";
import { BOTS } from "../bots/built-in.ts";
import { BUILDS } from "../content/builds.ts";
import { LEGS, PURSES } from "../content/legs.ts";
import { RULES } from "../duel/rules.ts";
import { PirateSchema } from "../rules/pirate-stats.ts";
import { PLAIN } from "../testing/scenario.ts";
import { loss, randomVoyage, win } from "../testing/voyages.ts";
import { TRINKETS } from "../trinkets/trinkets.ts";
import { playVoyage } from "./bot/bot-voyage.ts";
import { chooseRecruit, decide } from "./bot/policy.ts";
import { legGold } from "./chart.ts";
import { receive } from "./goods.ts";
import { hallEntriesIn, highestUnlockedRank, unlockedBuilds } from "./hall-of-fame.ts";
import { rollRecruits } from "./recruits.ts";
import { nextEvent } from "./stops/events.ts";
import { afterDuel, foeOf, nextDuel, resultOf } from "./stops/fights.ts";
import { passVerdict } from "./stops/parley.ts";
import { commandFor, describeFate } from "./summary.ts";
import { createVoyage } from "./voyage.ts";

/** About to fight in the first leg, with no experience. */
function facing(kind, kit = {}, more = {}) {
  const pirate = { ...PLAIN, strength: 10, hp: 12, armor: "chain", weapons: ["cutlass", "pistol"], ...kit };
  const { seed, course } = randomVoyage("1").find((at) => at.phase === "boarding" && foeOf(at).kind === kind);
  const voyage = createVoyage("id", { seed, rank: 1, daily: false }, { pirate, gold: 0 });
  return { ...voyage, course, phase: "boarding", ...more };
}
const item = (item) => ({ kind: "item", item });
const offersSlippers = ({ offers }) => offers.some(({ trinket }) => trinket === "calico slippers");
const MATE = { kind: "deckhand", pirate: { ...PLAIN, name: "Wen", hp: 9 }, wounds: 2 };

describe("against a captain", () => {
  test.each(["death", "surrender", "escape"])("a win by %s brings a level and some healing", (outcome) => {
    const before = facing("captain");
    const voyage = afterDuel(before, win({ outcome, wounds: 6 }));
    const { experience } = foeOf(before);
    expect(voyage).toMatchObject({
      beaten: 1,
      course: [],
      score: experience + 50,
    });
    expect([voyage.pirate.hp > 12, voyage.wounds < 6]).toEqual([true, true]);
  });

  test("their trinket is one of the spoils, unless they row off", () => {
    const [slain, fled] = ["death", "escape"].map((outcome) =>
      afterDuel(facing("captain"), win({ outcome })),
    );
    expect([offersSlippers(slain), offersSlippers(fled), slain.trinkets]).toEqual([true, false, []]);
  });

  test("one who surrenders can be let go for their trinket, or sold, after which nobody surrenders", () => {
    const parley = afterDuel(facing("captain"), win({ outcome: "surrender" }));
    const [spared, sold] = ["spared a captain", "sold a captain"].map((verdict) =>
      passVerdict(parley, verdict),
    );
    expect([parley.phase, spared.phase, sold.phase]).toEqual(["parley", "spoils", "spoils"]);
    expect([spared.trinkets, offersSlippers(spared), sold.trinkets]).toEqual([
      ["calico slippers"],
      false,
      [],
    ]);
    expect(sold.gold - spared.gold).toBe(legGold(1, PURSES.bounty));
    expect([spared, sold].map((voyage) => nextEvent(voyage).title)).toEqual([
      "A debt of honour",
      "A ship with black sails",
    ]);
    const hardships = ({ deeds }) => nextDuel(facing("prize", {}, { deeds })).setup.hardships;
    expect([spared, sold].map(hardships)).toEqual([[], ["no quarter"]]);
  });

  test("their gear is among the spoils, unless they rowed off in it", () => {
    const offers = (outcome) => afterDuel(facing("captain", { armor: "none" }), win({ outcome })).offers;
    expect(offers("death")).toContainEqual(item("leather"));
    expect(offers("escape")).not.toContainEqual(item("leather"));
  });

  test("escape keeps everything, and the very same captain waits with fresh dice", () => {
    const after = afterDuel(facing("captain"), loss("escape"));
    expect(after).toEqual({ ...facing("captain"), attempts: 1, ticks: 600 });
    const [first, second] = [facing("captain"), after].map(nextDuel);
    expect(RULES.start(second.seed, second.setup).roster.pirate(2)).toEqual(
      RULES.start(first.seed, first.setup).roster.pirate(2),
    );
    expect(second.seed).not.toBe(first.seed);
  });

  test("each surrender forfeits the best item, until one with a single weapon ends the voyage", () => {
    const once = afterDuel(facing("captain", {}, { gold: 99 }), loss("surrender"));
    expect(once).toMatchObject({
      phase: "boarding",
      gold: 99,
      chest: ["cutlass", "pistol"],
      pirate: { armor: "none" },
    });
    const twice = afterDuel(once, loss("surrender"));
    expect(twice).toMatchObject({ phase: "boarding", chest: ["cutlass"], pirate: { weapons: ["cutlass"] } });
    expect(afterDuel(twice, loss("surrender")).phase).toBe("surrender");
  });

  test("a forfeit is replaced from the chest, so nobody boards empty-handed", () => {
    const weak = receive(
      facing("captain", { strength: 5, armor: "none", weapons: ["pistol"] }),
      item("cutlass"),
    );
    expect(afterDuel(weak, loss("surrender")).pirate.weapons).toEqual(["cutlass"]);
    expect(afterDuel(receive(facing("captain"), item("leather")), loss("surrender")).pirate.armor).toBe(
      "leather",
    );
  });

  test("the mate stays out", () => {
    const mates = ["captain", "prize"].map((kind) => nextDuel(facing(kind, {}, { mate: MATE })).setup.mate);
    expect(mates).toEqual([undefined, MATE]);
  });
});

describe("against a crew", () => {
  test("a win carries its wounds and gold on, and false scales make the gold half as much again", () => {
    const { gold } = foeOf(facing("prize"));
    expect(afterDuel(facing("prize"), win({ wounds: 5 }))).toMatchObject({
      wounds: 5,
      gold,
      wins: 1,
      beaten: 0,
      phase: "spoils",
    });
    expect(afterDuel(facing("prize", {}, { worn: ["false scales"] }), win()).gold).toBe(
      Math.round(1.5 * gold),
    );
  });

  test("a bone saw mends a winner, and a freed prisoner offers to join", () => {
    const after = afterDuel(
      facing("prize", {}, { worn: ["bone saw"] }),
      win({ wounds: 5, freedPrisoner: true, tricked: 2 }),
    );
    expect([after.wounds, after.tricked, after.offers.filter(({ kind }) => kind === "mate").length]).toEqual([
      2, 2, 1,
    ]);
  });

  test("rowing away moves on with nothing, and a surrender costs gold, and an item too if there is too little", () => {
    expect(afterDuel(facing("prize"), loss("escape"))).toEqual({
      ...facing("prize"),
      phase: "chart",
      ticks: 600,
    });
    const [some, none] = [999, 3].map((gold) => afterDuel(facing("prize", {}, { gold }), loss("surrender")));
    expect(some).toMatchObject({
      phase: "chart",
      gold: 999 - legGold(0, PURSES.ransom),
      chest: ["cutlass", "pistol", "chain"],
    });
    expect(none).toMatchObject({ phase: "chart", gold: 0, chest: ["cutlass", "pistol"] });
    const pauper = facing("prize", { armor: "none", weapons: ["cutlass"] }, { gold: 3 });
    expect(afterDuel(pauper, loss("surrender"))).toMatchObject({
      phase: "chart",
      gold: 0,
      chest: ["cutlass"],
    });
  });

  test("rum heals only the winner, and a mate can die", () => {
    const after = (result) => afterDuel(facing("prize", {}, { wounds: 6, mate: MATE }), result);
    expect(after(loss("escape", { wounds: 1, mateWounds: 0 }))).toMatchObject({
      wounds: 6,
      mate: { wounds: 2 },
    });
    expect(after(win({ wounds: 1, mateWounds: 8 }))).toMatchObject({ wounds: 1, mate: { wounds: 8 } });
    expect(after(win({ mateWounds: 9 })).mate).toBeUndefined();
  });

  test("a dead pirate loses though the mate stands, and the hall entry names the crew", () => {
    const voyage = facing("prize", {}, { mate: MATE });
    const { seed, setup } = nextDuel(voyage);
    const duel = RULES.start(seed, setup);
    duel.combat.damage(1, 12);
    duel.world.step();
    expect(resultOf(duel)).toMatchObject({ won: false, outcome: "death", mateWounds: 2 });
    const ends = [voyage, facing("captain")].map((at) => hallEntriesIn(afterDuel(at, resultOf(duel)))[0]);
    expect(ends.map(describeFate)).toEqual(["slain by a crew", "slain by Jack"]);
  });
});

test("Jack is always first and Blackbeard last, and the others come in any order, at their leg's level", () => {
  const voyages = ["1", "2", "3", "4", "5", "6"].map((seed) => randomVoyage(seed));
  const routes = voyages.map((states) => states.at(-1).route.replace(/[$^+?]{3}/g, ""));
  expect(routes.filter((route) => !/^J[ABGZ]{4}B$/.test(route) || new Set(route).size !== 5)).toEqual([]);
  expect(new Set(routes).size).toBeGreaterThan(3);
  const duels = voyages[0]
    .filter((at) => at.phase === "boarding" && foeOf(at).kind === "captain")
    .map(nextDuel);
  expect(duels.map(({ seed, setup }) => RULES.start(seed, setup).roster.pirate(2).level)).toEqual(
    LEGS.map(({ captainLevel }) => captainLevel),
  );
});

test("recruits are three builds with traits on 3d6, who can carry their kit, and worse rolls get more", () => {
  const recruits = Array.from({ length: 300 }, (_, seed) => rollRecruits(`${seed}`));
  expect(recruits.filter((three) => new Set(three.map(({ build }) => build)).size !== 3)).toEqual([]);
  const all = recruits.flat();
  const mean = (some, figure) => some.reduce((sum, recruit) => sum + figure(recruit), 0) / some.length;
  for (const trait of ["strength", "dexterity", "hp"])
    expect(mean(all, ({ pirate }) => pirate[trait])).toBeCloseTo(10.5, 0);
  for (const { pirate } of all) parseWith(PirateSchema, pirate);
  const [frail, hale] = [
    all.filter(({ pirate }) => pirate.hp < 8),
    all.filter(({ pirate }) => pirate.hp > 13),
  ];
  for (const figure of [
    ({ pirate }) => -armorClass(pirate),
    ({ trinkets }) => trinkets.length,
    ({ gold }) => gold,
  ])
    expect(mean(frail, figure)).toBeGreaterThan(mean(hale, figure));
});

test("a victory or a feat unlocks a recruit, who has their trinket, and changes none of the usual three", () => {
  const ended = (more) => unlockedBuilds(hallEntriesIn({ ...facing("prize"), phase: "death", ...more }));
  const spared = { deed: "spared a captain", leg: 0 };
  expect(
    [
      { tricked: 14, deeds: [spared] },
      { tricked: 15 },
      { deeds: [spared, spared] },
      { phase: "victory" },
    ].map(ended),
  ).toEqual([[], ["brawler"], ["diplomat"], ["firebrand"]]);
  const recruits = rollRecruits("1", ["firebrand", "brawler", "diplomat"]);
  expect(recruits.slice(0, 3)).toEqual(rollRecruits("1"));
  expect(recruits.slice(3).map(({ trinkets }) => trinkets[0])).toEqual([
    "slow match",
    "battering belt",
    "black flag",
  ]);
  expect(Object.values(BUILDS).filter(({ trinket }) => !TRINKETS[trinket])).toEqual([]);
});

test("each rank adds its hardship to those below, multiplies the score, and is opened by a victory", () => {
  const at = (rank) => facing("captain", {}, { rank });
  expect([1, 3, 5].map((rank) => nextDuel(at(rank)).setup.hardships)).toEqual([
    [],
    ["drilled", "waves"],
    ["drilled", "waves", "liars", "veterans"],
  ]);
  expect(afterDuel(at(5), win()).score).toBe(5 * afterDuel(at(1), win()).score);
  const halls = [[], [["death", 3]], [["victory", 2]], [["victory", 5]]];
  expect(halls.map((hall) => highestUnlockedRank(hall.map(([fate, rank]) => ({ fate, rank }))))).toEqual([
    1, 1, 3, 5,
  ]);
});

test.each([
  ["7", 1, "pirateduel voyage --seed 7"],
  ["it's $(x)", 2, "pirateduel voyage --rank 2 --seed 'it'\\''s $(x)'"],
  ["", 1, "pirateduel voyage --seed ''"],
  ["a\nb", 1, undefined],
  ["x".repeat(201), 1, undefined],
])("the command for seed %j is exact, or not given", (seed, rank, command) => {
  expect(commandFor({ seed, rank })).toEqual(command && [command]);
});

describe("a bot", () => {
  test("uses the given kit, with enough strength to carry it", () => {
    const { pirate } = chooseRecruit("1", { armor: "plate", weapons: ["axe", "axe", "axe", "axe"] });
    expect([pirate.armor, pirate.weapons.length, pirate.strength >= 17]).toEqual(["plate", 4, true]);
  });

  test.each(["cave", "port", "event"])("that prefers a %s finds one in every leg", (prefer) => {
    let [voyage] = randomVoyage("4");
    while (voyage.phase !== "victory")
      voyage =
        voyage.phase === "boarding" ? afterDuel(voyage, win()) : decide(voyage, { build: "tank", prefer });
    const symbol = { cave: "^", port: "+", event: "?" }[prefer];
    const legs = voyage.route.match(/.{4}/g).filter((leg) => leg.includes(symbol));
    expect(legs.length).toBeGreaterThanOrEqual(prefer === "cave" ? 4 : 6);
  });

  test("sails to an end, and to the same one each time", () => {
    const [first, second] = [0, 1].map(() => playVoyage("2", { bot: BOTS.skilled, lagMs: 250 }));
    expect([first, first.ticks > 0]).toEqual([second, true]);
  });
});
