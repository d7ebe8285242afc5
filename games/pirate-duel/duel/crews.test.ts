import { distance, parseWith } from "keelson";
import { describe, expect, test } from "vitest";
import { Screen } from "../../../engine/screen/screen.ts";
import { SAILORS } from "../content/sailors.ts";
import { targetOf } from "../rules/fencing/targets.ts";
import { firePlugin } from "../rules/hazards/fire.ts";
import { propsPlugin } from "../rules/hazards/props.ts";
import { DeckView } from "../scenes/duel/views/deck/deck-view.ts";
import { melee, PLAIN, PLAYER } from "../testing/scenario.ts";
import { RULES } from "./rules.ts";

test("each kind of sailor has an initial of its own, and a trick that fits a line of the log", () => {
  const kinds = Object.values(SAILORS);
  expect(new Set(kinds.map(({ name }) => name[0])).size).toBe(kinds.length);
  expect(kinds.filter(({ name, trick }) => `${name}: ${trick}`.length > 78)).toEqual([]);
});

describe("the target", () => {
  const picture = ({ duel }) => {
    const screen = new Screen(10, 1);
    new DeckView(duel, PLAYER, () => true).draw(screen, 0);
    return String(screen);
  };

  test("is shown when there is a choice, and goes round the foes in reach and then the props", () => {
    const stage = melee("..O..\n.d@d.\nd....");
    const round = [1, 2, 3, 4].map(() => targetOf(stage.player("target").advance(1).duel, PLAYER));
    expect(round).toEqual([3, stage.duel.world.use(propsPlugin).all()[0], 2, 3]);
    expect(picture(melee(".d@d."))).toMatch(/^ >D/);
    expect(picture(melee(".d@d.").player("target").advance(1))).toMatch(/D.<$/);
    expect(picture(melee(".d@.."))).not.toMatch(/[<>]/);
  });

  test("is whoever has just been parried", () => {
    const stage = melee("d@d").seat(2, "attack").advance(30).player("parry").advance(25);
    stage.player("attack").advance(30);
    expect(stage.events("attack")).toMatchObject([{ attacker: PLAYER, target: 3 }]);
  });

  test("is a foe who is off balance, before any other", () => {
    const stage = melee("d@d").seat(2, "feint").advance(50).seat(1, "attack").advance(5);
    expect(targetOf(stage.duel, PLAYER)).toBe(3);
  });

  test("is otherwise the weakest of the nearest, or a sailor who is walked into", () => {
    const stage = melee("d@d");
    stage.duel.combat.damage(3, 1);
    expect([targetOf(stage.duel, PLAYER), targetOf(stage.player("step w").advance(2).duel, PLAYER)]).toEqual([
      3, 2,
    ]);
  });

  test("stops being a prop when its chooser is hit", () => {
    const { duel } = melee("O@d").player("target").advance(1);
    expect(duel.world.use(propsPlugin).has(targetOf(duel, PLAYER))).toBe(true);
    duel.combat.damage(PLAYER, 1, 2);
    expect(targetOf(duel, PLAYER)).toBe(2);
  });

  test("is never a far foe while another is in reach, nor a prop that has been left behind", () => {
    const stage = melee("d@...d").player({ type: "target", fighter: 3 }).advance(1);
    expect(targetOf(stage.duel, PLAYER)).toBe(2);
    const { duel } = melee("O@..d")
      .player("target")
      .advance(1)
      .player("step e")
      .advance(20)
      .player("step w")
      .advance(20);
    expect(targetOf(duel, PLAYER)).toBe(2);
  });
});

describe("a shipmate", () => {
  test("changes places when walked into, and follows", () => {
    const stage = melee("@m........#d", { minded: true }).player("step e").advance(2);
    expect([stage.where().x, stage.where(2).x]).toEqual([1, 0]);
    stage.player("run e").advance(300);
    expect([stage.where().x, stage.where(2).x]).toEqual([9, 7]);
  });

  test("does not run off after a far foe, even one whose gun is empty", () => {
    const stage = melee("@m.......~s", { minded: true });
    stage.mark(3);
    expect(Math.max(...Array.from({ length: 60 }, () => stage.advance(10).where(2).x))).toBeLessThanOrEqual(
      3,
    );
    expect(stage.duel.loaded(3)).toBe(false);
  });

  test("who is put into a fire by changing places is burnt by it", () => {
    const stage = melee("@m#K#d");
    stage.duel.world.use(firePlugin).kindle({ x: 0, y: 0 });
    stage.advance(50).player("step e").advance(2);
    expect(stage.events("harm")).toMatchObject([{ fighter: PLAYER }, { fighter: 2, by: "fire", tick: 51 }]);
  });

  test("leaves the rum", () => {
    const stage = melee("@m!.....#d", { minded: true });
    stage.duel.combat.damage(2, 20);
    expect([
      stage.player("step e").advance(5).player("run e").advance(200).where(2).x,
      stage.events("drink"),
    ]).toEqual([5, []]);
  });

  test("who is badly hurt backs away, and starts no attack", () => {
    const fight = (wounds) => {
      const stage = melee(".........\n......@md\n.........", { minded: true });
      stage.duel.combat.damage(2, wounds);
      const attacks = stage.advance(60).events("windup").length;
      const later = stage.advance(500).events("windup").slice(attacks);
      return [later.some(({ attacker }) => attacker === 2), distance(stage.where(2), stage.where(3)) > 4];
    };
    expect([fight(0), fight(300)]).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test("fights, but not on alone", () => {
    const stage = melee("@#m.d", { minded: true }).advance(600);
    expect(stage.events("windup").some(({ attacker }) => attacker === 2)).toBe(true);
    stage.duel.combat.damage(PLAYER, 999);
    expect(stage.advance(2).events("end")).toMatchObject([{ outcome: "death", winner: 3 }]);
  });
});

test("wounds come aboard, and a set-up with nobody to fight or nobody alive is refused", () => {
  const pirate = { ...PLAIN, hp: 10 };
  const { combat } = RULES.start("1", { pirate, wounds: 4, captain: "calico-jack" });
  expect([combat.stats.hp[PLAYER], combat.stats.maxHp[PLAYER]]).toEqual([6, 10]);
  expect(() => parseWith(RULES.parseSetup, { pirate, crew: [] })).toThrow("nobody to fight");
  expect(() => parseWith(RULES.parseSetup, { pirate, wounds: 10, captain: "calico-jack" })).toThrow(
    "more wounds",
  );
});
