import fc from "fast-check";
import { Combat, World } from "keelson";
import { describe, expect, test } from "vitest";
import { advance, arena, FIGHTER, MACE, PISTOL } from "../testing/worlds.ts";

describe("an item has one owner at most, and nothing points at a dead one", () => {
  test("weapons go with their owner, unless a hook drops them", () => {
    const { world, gear, enlist } = arena();
    const [a, b] = [enlist({ weapons: [MACE, PISTOL] }), enlist({ weapons: [MACE, PISTOL] })];
    const kept = gear.held(b);
    world.onDespawn((entity) => entity === b && gear.drop(gear.held(b)));
    for (const fighter of [a, b]) world.despawn(fighter);
    world.step();
    expect([world.entities(), gear.owner(kept), gear.weapon(kept)]).toEqual([[kept], 0, MACE]);
  });

  test("despawning a weapon and then its owner spares the heir to its id", () => {
    const { world, gear, enlist } = arena({ capacity: 2 });
    const fighter = enlist();
    world.despawn(gear.held(fighter));
    world.step();
    expect([gear.carried(fighter), gear.held(fighter), gear.wielded(fighter).name]).toEqual([[], 0, "fist"]);
    const heir = world.spawn();
    world.despawn(fighter);
    world.step();
    expect(world.entities()).toEqual([heir]);
  });

  test("taking a carried weapon takes it from its owner, who loses the blow and must draw another", () => {
    const { world, combat, gear, enlist, events } = arena();
    const [thief, victim] = [enlist(), enlist({ weapons: [PISTOL, MACE] })];
    const [pistol, mace] = gear.carried(victim);
    combat.attack(victim, thief);
    for (const _ of [1, 2]) gear.take(thief, pistol);
    advance(world, 270);
    expect([gear.carried(thief), gear.carried(victim), events("attack")]).toEqual([[2, pistol], [mace], []]);
    expect(combat.canAttack(victim)).toBe(false);
    world.step();
    expect(combat.canAttack(victim)).toBe(true);
  });
});

test("taking a spare and changing away and back within the round skips neither the delay nor the reload", () => {
  const { world, combat, gear, enlist, events } = arena();
  const [fighter, foe] = [enlist({ weapons: [PISTOL, MACE] }), enlist({ hp: 99 })];
  const [pistol, mace] = gear.carried(fighter);
  combat.attack(fighter, foe);
  advance(world, 30);
  gear.take(fighter, gear.take(fighter, gear.forge(MACE)));
  gear.swap(fighter, mace);
  gear.swap(fighter, pistol);
  while (!combat.canAttack(fighter)) world.step();
  expect(events("swap")).toMatchObject([{ tick: 90, ticks: 180 }]);
  // It had reloaded for 10 ticks, and carries on once the change is over.
  expect([events("reloaded"), gear.loaded(pistol)]).toMatchObject([[{ tick: 270 + 890 }], true]);
});

test("the dead can be looted slot by slot", () => {
  const { combat, gear, enlist } = arena();
  const [looter, corpse] = [enlist({ strength: 18 }), enlist({ weapons: [PISTOL, MACE] })];
  combat.damage(corpse, 99);
  for (const slot of [0, 1]) gear.take(looter, gear.slot(corpse, slot));
  expect([gear.carried(looter), gear.carried(corpse), gear.held(corpse)]).toEqual([[2, 4, 5], [], 0]);
});

test("a stowed gun reloads only as far as the game says, and one in hand is refused", () => {
  const { world, combat, gear, enlist, events } = arena();
  const fighter = enlist({ weapons: [PISTOL, MACE] });
  const [pistol, mace] = gear.carried(fighter);
  combat.attack(fighter, enlist());
  gear.swap(fighter, mace);
  advance(world, 400);
  const left = gear.reloadLeft(fighter, pistol);
  gear.reloadStowed(pistol, left - 1);
  expect([gear.reloadLeft(fighter, pistol), events("reloaded")]).toEqual([1, []]);
  for (const _ of [1, 2]) gear.reloadStowed(pistol, 5);
  expect([gear.loaded(pistol), events("reloaded")]).toMatchObject([true, [{ fighter, item: pistol }]]);
  expect(() => gear.reloadStowed(mace, 1)).toThrow("is not stowed");
  expect(() => gear.reloadStowed(pistol, -1)).toThrow("whole number from 0");
});

test("a gun reloads in a game that never scheduled the gear's system", () => {
  const world = new World("s", 2);
  const combat = new Combat(world);
  world.schedule(combat.system);
  combat.enlist(world.spawn(), { ...FIGHTER, weapons: [PISTOL] });
  combat.attack(1, 1);
  advance(world, 920);
  expect(combat.canAttack(1)).toBe(false);
  world.step();
  expect(combat.canAttack(1)).toBe(true);
});

test("a change that has yet to begin can be called off", () => {
  const { world, combat, gear, enlist, events } = arena();
  const fighter = enlist({ weapons: [MACE, PISTOL] });
  combat.attack(fighter, enlist());
  for (const slot of [1, 0]) gear.swap(fighter, gear.slot(fighter, slot));
  advance(world, 90);
  expect([events("swap"), combat.canAttack(fighter)]).toEqual([[], true]);
});

test.each([
  [0.35, 31],
  [0.001, 1],
  [1000, 90_000],
])("a reload of %d rounds takes %i ticks, even if paused", (reloadRounds, ticks) => {
  const { world, combat, gear, enlist } = arena();
  const fighter = enlist({ weapons: [{ ...PISTOL, reloadRounds }] });
  const pistol = gear.held(fighter);
  combat.attack(fighter, enlist());
  advance(world, 21);
  gear.drop(pistol);
  expect(gear.reloadLeft(fighter, pistol)).toBe(Math.max(1, ticks - 1));
});

test("the set-up can use any number of weapon objects, and a restore gives each back as it came", () => {
  const weapons = Array.from({ length: 3000 }, (_, i) => ({ ...MACE, die: i % 2 ? 6 : i }));
  const [first, second] = [0, 1].map(() => arena({ capacity: weapons.length }));
  for (const { gear } of [first, second]) for (const weapon of weapons) gear.forge(weapon);
  second.world.restore(first.world.snapshot());
  expect(weapons.filter((weapon, i) => second.gear.weapon(i + 1) !== weapon)).toEqual([]);
});

test("a weapon that is first used after the set-up is refused unless it was declared, and nothing is made", () => {
  const { world, gear, combat } = arena();
  gear.declare({ PISTOL });
  const fighter = world.spawn();
  world.step();
  expect(() => gear.forge(MACE)).toThrow(/"mace".* was not used in the set-up.*gear.declare/);
  expect(() => combat.enlist(fighter, { ...FIGHTER, weapons: [PISTOL, MACE] })).toThrow("gear.declare");
  expect(() => gear.declare({ MACE })).toThrow('"MACE" is declared too late');
  expect([world.entities(), world.componentsOf(fighter)]).toEqual([[fighter], []]);
  expect(gear.weapon(gear.forge(PISTOL))).toBe(PISTOL);
});

test("whatever is done with gear, in any order, the limit, the change of weapon and the reload hold", () => {
  const LIMITS = { 8: 1, 12: 2, 16: 3, 17: 4 };
  const DELAYS = { 11: 180, 12: 90, 17: 90, 18: 0 };
  const deed = fc.record({
    what: fc.constantFrom(
      ..."attack attack attack swap swap back back take take drop despawn forge abort".split(" "),
    ),
    who: fc.nat(1),
    which: fc.nat(11),
    wait: fc.oneof(fc.constant(0), fc.nat(40), fc.constant(90), fc.nat(400)),
  });
  const fighter = fc.record({
    strength: fc.constantFrom(8, 12, 16, 17),
    dexterity: fc.constantFrom(11, 12, 17, 18),
  });
  const seen = { shots: 0, reloads: 0, changes: 0 };
  const deeds = fc.array(deed, { minLength: 150, maxLength: 150 });
  const property = fc.property(fc.tuple(fighter, fighter), deeds, (traits, deeds) => {
    const { world, combat, gear, enlist } = arena({ capacity: 12, rules: { damage: () => 0 } });
    gear.declare({ MACE });
    const fighters = traits.map((own) => enlist({ ...own, weapons: [PISTOL] }));
    // A model of its own: how long each spent gun has since been in a hand, and who last had what ready.
    const spent = new Map();
    const hands = fighters.map((fighter) => ({ ready: gear.held(fighter), since: 0, roundEnd: 0 }));
    const delayOf = (who) => DELAYS[traits[who].dexterity];
    world.listen(({ type, item, kind }) => {
      if (type === "reloaded") {
        expect(spent.get(item)).toBeGreaterThanOrEqual(900);
        spent.delete(item);
        seen.reloads++;
      }
      if (kind !== "gun") return;
      expect(spent.has(item)).toBe(false);
      spent.set(item, 0);
      seen.shots++;
    });
    world.onDespawn((item) => spent.delete(item));
    const step = () => {
      world.step();
      for (const item of fighters.map((fighter) => gear.held(fighter)))
        if (spent.has(item)) spent.set(item, spent.get(item) + 1);
    };
    /** Notes when a hand first needs a change of weapon. No order of commands may make it end sooner. */
    const watchHands = () => {
      for (const [who, hand] of hands.entries()) {
        if (hand.ready !== -1 && gear.held(fighters[who]) !== hand.ready) hand.ready = -1;
        if (hand.ready !== -1 && !gear.wanted(fighters[who])) hand.since = world.tick;
      }
    };

    for (const { what, who, which, wait } of deeds) {
      const [self, hand] = [fighters[who], hands[who]];
      const items = world.entities().filter((entity) => !fighters.includes(entity));
      const [item, carried] = [items[which % items.length], gear.carried(self)];
      if (what === "attack" && combat.attack(self, fighters[1 - who])) {
        const held = gear.held(self);
        expect(spent.has(held)).toBe(false);
        if (held && held !== hand.ready) {
          expect(world.tick).toBeGreaterThanOrEqual(Math.max(hand.since, hand.roundEnd) + delayOf(who));
          seen.changes++;
        }
        Object.assign(hand, { ready: held, since: world.tick, roundEnd: world.tick + 90 });
      }
      if (what === "abort") combat.abort(self);
      if (what === "swap" && carried.length > 0) gear.swap(self, carried[which % carried.length]);
      if (what === "back" && carried.length > 0) gear.swap(self, gear.held(self));
      if (what === "take" && item) gear.take(self, item);
      if (what === "drop" && item) gear.drop(item);
      if (what === "despawn" && item) world.despawn(item);
      if (what === "forge" && items.length < 10) gear.take(self, gear.forge(which % 2 ? PISTOL : MACE));
      watchHands();
      for (let i = 0; i < wait; i++) {
        step();
        watchHands();
      }

      const all = fighters.map((fighter) => gear.carried(fighter));
      expect(new Set(all.flat()).size).toBe(all.flat().length);
      for (const [who, own] of all.entries()) {
        const fighter = fighters[who];
        expect(own.length).toBeLessThanOrEqual(LIMITS[traits[who].strength]);
        expect(own.filter((item) => !world.alive(item) || gear.owner(item) !== fighter)).toEqual([]);
        expect(own.length > 0 ? own : [0]).toContain(gear.held(fighter));
        expect([0, ...own]).toContain(gear.wanted(fighter));
      }
    }
    // And nothing is stuck: left alone, everyone ends up ready.
    for (let i = 0; i < 90 + 180 + 902; i++) step();
    expect(fighters.map((fighter) => combat.canAttack(fighter) && !spent.has(gear.held(fighter)))).toEqual([
      true,
      true,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
