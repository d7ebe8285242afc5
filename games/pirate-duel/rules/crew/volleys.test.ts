import { distance, Random } from "keelson";
import { describe, expect, test } from "vitest";
import { SAILOR_KINDS } from "../../content/sailors.ts";
import { RULES } from "../../duel/rules.ts";
import { rollCrewMember } from "../../duel/setup.ts";
import { melee, PLAIN, PLAYER, stageOf } from "../../testing/scenario.ts";
import { sameCell } from "../deck.ts";
import { volleysPlugin } from "./volleys.ts";

const LANDED = 79;
const volleysOf = ({ duel }) => duel.world.use(volleysPlugin);
const blows = (stage) => stage.events("attack").map(({ attacker, target }) => [attacker, target]);

test.each([
  ["d", ".d...", "0,1"],
  ["h", ".h...", "0,1 0,2 0,0"],
  ["c", ".c...", "0,2 0,0"],
  ["f", "....f", "3,1 2,1 1,1"],
  ["s", "....s", "3,1 2,1 1,1 0,1"],
  ["r", "..r..", "1,1 0,0 0,1 0,2"],
])("sailor %s in the row %s marks %s", (_, row, cells) => {
  const marks = volleysOf(melee(`.....\n@${row.slice(1)}\n.....`).mark(2)).marks();
  expect(marks.map(({ x, y }) => `${x},${y}`).join(" ")).toBe(cells);
});

test("sailors who are in position attack together, and again after a rest", () => {
  const stage = melee(".d.\nd@d\n...", { minded: true }).advance(300);
  const ticks = stage.ticks("attack");
  expect(ticks.map((tick) => tick - ticks[0])).toEqual([0, 0, 0, 135, 135, 135]);
});

describe("a marked attack", () => {
  test("meets nobody if the player steps off", () => {
    const stage = melee(".@d").mark(2).player("step w").advance(LANDED);
    expect([blows(stage), stage.events("foiled")[0].by]).toEqual([[], "reach"]);
  });

  test("is rolled by the usual table against a sailor who has stepped in", () => {
    const stage = melee(".@d\n.d.").mark(2).player("step w").advance(5).seat(2, "step n").advance(LANDED);
    expect(stage.events("attack")).toMatchObject([{ attacker: 2, target: 3, chance: 65 }]);
  });

  test("down a line takes the first in it, or lights a keg", () => {
    expect(blows(melee("@.d.s").mark(3).advance(LANDED))).toEqual([[3, 2]]);
    expect(melee("@.K.s").mark(2).advance(LANDED).events("lit")).toMatchObject([{ prop: "keg", fighter: 2 }]);
  });

  test("moves with a sailor who is shoved", () => {
    const stage = melee("@d.d").mark(2).player("shove").advance(40);
    expect([stage.where().x, volleysOf(stage).cells(2)]).toEqual([0, [{ x: 1, y: 0 }]]);
  });

  test("can be parried, but a parry meets only one", () => {
    const stage = melee("d@d").mark(2, 3).advance(60).player("parry").advance(20);
    expect([stage.events("foiled").length, blows(stage).length]).toEqual([1, 1]);
  });

  test("by a wrestler throws a friend overboard, and a lamplighter's leaves fire", () => {
    const thrown = melee("~.@w\n..d.\n#d##").mark(2).player("step s").advance(LANDED);
    expect(thrown.events("beaten")).toMatchObject([{ fighter: 3, by: "escape", cause: "hazard" }]);
    expect(melee("@l#K").mark(2).advance(130).events("harm")).toMatchObject([
      { fighter: PLAYER, by: "fire" },
    ]);
  });
});

test("a marked player trades places with a sailor, who takes the blows", () => {
  expect(melee("d@d").player("step e").advance(5).where().x).toBe(1);
  const stage = melee("d@d").mark(2, 3).player("step e").advance(LANDED);
  expect([stage.where().x, blows(stage).sort()]).toEqual([
    2,
    [
      [2, 3],
      [3, 2],
    ],
  ]);
});

test("a wrestler throws a friend whose own blow lands in the same tick", () => {
  expect(melee("....d@w").mark(2, 3).player("step e").advance(LANDED).where(2).x).toBe(1);
});

test("a trade costs half a tumble, unless the player has no other way out", () => {
  const trades = (plan) => {
    const stage = melee(plan, { player: { dexterity: 7 } });
    for (const way of ["e", "w"]) stage.mark(2).player(`step ${way}`).advance(140);
    return [stage.events("traded").length, stage.events("refused").length];
  };
  expect([trades(".@d."), trades("@d")]).toEqual([
    [1, 1],
    [2, 0],
  ]);
});

test("a marked player can give up a swing to step away, and an unmarked one cannot", () => {
  const after = (...sailors) =>
    melee(".@d")
      .mark(...sailors)
      .player("attack")
      .advance(10)
      .player("step w")
      .advance(3)
      .where().x;
  expect([after(2), after()]).toEqual([0, 1]);
});

test("a turtle parries, unless the blow began during his own, and staggers nobody", () => {
  const lands = (wait) => {
    const stage = melee("..\n@t", { minded: true, player: { weapons: ["whip"] } }).advance(wait);
    return blows(stage.player("attack").advance(58)).some(([attacker]) => attacker === PLAYER);
  };
  const apart = melee("@~t", { minded: true, player: { weapons: ["whip"] } })
    .advance(30)
    .player("attack")
    .advance(60);
  expect([lands(80), apart.events("foiled")[0].by]).toEqual([true, "parry"]);
  const guarded = melee("@t").player("attack").advance(30).seat(1, "parry").advance(20);
  expect([guarded.events("foiled")[0].by, guarded.duel.stance(PLAYER)]).toEqual(["parry", "ready"]);
});

test.each([
  ["blade", "@dd", PLAYER, {}],
  ["gun", "@dd", PLAYER, { weapons: ["pistol"] }],
  ["friend", "@dd", 3, {}],
  ["hazard", "@dd", 0, {}],
])("a death has the cause %s", (cause, plan, killer, player) => {
  const stage = melee(plan, { player });
  stage.duel.combat.damage(2, 999, killer);
  expect(stage.events("beaten")).toMatchObject([{ fighter: 2, by: "death", cause }]);
});

test("the last of a crew gives up, unless no quarter is given", () => {
  const outcome = (hardships) => {
    const stage = melee("@.dd", { minded: true, hardships });
    stage.duel.combat.damage(3, 999);
    return stage.advance(200).duel.endings.result?.outcome;
  };
  expect([outcome([]), outcome(["no quarter"])]).toEqual(["surrender", undefined]);
});

test("a crew talks, but not more than once in seven seconds", () => {
  const stage = melee("..~~\n.@df", { minded: true }).advance(3000);
  const ticks = stage.ticks("taunt");
  expect([ticks.length > 2, ticks.filter((tick, i) => tick - ticks[i - 1] < 420)]).toEqual([true, []]);
});

test("in random fights, every mark shows for a second, and leaves the player a safe cell within a step", () => {
  let checked = 0;
  for (let seed = 0; seed < 12; seed++) {
    const dice = new Random(`${seed}`, "fight");
    const crew = [1, 2, 3, 4, 5, 6].map(() => rollCrewMember(dice, dice.pick(SAILOR_KINDS), 9));
    const stage = stageOf(RULES.start(`${seed}`, { pirate: { ...PLAIN, hp: 130 }, crew, ship: "random" }));
    const { duel } = stage;
    duel.world.listen(({ type, attacker, cells }) => {
      if (type !== "windup" || !cells) return;
      const [here, volleys] = [stage.where(), volleysOf(stage)];
      expect(duel.stanceLeft(attacker)).toBeGreaterThanOrEqual(60);
      const marked = (cell) => volleys.marks().some((mark) => sameCell(mark, cell));
      if (!marked(here)) return;
      checked++;
      expect(duel.offBalance(PLAYER)).toBe(false);
      expect(duel.deck.floor.some((cell) => distance(cell, here) === 1 && !marked(cell))).toBe(true);
    });
    for (let i = 0; i < 12 && !duel.world.over; i++)
      stage.player(`run ${dice.pick(["n", "e", "s", "w"])}`).advance(200);
  }
  expect(checked).toBeGreaterThan(100);
});
