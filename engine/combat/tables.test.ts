import { armorClass, effectiveDexterity, hitChance, swapRounds, weaponLimit } from "keelson";
import { expect, test } from "vitest";

const BLADE = { kind: "blade" };
const GUN = { kind: "gun" };
const fighter = (rest) => ({ strength: 10, dexterity: 10, level: 1, armor: "none", shield: false, ...rest });

test.each([
  ["none", false, 9, 18, 55, 55],
  ["none", true, 8, 17, 50, 54],
  ["leather", false, 7, 16, 45, 53],
  ["leather", true, 6, 15, 40, 52],
  ["chain", false, 5, 14, 35, 51],
  ["chain", true, 4, 13, 30, 50],
  ["plate", false, 3, 12, 25, 49],
  ["plate", true, 2, 11, 20, 48],
])(
  "%s, shield %s: AC %i leaves dexterity 18 at %i; blades hit it at %i, guns at %i",
  (armor, shield, ac, dexterity, blade, gun) => {
    expect(armorClass({ armor, shield })).toBe(ac);
    expect(effectiveDexterity(18, ac)).toBe(dexterity);
    expect([hitChance(fighter(), BLADE, ac), hitChance(fighter(), GUN, ac)]).toEqual([blade, gun]);
  },
);

test.each([
  [9, 2],
  [8, 1],
  [7, 1],
  [3, 1],
])("dexterity %i in plate with a shield is %i", (rolled, effective) => {
  expect(effectiveDexterity(rolled, 2)).toBe(effective);
});

test.each([
  [3, 55],
  [12, 55],
  [13, 60],
  [15, 60],
  [16, 65],
  [17, 65],
  [18, 70],
])("a trait of %i gives %i", (trait, chance) => {
  expect(hitChance(fighter({ strength: trait }), BLADE, 9)).toBe(chance);
  expect(hitChance(fighter({ dexterity: trait }), BLADE, 9)).toBe(chance);
  expect(hitChance(fighter({ strength: trait, dexterity: trait }), BLADE, 9)).toBe(chance);
  expect(hitChance(fighter({ dexterity: trait }), GUN, 9)).toBe(chance);
  expect(hitChance(fighter({ strength: trait }), GUN, 9)).toBe(55);
});

test.each([
  [3, 1],
  [8, 1],
  [9, 2],
  [12, 2],
  [13, 3],
  [16, 3],
  [17, 4],
  [18, 4],
])("strength %i carries %i", (strength, limit) => {
  expect(weaponLimit(strength)).toBe(limit);
});

test.each([
  [1, 2],
  [11, 2],
  [12, 1],
  [17, 1],
  [18, 0],
])("dexterity %i changes weapon in %i rounds", (dexterity, rounds) => {
  expect(swapRounds(dexterity)).toBe(rounds);
});

test.each([
  [1, 55],
  [2, 60],
  [8, 90],
  [9, 95],
  [10, 95],
])("level %i hits at %i", (level, chance) => {
  expect(hitChance(fighter({ level }), BLADE, 9)).toBe(chance);
});

test("no armour class takes the chance below 5", () => {
  expect(hitChance(fighter(), BLADE, -5)).toBe(5);
});

test.each([
  [10, 10, "none", BLADE, 9, 55, 2],
  [18, 16, "none", BLADE, 2, 35, 1],
  [18, 9, "none", GUN, 2, 48, 2],
  [9, 18, "none", GUN, 7, 68, 0],
  [9, 18, "chain", BLADE, 7, 50, 1],
])(
  "worked case: STR %i, DEX %i, %s, %j against AC %i",
  (strength, dexterity, armor, weapon, ac, chance, rounds) => {
    const attacker = fighter({ strength, dexterity, armor });
    expect(hitChance(attacker, weapon, ac)).toBe(chance);
    expect(swapRounds(effectiveDexterity(dexterity, armorClass(attacker)))).toBe(rounds);
  },
);
