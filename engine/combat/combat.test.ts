import { describe, expect, test } from "vitest";
import { advance, arena, FIGHTER, MACE, PISTOL } from "../testing/worlds.ts";

const SURE = { chance: () => 100 };

/** `attacker` attacks whenever they can. */
function batter({ world, combat }, attacker, target, ticks) {
  for (let i = 0; i < ticks; i++) {
    combat.attack(attacker, target);
    world.step();
  }
}

describe("attacks", () => {
  test("in one tick are all rolled before any wound, so both fighters can die", () => {
    const { world, combat, enlist, events } = arena({ rules: SURE });
    const [a, b] = [enlist({ hp: 1 }), enlist({ hp: 1 })];
    combat.attack(a, b);
    combat.attack(b, a);
    advance(world, 11);
    expect(
      events("slain")
        .map(({ target, by }) => [target, by])
        .sort(),
    ).toEqual([
      [a, b],
      [b, a],
    ]);
  });

  test("cannot be started by the dead", () => {
    const { combat, enlist } = arena();
    const [a, b] = [enlist({ hp: 1 }), enlist()];
    combat.damage(a, 1);
    expect([combat.attack(a, b), combat.attack(b, a)]).toEqual([false, true]);
  });

  test.each([undefined, null])("take the weapon's wind-up when given %s", (ticks) => {
    const { combat, enlist } = arena();
    const [a, b] = [enlist(), enlist()];
    combat.attack(a, b, ticks);
    expect(combat.windUpLeft(a)).toBe(10);
  });

  test("can have a wind-up of their own, and a bad one changes nothing", () => {
    const { world, combat, enlist, events } = arena();
    const [a, b] = [enlist(), enlist()];
    expect(() => combat.attack(a, b, -1)).toThrow(/whole number/);
    combat.attack(a, b, 3);
    advance(world, 4);
    expect([events("attack").length, combat.roundLeft(a)]).toEqual([1, 86]);
  });

  test("hit nobody if the target is despawned, even when a newcomer takes its id", () => {
    const { world, combat, enlist, events, hp } = arena({ capacity: 4, rules: SURE });
    const [attacker, target] = [enlist(), enlist()];
    combat.attack(attacker, target);
    world.despawn(target);
    world.step();
    expect(enlist()).toBe(target);
    advance(world, 20);
    expect([events("attack"), hp[target], combat.target(attacker)]).toEqual([[], 30, 0]);
  });
});

describe("a rule set", () => {
  test("has its own odds, damage, armour and timing", () => {
    const sim = arena({
      rules: {
        armorClass: ({ hide }) => hide,
        dexterity: (rolled) => rolled,
        chance: (_attacker, target, _weapon, { armor }) => 130 - 10 * armor.ac[target],
        damage: (_attacker, target, { die }, roll, { armor }) => roll(die, 2) - armor.ac[target],
        roundTicks: () => 20,
      },
    });
    const [hero, troll] = [sim.enlist({ hide: 0 }), sim.enlist({ hide: 3, hp: 30_000 })];
    batter(sim, hero, troll, 20_000);
    const attacks = sim.events("attack");
    expect(attacks.slice(0, 2)).toMatchObject([10, 30].map((tick) => ({ tick, chance: 100, hit: true })));
    expect(new Set(attacks.map(({ damage }) => damage))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
    expect(sim.events("wounded")).toHaveLength(attacks.filter(({ damage }) => damage > 0).length);
    expect(sim.combat.stats.dexterity[troll]).toBe(10);
  });

  test("has its own limit, change of weapon and reload", () => {
    const sim = arena({ rules: { weaponLimit: () => 3, swapTicks: () => 7, reloadTicks: () => 40 } });
    const [hero, foe] = [sim.enlist({ strength: 3, weapons: [MACE, PISTOL, MACE] }), sim.enlist()];
    sim.gear.swap(hero, sim.gear.slot(hero, 1));
    batter(sim, hero, foe, 90);
    expect([sim.events("attack"), sim.events("reloaded")]).toMatchObject([[{ tick: 28 }], [{ tick: 68 }]]);
  });

  test("can be a class", () => {
    class Hopeless {
      odds = 3;
      chance() {
        return this.odds;
      }
    }
    const { combat, enlist } = arena({ rules: new Hopeless() });
    expect(combat.chance(enlist(), enlist())).toBe(3);
  });

  test("arms the unarmed, at the cost of no entity", () => {
    const sim = arena({ capacity: 2, rules: { unarmed: { ...MACE, name: "bite" } } });
    batter(sim, sim.enlist({ weapons: [] }), sim.enlist({ weapons: [] }), 11);
    expect(sim.events("attack")).toMatchObject([{ weapon: "bite", item: 0, tick: 10 }]);
  });

  test("that gives no number is named", () => {
    const sim = arena({ rules: { ...SURE, damage: () => Number.NaN } });
    expect(() => batter(sim, sim.enlist(), sim.enlist(), 11)).toThrow(/combat rule damage gave NaN/);
  });
});

test("a weapon slower than a round lands each blow before the next begins", () => {
  const sim = arena();
  batter(sim, sim.enlist({ weapons: [{ ...MACE, windUp: 200 }] }), sim.enlist(), 450);
  expect(sim.events("attack").map(({ tick }) => tick)).toEqual([200, 401]);
});

describe("damage", () => {
  test("wounds and kills as a hit does, once", () => {
    const { world, combat, enlist, events, hp } = arena();
    const [victim, trapper] = [enlist(), enlist()];
    combat.attack(victim, trapper);
    const lost = [
      combat.damage(victim, 0),
      combat.damage(victim, 10),
      combat.damage(victim, 99, trapper),
      combat.damage(victim, 5),
    ];
    advance(world, 20);
    expect([lost, hp[victim], events("attack")]).toEqual([[0, 10, 20, 0], 0, []]);
    expect(events("wounded")).toMatchObject([{ by: 0 }, { by: trapper }]);
    expect(events("slain")).toMatchObject([{ target: victim, by: trapper }]);
  });

  test("dealt by the referee on top of a wound reports one death", () => {
    const wounded = (target, by) => by && sim.combat.damage(target, 99);
    const sim = arena({ referee: { wounded } });
    sim.combat.damage(sim.enlist(), 1, sim.enlist());
    expect(sim.events("slain")).toHaveLength(1);
  });

  test.each([-1, 0.5, Number.NaN])("of %d is refused", (points) => {
    const { combat, enlist, hp } = arena();
    expect(() => combat.damage(enlist(), points)).toThrow(/give a whole number from 0/);
    expect(hp[1]).toBe(30);
  });
});

test("healing stops at the top and revives, and refuses a negative amount", () => {
  const { combat, enlist } = arena();
  const fighter = enlist();
  combat.damage(fighter, 10);
  expect([4, 99, 1].map((points) => combat.heal(fighter, points))).toEqual([4, 6, 0]);
  for (const points of [-1, Number.NaN])
    expect(() => combat.heal(fighter, points)).toThrow(/from 0, or call damage/);
  combat.damage(fighter, 30);
  expect(combat.canAttack(fighter)).toBe(false);
  expect([combat.heal(fighter, 5), combat.canAttack(fighter)]).toEqual([5, true]);
});

test.each([
  [{ weapons: [MACE, MACE, MACE] }, /carry up to 2 weapons, not 3/],
  [{ weapons: [MACE, { ...MACE, windUp: 0 }] }, /mace needs a windUp/],
  [{ weapons: [MACE, { ...PISTOL, reloadRounds: -1 }] }, /give it reloadRounds/],
  [{ strength: 18, weapons: [MACE, MACE, MACE] }, /world is full/],
  [{ hp: 40_000 }, /hp cannot hold 40000: give a whole number/],
  [{ shield: undefined }, /needs armor and a shield/],
])("a fighter who cannot be enlisted leaves no trace (%#)", (traits, complaint) => {
  const { world, combat } = arena({ capacity: 3 });
  const entity = world.spawn();
  const before = world.checksum();
  expect(() => combat.enlist(entity, { ...FIGHTER, ...traits })).toThrow(complaint);
  expect(world.checksum()).toBe(before);
});
