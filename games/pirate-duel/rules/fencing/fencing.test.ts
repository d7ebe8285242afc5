import { describe, expect, test } from "vitest";
import { WEAPONS } from "../../content/weapons.ts";
import { CAPTAIN, PLAYER, scenario } from "../../testing/scenario.ts";

const ROOM = "...@P...";
const stances = ({ duel }) => [duel.stance(PLAYER), duel.stance(CAPTAIN)];
const refusals = (stage) => stage.events("refused").map(({ why }) => why);
const BLADES = ["cutlass", "axe", "whip"];

describe("a parry", () => {
  test.each(BLADES)(
    "meets a %s from the cue's first frame to its last, and not from the wind-up's first",
    (weapon) => {
      const { windUp } = WEAPONS[weapon];
      const results = Array.from({ length: windUp }, (_, i) => {
        const stage = scenario(ROOM, { captain: { weapons: [weapon] } })
          .captain("attack")
          .advance(i + 1);
        const cue = stage.duel.cue(CAPTAIN);
        return { cue, met: stage.player("parry").advance(80).events("attack").length === 0 };
      });
      expect(results.filter(({ cue }) => cue === "now").map(({ met }) => met)).toEqual(Array(34).fill(true));
      expect(results[0]).toEqual({ cue: "early", met: false });
    },
  );

  test("that comes too early or too late is told so, and a late one costs no more than the blow", () => {
    const at = (tick) => scenario(ROOM).captain("attack").advance(tick).player("parry");
    expect(refusals(at(5).advance(60))).toEqual(["too early"]);
    expect(refusals(at(30).advance(60))).toEqual([]);
    const late = at(55).advance(1);
    expect([refusals(late), stances(late)[0]]).toEqual([["too late"], "ready"]);
    expect(stances(at(80).advance(1))[0]).toBe("parrying");
  });

  test("that was in time but could not be raised is not called late", () => {
    const stage = scenario(ROOM).captain("attack").advance(5).player("attack").advance(40).player("parry");
    expect(refusals(stage.advance(30))).toEqual([]);
  });

  test("needs a blade and a free hand, and stops only blades", () => {
    const gun = { weapons: ["pistol"] };
    const rolls = (setup, tick) =>
      scenario(ROOM, setup).captain("attack").advance(tick).player("parry").advance(60).events("attack")
        .length;
    expect([rolls({}, 30), rolls({ player: gun }, 30), rolls({ captain: gun }, 50)]).toEqual([0, 1, 1]);
    expect(refusals(scenario(ROOM).player("attack").advance(1).player("parry").advance(20))).toEqual([
      "mid-swing",
    ]);
  });

  test("that meets nothing allows nothing until its recovery is over", () => {
    expect(scenario(ROOM).player("parry").advance(100, "attack").ticks("windup")).toEqual([78]);
    expect(scenario(ROOM).player("parry").advance(77, "step w").where().x).toBe(3);
  });
});

describe("a riposte", () => {
  const parried = (setup) => scenario(ROOM, setup).captain("attack").advance(30).player("parry").advance(19);

  test.each(BLADES)("with a %s is quick, and cannot be walked away from", (weapon) => {
    const stage = parried({ player: { weapons: [weapon] } })
      .captain("run e")
      .player("attack")
      .advance(60);
    expect(stage.events("attack")).toMatchObject([{ attacker: PLAYER, tick: 49 + WEAPONS[weapon].quick }]);
  });

  test("can be asked for during the parry", () => {
    const stage = scenario(ROOM).captain("attack").advance(16).player("parry").advance(1).player("attack");
    expect(stage.advance(40).ticks("windup")).toEqual([0, 49]);
  });

  test("can be blocked, which wins no opening", () => {
    const stage = parried().player("attack").advance(15).captain("parry").advance(15);
    expect([stage.events("attack"), stances(stage)]).toEqual([[], ["ready", "ready"]]);
  });

  test("is blocked however soon the guard went up, and however late it comes", () => {
    const stage = parried().captain("parry").advance(75).player("attack").advance(30);
    expect([stage.events("attack"), stage.events("foiled").length]).toEqual([[], 2]);
  });

  test("is a guess, since a block looks like a stagger to everyone else", () => {
    const seen = (answer) => {
      const stage = parried().captain(answer);
      return Array.from({ length: 90 }, () => {
        const { duel } = stage.advance(1);
        return [duel.shownStance(CAPTAIN, PLAYER), duel.stanceLeft(CAPTAIN)];
      });
    };
    expect(seen("parry")).toEqual(seen("halt"));
    expect(parried().captain("parry").advance(1).duel.shownStance(CAPTAIN, CAPTAIN)).toBe("parrying");
  });

  test.each(["feint", "shove"])("by %s beats the block", (move) => {
    expect(stances(parried().player(move).advance(15).captain("parry").advance(20))).toEqual([
      "ready",
      "open",
    ]);
  });
});

describe("a feint", () => {
  const feintAt = (answer) => scenario(ROOM).captain("feint").advance(25).player(answer).advance(24);

  test("looks like a blow on every tick until it ends", () => {
    const seen = (move) => {
      const stage = scenario(ROOM).captain(move);
      return Array.from({ length: 48 }, () => {
        const { duel } = stage.advance(1);
        return [duel.stance(CAPTAIN), duel.cue(CAPTAIN), duel.stanceLeft(CAPTAIN)];
      });
    };
    expect(seen("feint")).toEqual(seen("attack"));
  });

  test.each([
    ["parry", ["open", "ready"]],
    ["step w", ["open", "ready"]],
    ["halt", ["ready", "open"]],
    ["attack", ["winding", "open"]],
  ])("answered by %s leaves %j, and is not rolled", (answer, left) => {
    const stage = feintAt(answer);
    expect([stances(stage), stage.events("attack")]).toEqual([left, []]);
  });

  test("wins one attack, which nothing can stop and which ends the opening", () => {
    const stage = feintAt("parry").captain("attack").advance(28, "parry");
    expect([stage.events("attack").length, stances(stage)[0]]).toEqual([1, "ready"]);
  });

  test("waits for the round as a blow does, and at nobody costs nothing", () => {
    expect(scenario(ROOM).player("attack").advance(1).advance(100, "feint").ticks("feint")).toEqual([90]);
    expect(stances(scenario("@...P").player("feint").advance(49))).toEqual(["ready", "ready"]);
  });

  test("lowers a gun, which keeps its shot but not its round", () => {
    const stage = scenario("@..P", { player: { weapons: ["pistol"] } });
    stage.player("attack").advance(30).player("feint").advance(1).advance(70, "attack");
    expect([stage.ticks("windup"), stage.duel.loaded(PLAYER)]).toEqual([[0, 90], true]);
  });
});

describe("a shove", () => {
  const shoveAt = (answer, plan = ROOM, setup = {}) =>
    scenario(plan, setup).captain("shove").advance(15).player(answer).advance(19);
  const places = (stage) => [stage.where(PLAYER).x, stage.where(CAPTAIN).x];

  test.each([
    ["halt", ["ready", "ready"], [2, 3]],
    ["parry", ["open", "ready"], [2, 3]],
    ["feint", ["open", "ready"], [2, 3]],
    ["attack", ["winding", "open"], [3, 4]],
    ["step w", ["ready", "open"], [2, 4]],
  ])("answered by %s leaves %j at %j, and is not rolled", (answer, left, at) => {
    const stage = shoveAt(answer);
    expect([stances(stage), places(stage), stage.events("attack")]).toEqual([left, at, []]);
  });

  test("is spoiled by a blow that lands first", () => {
    const stage = scenario(ROOM).player("attack").advance(30).captain("shove").advance(60);
    expect(places(stage)).toEqual([3, 4]);
  });

  test("spoils an aim, and the shot is kept", () => {
    const stage = shoveAt("attack", ROOM, { player: { weapons: ["pistol"] } });
    expect([stances(stage)[0], stage.advance(80).duel.loaded(PLAYER)]).toEqual(["open", true]);
  });

  test("pins against a wall, but not for ever", () => {
    const stage = shoveAt("halt", "#@P.");
    expect([stances(stage)[0], places(stage)]).toEqual(["open", [1, 2]]);
    for (let tick = 0; tick < 33 + 180 + 1; tick++) stage.captain("shove").advance(1);
    expect(stances(stage)[0]).toBe("ready");
  });

  test("loses to a staggered foe who does not block, as a feint does", () => {
    const stage = scenario("#@P.").player("attack").advance(30).captain("parry").advance(19);
    expect(stances(stage.captain("shove").advance(34))).toEqual(["staggered", "open"]);
  });

  test("catches a feint that ends in the same tick", () => {
    const stage = scenario(ROOM).player("feint").advance(15).captain("shove").advance(34);
    expect([stances(stage), places(stage)]).toEqual([
      ["open", "ready"],
      [2, 3],
    ]);
  });

  test("with a long weapon does not follow", () => {
    expect(places(shoveAt("halt", ROOM, { captain: { weapons: ["whip"] } }))).toEqual([2, 4]);
  });

  test("leaves a held key held", () => {
    const stage = scenario(`${ROOM}\n########`).player("hold e").captain("shove").advance(40);
    expect(stage.captain("run e").advance(100).where().x).toBe(6);
  });

  test("that meets another in the same tick favours neither", () => {
    const stage = scenario(ROOM).player("shove").captain("shove").advance(40);
    expect([stances(stage), places(stage)]).toEqual([
      ["ready", "ready"],
      [3, 4],
    ]);
  });
});
