import { describe, expect, test } from "vitest";
import { CAPTAIN, PLAYER, scenario, seedWhere } from "../../testing/scenario.ts";

const places = (stage) => [stage.where(PLAYER).x, stage.where(CAPTAIN).x];
const downed = (stage) => stage.events("down").map(({ fighter }) => fighter);

/** The first stage, of many seeds, in which the rolls go as `hits` says. */
function rolling(hits, make) {
  const rolls = (seed) =>
    make(seed)
      .events("attack")
      .map(({ hit }) => hit);
  return make(seedWhere((seed) => `${rolls(seed)}` === `${hits}`));
}

const attack = (hit, plan, weapon = "cutlass") =>
  rolling([hit], (seed) =>
    scenario(plan, { seed, player: { weapons: [weapon] } })
      .player("attack")
      .advance(70),
  );

describe("a blade", () => {
  test.each([
    ["cutlass", false, [1, 2]],
    ["axe", false, [1, 2]],
    ["whip", false, [0, 2]],
    ["cutlass", true, [0, 1]],
  ])("such as a %s, with hit: %s, leaves the two at %j", (weapon, hit, at) => {
    const stage = attack(hit, "@P..", weapon);
    expect([places(stage), downed(stage), stage.events("driven").length]).toEqual([at, [], Number(!hit)]);
  });

  test("that misses a foe at a wall knocks them down, but not twice running", () => {
    const stage = rolling([false, false], (seed) => scenario("@P#", { seed }).advance(120, "attack"));
    expect([stage.ticks("down"), stage.duel.stance(CAPTAIN)]).toEqual([[48], "ready"]);
  });

  test("that misses a foe at a rope sends them overboard", () => {
    expect(attack(false, "B.@P:").events("overboard")).toMatchObject([{ fighter: CAPTAIN }]);
  });

  test("does not move a foe who is in mid-swing, nor either of two who miss together", () => {
    const late = rolling([false], (seed) =>
      scenario(".@P.", { seed }).player("attack").advance(20).captain("attack").advance(30),
    );
    const both = rolling([false, false], (seed) =>
      scenario("#@P.", { seed }).player("attack").captain("attack").advance(50),
    );
    expect([places(late), places(both), downed(both)]).toEqual([[1, 2], [1, 2], []]);
  });

  test.each([
    ["whip", [CAPTAIN]],
    ["cutlass", []],
  ])("such as a %s, on missing an open foe, trips %j", (weapon, fallen) => {
    const stage = rolling([false], (seed) =>
      scenario("@P..", { seed, player: { weapons: [weapon] } })
        .captain("feint")
        .advance(49)
        .player("attack")
        .advance(45),
    );
    expect(downed(stage)).toEqual(fallen);
  });
});

test.each([
  ["pistol", true, 1],
  ["pistol", false, 1],
  ["blunderbuss", true, 4],
  ["blunderbuss", false, 4],
])("a %s with hit: %s knocks its target down at %i", (weapon, hit, x) => {
  const stage = attack(hit, "@P.....", weapon);
  expect([places(stage), downed(stage)]).toEqual([[0, x], [CAPTAIN]]);
});

test("a blunderbuss does not knock down a foe whom it has thrown overboard", () => {
  const stage = attack(false, "B.@P:", "blunderbuss");
  expect([stage.events("overboard").length, downed(stage)]).toEqual([1, []]);
});

describe("a knock-down", () => {
  const knocked = (dexterity) =>
    scenario("@P...", { player: { dexterity, weapons: ["cutlass", "pistol"] } })
      .captain("feint")
      .advance(49)
      .player("shove")
      .advance(34);

  test("follows a shove at an open foe, and lasts three seconds however often they are shoved again", () => {
    const stage = knocked(12).advance(178, "shove");
    expect([stage.ticks("down"), stage.duel.stance(CAPTAIN)]).toEqual([[82], "open"]);
    expect(stage.advance(2).duel.stance(CAPTAIN)).toBe("ready");
  });

  test.each([
    [12, "open"],
    [11, "ready"],
  ])("gives dexterity %i a shot at a foe who is %s", (dexterity, against) => {
    const stage = knocked(dexterity).player("swap").advance(260, "attack");
    expect(stage.events("exchange").find(({ move }) => move === "shot")).toMatchObject({ against });
  });
});
