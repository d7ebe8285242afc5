import { describe, expect, test } from "vitest";
import { BOTS } from "../bots/built-in.ts";
import { CAPTAINS } from "../content/captains.ts";
import { PURSES } from "../content/legs.ts";
import { RULES } from "../duel/rules.ts";
import { PLAIN } from "../testing/scenario.ts";
import { arriveAt, loss, randomVoyage, win } from "../testing/voyages.ts";
import { trinketOf } from "../trinkets/wearing.ts";
import { playVoyage } from "./bot/bot-voyage.ts";
import { chooseRecruit, decide } from "./bot/policy.ts";
import { legGold } from "./chart.ts";
import { itemsOf } from "./chest.ts";
import { receive } from "./goods.ts";
import { hallEntriesIn, highestUnlockedRank } from "./hall-of-fame.ts";
import { rollRecruits } from "./recruits.ts";
import { afterDuel, foeOf, nextDuel, resultOf } from "./stops/fights.ts";
import { waresOf } from "./stops/port.ts";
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
const MATE = { kind: "deckhand", pirate: { ...PLAIN, name: "Wen", hp: 9 }, wounds: 2 };

describe("against a captain", () => {
  test.each(["death", "surrender", "escape"])(
    "a win by %s brings their trinket, a level and some healing",
    (outcome) => {
      const before = facing("captain");
      const voyage = afterDuel(before, win({ outcome, wounds: 6 }));
      const { experience } = foeOf(before);
      expect(voyage).toMatchObject({
        phase: "spoils",
        beaten: 1,
        course: [],
        trinkets: ["calico slippers"],
        score: experience + 50,
      });
      expect([voyage.pirate.hp > 12, voyage.wounds < 6]).toEqual([true, true]);
    },
  );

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

test("winning throughout meets the captains in order, and ends in victory with all their trinkets", () => {
  const last = randomVoyage("3").at(-1);
  expect([last.phase, last.route.replace(/[$^+?]{3}/g, "")]).toEqual(["victory", "JABGZB"]);
  expect(last.trinkets).toEqual(expect.arrayContaining(CAPTAINS.map(trinketOf)));
});

test("recruits are poor, differ in their blades, and have more coins for worse dice", () => {
  for (let seed = 0; seed < 100; seed++) {
    const total = ({ pirate }) => pirate.strength + pirate.dexterity + pirate.hp;
    const recruits = rollRecruits(`${seed}`).sort((a, b) => total(a) - total(b));
    const owned = recruits.flatMap(({ pirate }) => itemsOf(pirate)).filter((item) => item !== "leather");
    expect(owned.sort()).toEqual(["axe", "cutlass", "whip"]);
    expect(recruits[0].gold).toBeGreaterThanOrEqual(recruits[2].gold);
  }
});

test("each rank adds its hardship to those below, multiplies the score, and is opened by a victory", () => {
  const [low, high] = [1, 5].map((rank) => {
    const captain = facing("captain", {}, { rank });
    const { wounds, score } = afterDuel(captain, win({ wounds: 9 }));
    const [{ price }] = waresOf({ ...arriveAt("port"), wounds: 1, rank });
    const { crew } = foeOf(randomVoyage("1", rank).find((at) => at.beaten === 1 && at.phase === "boarding"));
    return { wounds, score, price, sailors: crew.length, seasoning: nextDuel(captain).setup.seasoning };
  });
  expect(Object.keys(low).filter((key) => high[key] <= low[key])).toEqual([]);
  expect([high.score, randomVoyage("1", 2)[0].trinkets]).toEqual([5 * low.score, ["slow match"]]);
  const halls = [[], [["death", 3]], [["victory", 2]], [["victory", 5]]];
  expect(halls.map((hall) => highestUnlockedRank(hall.map(([fate, rank]) => ({ fate, rank }))))).toEqual([
    1, 1, 3, 5,
  ]);
});

test.each([
  ["7", 1, "pirateduel voyage --seed 7"],
  ["it's $(x)", 2, "pirateduel voyage --seed 'it'\\''s $(x)' --rank 2"],
  ["", 1, "pirateduel voyage --seed ''"],
  ["a\nb", 1, undefined],
  ["x".repeat(99), 1, undefined],
])("the command for seed %j is exact, or not given", (seed, rank, command) => {
  expect(commandFor({ seed, rank })).toBe(command);
});

describe("a bot", () => {
  test("uses the given kit, with enough strength to carry it", () => {
    const { pirate } = chooseRecruit("1", { armor: "plate", weapons: ["axe", "axe", "axe", "axe"] });
    expect([pirate.armor, pirate.weapons.length, pirate.strength >= 17]).toEqual(["plate", 4, true]);
  });

  test.each(["cave", "port", "event"])("that prefers a %s finds one in every leg", (prefer) => {
    let [voyage] = randomVoyage("4");
    while (voyage.phase !== "victory")
      voyage = voyage.phase === "boarding" ? afterDuel(voyage, win()) : decide(voyage, prefer);
    const symbol = { cave: "^", port: "+", event: "?" }[prefer];
    const legs = voyage.route.match(/.{4}/g).filter((leg) => leg.includes(symbol));
    expect(legs.length).toBeGreaterThanOrEqual(prefer === "cave" ? 4 : 6);
  });

  test("sails to an end, and to the same one each time", () => {
    const [first, second] = [0, 1].map(() => playVoyage("2", { bot: BOTS.skilled, lagMs: 250 }));
    expect([first, first.ticks > 0]).toEqual([second, true]);
  });
});
