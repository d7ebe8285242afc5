import { ARMORS, armorClass } from "keelson";
import { describe, expect, test } from "vitest";
import { lootPlugin } from "../rules/loot.ts";
import { burden } from "../rules/pirate-stats.ts";
import { CAPTAIN, PLAYER, scenario, seedWhere } from "../testing/scenario.ts";

const GUN = { weapons: ["pistol"] };
const SURE = { level: 20 };

describe("attacks", () => {
  test("start a round apart however fast the key is mashed, and are rolled after the wind-up", () => {
    const duel = scenario("@P").advance(240, "attack");
    expect([duel.ticks("windup"), duel.ticks("attack")]).toEqual([
      [0, 90, 180],
      [48, 138, 228],
    ]);
  });

  test.each([
    ["cutlass", 6],
    ["pistol", 12],
  ])("a %s hits on a roll at most the chance, for 1 to %i", (weapon, sides) => {
    const attacks = Array.from(
      { length: 1500 },
      (_, seed) =>
        scenario("@P", { seed: `${seed}`, player: { strength: 10, weapons: [weapon] } })
          .advance(70, "attack")
          .events("attack")[0],
    );
    expect(
      attacks.filter(
        ({ chance, roll, hit, damage }) => chance !== 55 || hit !== roll <= 55 || hit !== damage > 0,
      ),
    ).toEqual([]);
    expect(new Set(attacks.map(({ damage }) => damage))).toEqual(new Set(Array(sides + 1).keys()));
    expect(new Set(attacks.map(({ roll }) => roll))).toEqual(
      new Set(Array.from({ length: 100 }, (_, i) => i + 1)),
    );
  });

  test("the attacker stands still until the blow has landed", () => {
    const duel = scenario(".@P").player("attack").advance(1).player("step w").advance(47);
    expect(duel.where().x).toBe(1);
    expect(duel.advance(3).where().x).toBe(0);
  });

  test.each([
    ["cutlass", 1],
    ["axe", 1],
    ["whip", 3],
    ["blunderbuss", 3],
    ["pistol", 12],
  ])("the %s reaches %i", (weapon, reach) => {
    const rolled = (gap) =>
      scenario(`@${".".repeat(gap - 1)}P`, { player: { weapons: [weapon] } })
        .advance(80, "attack")
        .events("attack").length;
    expect([rolled(reach), rolled(reach + 1)]).toEqual([1, 0]);
  });

  test("a step back makes a blade fall short, unrolled", () => {
    const duel = scenario(".@P").captain("attack").advance(30).player("step w").advance(20);
    expect([duel.events("attack"), duel.events("foiled")]).toMatchObject([[], [{ by: "reach" }]]);
  });

  test("a mast stops a pistol ball, and the shot is spent", () => {
    const duel = scenario(
      `
      .@......P
      ..M......
      .........`,
      { captain: GUN },
    );
    duel.captain("attack").advance(20).player("step s").advance(60);
    expect([duel.events("attack"), duel.events("foiled")]).toMatchObject([[], [{ by: "cover" }]]);
    expect(duel.duel.loaded(CAPTAIN)).toBe(false);
  });
});

describe("guns and changing weapon", () => {
  test("a pistol takes ten rounds to reload", () => {
    const duel = scenario("@.P", { player: GUN }).advance(1100, "attack");
    expect([duel.ticks("attack"), duel.ticks("reloaded")]).toEqual([[69, 1038], [969]]);
  });

  test.each([
    [18, 90],
    [17, 180],
    [12, 180],
    [11, 270],
  ])("at dexterity %i a brace is aimed %i ticks apart", (dexterity, apart) => {
    const duel = scenario("@.P", { player: { dexterity, weapons: ["pistol", "pistol"] } });
    duel.player("attack").player("swap").advance(400, "attack");
    expect(duel.ticks("windup")).toEqual([0, apart]);
    expect(duel.events("swap")).toMatchObject([{ tick: 90, ticks: apart - 90 }]);
  });

  describe("a gun on the belt", () => {
    const stowed = (dexterity, weapons = ["pistol", "cutlass"]) =>
      scenario("..........@.P", { player: { dexterity, weapons } })
        .player("attack")
        .advance(70)
        .player("swap");

    test.each([
      [12, 69 + 900 + 90 - 1],
      [18, 69 + 900 + 20],
    ])("at dexterity %i reloads in ten rounds and the change, keeping its progress", (dexterity, tick) => {
      expect(stowed(dexterity).advance(1200).ticks("reloaded")).toEqual([tick]);
    });

    test("does not reload while its owner walks", () => {
      const duel = stowed(12);
      for (let lap = 0; lap < 20; lap++) duel.player(lap % 2 ? "run e" : "run w").advance(80);
      expect(duel.events("reloaded")).toEqual([]);
    });

    test("does not reload between the slow diagonal steps of plate", () => {
      const plan = ["@P", ...Array(11).fill("..")].map((row) => row.padEnd(12, ".")).join("\n");
      const player = { armor: "plate", shield: true, weapons: ["pistol", "cutlass"] };
      const stage = scenario(plan, { player }).player("attack").advance(70).player("swap");
      const { gear } = stage.duel.combat;
      const reloadLeft = () => gear.reloadLeft(PLAYER, gear.slot(PLAYER, 0));
      stage.advance(300).player("hold se").advance(5);
      const before = reloadLeft();
      stage.advance(150);
      expect([stage.where().y, before > 0, reloadLeft()]).toEqual([8, true, before]);
    });

    test("waits for any other gun to be loaded", () => {
      const duel = stowed(18, ["pistol", "pistol", "cutlass"]).advance(70, "attack").player("swap");
      const [first, second] = duel.advance(2000).ticks("reloaded");
      expect(second - first).toBeGreaterThan(800);
    });
  });

  test("changing again restarts the delay, which blocks attacks and parries but not walking", () => {
    const duel = scenario(".@P", { player: { dexterity: 12, weapons: ["cutlass", "axe", "whip"] } });
    duel
      .player("swap")
      .captain("attack")
      .advance(20)
      .player("parry")
      .advance(30)
      .player("swap")
      .player("step w");
    duel.advance(100, "halt").advance(1, "attack");
    expect(duel.events("attack")).toMatchObject([{ attacker: 2 }]);
    expect([duel.where().x, duel.events("windup")[1].weapon]).toEqual([0, "whip"]);
    const again = scenario("@P", { player: { dexterity: 12, weapons: ["cutlass", "axe"] } });
    expect(again.player("swap").advance(50).player("swap").advance(100, "attack").ticks("windup")).toEqual([
      140,
    ]);
  });
});

describe("walking", () => {
  const FIELD = ["@", ".", ".", "."]
    .map((first, row) => `${first}${".".repeat(20)}${row ? "." : "P"}`)
    .join("\n");
  function stepTicks(move, player, prepare = () => {}) {
    const duel = scenario(FIELD, { player });
    prepare(duel);
    duel.player(move).advance(2);
    let ticks = 0;
    for (; duel.where().x === 1; ticks++) duel.advance(1);
    return ticks;
  }

  test("a diagonal takes 1.4 steps, and so does a step in plate with a shield", () => {
    expect([
      stepTicks("run e"),
      stepTicks("run se"),
      stepTicks("run e", { armor: "plate", shield: true }),
    ]).toEqual([10, 14, 14]);
  });

  test.each(ARMORS.flatMap((armor) => [false, true].map((shield) => ({ armor, shield }))))(
    "in $armor, shield $shield, a step is as much longer as the screen says",
    (kit) => expect(10 * stepTicks("run e", kit) - 100).toBe(burden(armorClass(kit))),
  );

  test("an action stops a run", () => {
    const duel = scenario(FIELD).player("run e").advance(15).player("take").advance(100);
    expect(duel.where().x).toBe(2);
  });

  test("reloading halves the pace", () => {
    const empty = (duel) => duel.captain("run w").advance(120).captain("halt").advance(75, "attack");
    expect(stepTicks("run e", GUN, empty)).toBe(20);
  });
});

describe("the deck", () => {
  test("rum heals the hurt, once, and is left by the unhurt", () => {
    const duel = scenario("@!.P").player("run e").advance(40);
    expect(duel.events("drink")).toEqual([]);
    duel.duel.combat.stats.hp[1] = 100;
    duel.player("run w").advance(40).player("run e").advance(40);
    const [drink, ...more] = duel.events("drink");
    expect([duel.duel.combat.stats.hp[1], drink.healed > 0, more]).toEqual([100 + drink.healed, true, []]);
  });

  test.each([
    [8, 1],
    [9, 2],
  ])("taking the spare weapon at strength %i leaves %i carried", (strength, carried) => {
    const duel = scenario("@?P", { player: { strength } })
      .player("step e")
      .advance(5)
      .player("take")
      .advance(1);
    expect(duel.duel.combat.gear.carried(1)).toHaveLength(carried);
    expect(duel.duel.combat.gear.carried(1)).toContain(duel.events("take")[0].item);
    expect(duel.duel.world.use(lootPlugin).at({ x: 1, y: 0 }) !== 0).toBe(carried === 1);
  });
});

describe("the spare weapon", () => {
  const onSpare = () =>
    scenario("@?P", { player: { strength: 9, weapons: ["pistol", "cutlass"] } })
      .player("step e")
      .advance(5);

  test("costs a change of weapon, even with two more changes within the round", () => {
    const duel = onSpare().player("attack").advance(75).player("take").player("swap").player("swap");
    expect(duel.advance(250, "attack").ticks("windup")).toEqual([5, 5 + 90 + 180]);
  });

  test("leaves an empty pistol that reloads when it is taken back", () => {
    const duel = onSpare().player("attack").advance(75);
    for (const command of ["take", "take", "swap", "swap"]) duel.player(command);
    expect(duel.advance(1200).ticks("reloaded")).toEqual([5 + 90 + 180 + 894]);
  });

  test("is where a snapshot says, though the same weapons lie about", () => {
    const after = (...commands) => {
      const duel = scenario("@??.P", { player: { strength: 8 } });
      for (const command of commands) duel.player(command).advance(20);
      return duel.duel;
    };
    const [a, b] = [after("step e", "take"), after("step e", "step e", "take", "step w", "take")];
    expect([
      a.world.use(lootPlugin).all(),
      a.world
        .use(lootPlugin)
        .spots()
        .map(({ x }) => x),
    ]).toEqual([b.world.use(lootPlugin).all(), [1, 2]]);
    a.world.restore(b.world.snapshot());
    expect(
      a.world
        .use(lootPlugin)
        .spots()
        .map(({ x }) => x),
    ).toEqual([2, 1]);
  });

  test("cannot parry until it is drawn", () => {
    const seed = seedWhere((seed) => {
      const { duel } = scenario("@?P", { seed });
      return duel.combat.gear.weapon(duel.world.use(lootPlugin).at({ x: 1, y: 0 })).kind === "blade";
    });
    const duel = scenario("@?P", { seed, player: { strength: 8, weapons: ["pistol"] } })
      .player("step e")
      .advance(5);
    duel.captain("attack").advance(25).player("take").player("parry").advance(30);
    expect(duel.events("attack")).toMatchObject([{ attacker: CAPTAIN }]);
  });
});

test("a deck holds any amount of rum, beside two fighters with four weapons each", () => {
  const laden = { weapons: ["cutlass", "axe", "whip", "pistol"] };
  const duel = scenario(`@${"!".repeat(40)}?P`, { player: laden, captain: laden });
  duel.duel.combat.damage(1, 400);
  expect(duel.player("run e").advance(500).events("drink")).toHaveLength(40);
});

describe("endings", () => {
  const inBoat = (setup) => scenario("@BBP", setup).player("step e").captain("step w").advance(10);
  const nimble = seedWhere(
    (seed) =>
      inBoat({ seed })
        .player("flee")
        .captain("flee")
        .advance(91)
        .events("escape")
        .filter(({ success }) => success).length === 2,
  );

  test("running away needs the boat, a round, and a d20 at most effective dexterity", () => {
    expect(scenario("@BP").player("flee").advance(200).events("escape")).toEqual([]);
    for (let seed = 0; seed < 200; seed++) {
      const duel = inBoat({ seed: `${seed}`, player: { dexterity: 14, armor: "chain" } }).advance(91, "flee");
      const [{ tick, roll, success }] = duel.events("escape");
      expect([tick, success]).toEqual([100, roll <= 10]);
      expect(duel.events("end")).toMatchObject(success ? [{ outcome: "escape", winner: 2 }] : []);
    }
  });

  test.each(["step w", "attack", "parry"])("%s cancels the attempt", (command) => {
    expect(inBoat().player("flee").advance(30).player(command).advance(200).events("escape")).toEqual([]);
  });

  test.each(["attack", "feint", "shove"])("a foe's %s never stops a rower, who rolls every round", (move) => {
    for (const weapon of ["cutlass", "whip", "blunderbuss"]) {
      const duel = scenario(".@BP", {
        player: { dexterity: 3, armor: "plate" },
        captain: { weapons: [weapon] },
      });
      duel.player("step e").advance(10).player("flee");
      for (let tick = 0; tick < 300; tick++) duel.captain(move).advance(1);
      expect(duel.ticks("escape")).toEqual([100, 190, 280]);
    }
  });

  test("a feint does not open one who has stepped into the boat to row", () => {
    const duel = scenario("B@P").captain("feint").advance(5).player("step w").advance(5).player("flee");
    expect(duel.advance(91).ticks("escape")).toEqual([100]);
  });

  test("surrender takes a round, for either side", () => {
    expect(scenario("@P").player("surrender").advance(200, "attack").events("end")).toEqual([
      { type: "end", outcome: "surrender", winner: 2, tick: 90 },
    ]);
    expect(scenario("@P").captain("surrender").advance(200).events("end")).toMatchObject([{ winner: 1 }]);
  });

  test("a double death has no winner, nor has a double escape", () => {
    const frail = { ...SURE, hp: 1 };
    const duel = scenario("@P", { player: frail, captain: frail })
      .player("attack")
      .captain("attack")
      .advance(50);
    expect(duel.events("end")).toMatchObject([{ outcome: "death", winner: null }]);
    expect(inBoat({ seed: nimble }).player("flee").captain("flee").advance(91).events("end")).toMatchObject([
      { outcome: "escape", winner: null },
    ]);
  });

  test("in one tick death comes before surrender, and surrender before escape", () => {
    const dying = scenario("@P", { player: { hp: 1 }, captain: SURE })
      .player("surrender")
      .advance(42)
      .captain("attack")
      .advance(50);
    expect(dying.events("end")).toMatchObject([{ outcome: "death", tick: 90 }]);
    const both = inBoat({ seed: nimble }).player("flee").captain("surrender").advance(91);
    expect(both.events("end")).toMatchObject([{ outcome: "surrender", winner: 1 }]);
  });
});
