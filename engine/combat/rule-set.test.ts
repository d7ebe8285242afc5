import { Combat, World } from "keelson";
import { expect, test } from "vitest";
import { advance } from "../testing/worlds.ts";

const STAFF = { name: "staff", kind: "stick", die: 1, reach: 1, windUp: 5 };
const WAND = { name: "wand", kind: "magic", die: 1, reach: 9, windUp: 5, reloadRounds: 2 };

const MAGIC = {
  stats: { power: Uint8Array, ward: Float64Array },
  chance: (_attacker, _target, { kind }) => (kind === "magic" ? 100 : 0),
  damage: (attacker, target, _weapon, _roll, { stats }) => stats.power[attacker] * stats.ward[target],
  unarmed: STAFF,
};

function wizards(rules = {}, weapons = [WAND, STAFF]) {
  const world = new World("s", 20);
  const combat = new Combat(world, {}, { ...MAGIC, ...rules });
  const [a, b] = [world.spawn(), world.spawn()];
  combat.enlist(a, { hp: 20, power: 8, ward: 1, weapons });
  combat.enlist(b, { hp: 20, power: 1, ward: 0.5, weapons: [] });
  return { world, combat, gear: combat.gear, a, b };
}

test("a rule set's own stats decide a fight, and are saved", () => {
  const { world, combat, a, b } = wizards();
  combat.stats.power[a] = 12;
  const restored = wizards();
  restored.world.restore(world.snapshot());
  restored.combat.attack(a, b);
  advance(restored.world, 6);
  expect(restored.combat.stats.hp[b]).toBe(14);
});

test("a weapon of the rule set's own kind reloads only if it has reloadRounds", () => {
  const reloadAfterAttack = (weapon) => {
    const { world, combat, gear, a, b } = wizards({}, [weapon]);
    combat.attack(a, b);
    advance(world, 6);
    return gear.reloadLeft(a, gear.held(a));
  };
  expect([WAND, STAFF].map(reloadAfterAttack)).toEqual([179, 0]);
});

test("with its own stats, a fighter carries four weapons and changes in a round", () => {
  const { gear, a } = wizards({}, [WAND, STAFF, STAFF, STAFF]);
  gear.swap(a, gear.slot(a, 3));
  expect(gear.swapLeft(a)).toBe(90);
});

test("the carrying limit and the timings can depend on its stats", () => {
  const rules = {
    weaponLimit: (_strength, { power }) => power / 4,
    swapTicks: (_dexterity, fighter, { stats }) => stats.power[fighter],
    roundTicks: (attacker, _weapon, { stats }) => 10 * stats.power[attacker],
  };
  expect(() => wizards(rules, [WAND, WAND, WAND])).toThrow("carry up to 2 weapons, not 3");
  const { combat, gear, a, b } = wizards(rules);
  const [wand, staff] = gear.carried(a);
  gear.swap(a, staff);
  combat.attack(b, a);
  expect([gear.swapLeft(a), combat.roundLeft(b)]).toEqual([8, 10]);
  expect(gear.take(a, gear.forge(STAFF))).toBe(wand);
});

test.each([
  [{ chance: undefined }, /own stats needs its own chance/],
  [{ stats: { hp: Uint8Array } }, /leave them out of stats/],
  [{ unarmed: WAND }, /unarmed weapon cannot reload/],
])("a rule set that cannot work is refused (%#)", (rules, complaint) => {
  expect(() => wizards(rules)).toThrow(complaint);
});
