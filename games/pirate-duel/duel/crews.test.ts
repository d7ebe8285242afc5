import { parseWith, Random } from "keelson";
import { describe, expect, test } from "vitest";
import { Screen } from "../../../engine/screen/screen.ts";
import { SAILORS } from "../content/sailors.ts";
import { WEAPONS } from "../content/weapons.ts";
import { sameCell } from "../rules/deck.ts";
import { targetOf } from "../rules/fencing/targets.ts";
import { propsPlugin } from "../rules/hazards/props.ts";
import { DeckView } from "../scenes/duel/views/deck/deck-view.ts";
import { melee, PLAIN, PLAYER, stageOf } from "../testing/scenario.ts";
import { RULES } from "./rules.ts";
import { rollCrewMember } from "./setup.ts";

const RING = `
  .d...d.
  .......
  w..@..c
  .......
  .s...t.`;

test("a crowd takes turns: each gets some, and there is always time to answer", () => {
  const stage = melee(RING, { minded: true }).advance(6000);
  const starts = ["windup", "feint", "shove"]
    .flatMap((type) => stage.events(type))
    .sort((a, b) => a.tick - b.tick);
  const who = ({ attacker, fighter }) => attacker ?? fighter;
  const gaps = starts
    .slice(1)
    .flatMap((start, i) => (who(start) === who(starts[i]) ? [] : [start.tick - starts[i].tick]));
  expect(new Set(starts.map(who)).size).toBeGreaterThanOrEqual(3);
  expect(gaps.length).toBeGreaterThan(10);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(WEAPONS.cutlass.quick + 45);
});

test("nobody joins in on an opening that another has won", () => {
  const { duel } = melee("d@d").seat(1, "feint").advance(30).player("parry").advance(80);
  expect([duel.stance(PLAYER), duel.hasTurn(2, PLAYER), duel.hasTurn(3, PLAYER)]).toEqual([
    "open",
    true,
    false,
  ]);
});

test("once two stand at a foe's elbow, the rest hang back", () => {
  const { duel } = melee("@....d.d.d.d\n............\n............", { minded: true }).advance(900);
  expect(duel.roster.standing().filter((one) => one !== PLAYER && duel.reaches(one, PLAYER, 1))).toHaveLength(
    2,
  );
});

test.each([
  ["d", "blow"],
  ["w", "shove blow"],
  ["c", "feint feint blow"],
])("sailor %s opens with: %s", (letter, routine) => {
  const stage = melee(`${".".repeat(30)}@.${letter}`, { minded: true }).advance(4000);
  const openers = stage.events("exchange").filter(({ against }) => against === "ready");
  expect(
    openers
      .slice(0, 12)
      .map(({ move }) => move)
      .join(" "),
  ).toBe(`${routine} `.repeat(12).split(" ").slice(0, 12).join(" "));
});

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
    expect(picture(melee(".d@d."))).toMatch(/^->D/);
    expect(picture(melee(".d@d.").player("target").advance(1))).toMatch(/D.?<-$/);
    expect(picture(melee(".d@.."))).not.toMatch(/->|<-/);
  });

  test("is whoever has just been parried", () => {
    const stage = melee("d@d").seat(2, "attack").advance(30).player("parry").advance(25);
    stage.player("attack").advance(30);
    expect(stage.events("attack")).toMatchObject([{ attacker: PLAYER, target: 3 }]);
  });

  test("is a foe who is off balance, before the last assailant", () => {
    const stage = melee("d@d").seat(2, "feint").advance(50).seat(1, "attack").advance(5);
    expect(targetOf(stage.duel, PLAYER)).toBe(3);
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
    const stage = melee("@m.........s", { minded: true });
    expect(Math.max(...Array.from({ length: 60 }, () => stage.advance(10).where(2).x))).toBeLessThanOrEqual(
      3,
    );
    expect(stage.duel.loaded(3)).toBe(false);
  });

  test("fights, but not on alone", () => {
    const stage = melee("@#m.d", { minded: true }).advance(600);
    expect(stage.events("windup").some(({ attacker }) => attacker === 2)).toBe(true);
    stage.duel.combat.damage(PLAYER, 999);
    expect(stage.advance(2).events("end")).toMatchObject([{ outcome: "death", winner: 3 }]);
  });
});

test("a crew comes looking one after another", () => {
  const crew = [1, 2, 3].map((i) => rollCrewMember(new Random(`${i}`, "crew"), "deckhand", 1));
  const stage = stageOf(RULES.start("1", { pirate: PLAIN, crew }));
  const posts = [2, 3, 4].map(stage.where);
  const left = (ticks) =>
    [2, 3, 4].filter((one, i) => !sameCell(stage.advance(i ? 0 : ticks).where(one), posts[i]));
  expect([left(300), left(300), left(300)]).toEqual([[2], [2, 3], [2, 3, 4]]);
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

test("a shipmate who comes aboard badly hurt still fights", () => {
  const hand = (seed) => rollCrewMember(new Random(seed, "crew"), "deckhand", 5);
  const mate = { ...hand("a"), wounds: hand("a").pirate.hp - 5 };
  const stage = stageOf(RULES.start("1", { pirate: PLAIN, mate, crew: [hand("b")] })).advance(1500);
  expect(stage.events("windup").some(({ attacker }) => attacker === 3)).toBe(true);
  expect(stage.events("yielding").filter(({ fighter }) => fighter === 3)).toEqual([]);
});
