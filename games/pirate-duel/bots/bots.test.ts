import { expect, test } from "vitest";
import { lootPlugin } from "../rules/loot.ts";
import { CAPTAIN, scenario } from "../testing/scenario.ts";
import { seatBot } from "./seat.ts";

/** What a bot that gives `commands` is shown on each tick, while the captain does as `script` says. */
function watch(plan, lagMs, script, play = () => []) {
  const stage = scenario(plan);
  const seen = { views: [] };
  const bot = ({ deck }) => {
    seen.deck = deck;
    return (view) => {
      seen.views.push(structuredClone(view));
      return play(view);
    };
  };
  const pilot = seatBot(stage.duel, { bot, lagMs }, "test");
  for (let tick = 0; tick < 150; tick++) {
    pilot();
    if (script[tick]) stage.captain(script[tick]);
    stage.advance(1);
  }
  return { ...seen, stage };
}

test.each([
  [0, 0],
  [250, 15],
  [500, 30],
])("with %i ms of lag a bot sees itself at once, and its foe and the log %i ticks late", (lagMs, ticks) => {
  const { views } = watch(".@P", lagMs, { 40: "attack" }, ({ tick }) => (tick === 130 ? ["parry"] : []));
  const first = (test) => views.findIndex(test);
  expect([
    first(({ foes }) => foes.length > 0),
    first(({ foes }) => foes[0]?.cue === "early"),
    first(({ foes }) => foes[0]?.cue === "now"),
    first(({ news }) => news.length > 0),
    first(({ me }) => me.stance === "parrying"),
  ]).toEqual([ticks, 41 + ticks, 55 + ticks, 89 + ticks, 131]);
});

test("a bot cannot tell a feint from a blow until it has ended, nor see through a wall", () => {
  const [feint, blow] = ["feint", "attack"].map((move) => watch(".@P", 250, { 0: move }).views);
  expect(feint.slice(0, 49)).toEqual(blow.slice(0, 49));
  expect(feint[63].foes).toEqual(blow[63].foes);
  expect(watch("@#P", 0, {}).views.flatMap(({ foes }) => foes)).toEqual([]);
});

test("a bot cannot see a staggered foe's block", () => {
  const parry = ({ tick }) => (tick === 30 ? ["parry"] : []);
  const [block, none] = ["parry", "halt"].map(
    (answer) => watch(".@P", 0, { 0: "attack", 55: answer }, parry).views,
  );
  expect([block[60].foes[0].stance, block]).toEqual(["staggered", none]);
});

test("nothing that a bot does to its view reaches the duel", () => {
  const meddle = ({ me, foes, loot }) => {
    for (const thing of [me, ...foes, ...loot]) Object.assign(thing, { x: 0, hp: 1 });
    return [];
  };
  const [meddled, left] = [meddle, undefined].map((play) => watch("@!.P", 250, {}, play).stage.duel);
  expect([meddled.world.checksum(), meddled.world.use(lootPlugin).spots()]).toEqual([
    left.world.checksum(),
    left.world.use(lootPlugin).spots(),
  ]);
});

test("the deck answers for any cell, on it or off it", () => {
  const { deck, stage } = watch("@.O.P\n.....", 0, {});
  const [me, foe] = [stage.where(), stage.where(CAPTAIN)];
  expect([deck.open(me), deck.sees(me, foe), deck.way(me, { x: 1, y: 1 }), deck.way(me, me)]).toEqual([
    true,
    false,
    "se",
    undefined,
  ]);
  for (const cell of [{ x: -1, y: 1 }, { x: 5, y: 0 }, { x: 0.5, y: 0 }, {}])
    expect([deck.open(cell), deck.sees(me, cell), deck.way(me, cell), deck.way(cell, me)]).toEqual([
      false,
      false,
      undefined,
      undefined,
    ]);
});
