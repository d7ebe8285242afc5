import { Random } from "keelson";
import { expect, test } from "vitest";

function chiSquare(rolls, expected) {
  const seen = new Map();
  for (const roll of rolls) seen.set(roll, (seen.get(roll) ?? 0) + 1);
  expect([...seen.keys()].sort((a, b) => a - b)).toEqual([...expected.keys()]);
  return [...expected].reduce(
    (sum, [face, share]) => sum + (seen.get(face) - share * rolls.length) ** 2 / (share * rolls.length),
    0,
  );
}
const even = (sides) => new Map(Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]));
const times = (count, roll) => Array.from({ length: count }, (_, i) => roll(i + 1));

// Each limit is the 99.9th percentile of chi-square for that many faces.
test.each([
  [6, 20.5],
  [12, 31.3],
  [20, 43.8],
  [100, 148.2],
])("a d%i is fair in a stream, by tick and by entity", (sides, limit) => {
  const dice = new Random("fair", "dice");
  expect(
    chiSquare(
      times(30_000, () => dice.roll(sides)),
      even(sides),
    ),
  ).toBeLessThan(limit);
  expect(
    chiSquare(
      times(30_000, (i) => dice.rollFor(1, 90 * i, sides)),
      even(sides),
    ),
  ).toBeLessThan(limit);
  expect(
    chiSquare(
      times(30_000, (i) => dice.rollFor(i, 33, sides)),
      even(sides),
    ),
  ).toBeLessThan(limit);
});

test("3d6 has the right bell", () => {
  const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
  const dice = new Random("bell", "dice");
  expect(
    chiSquare(
      times(30_000, () => dice.roll(6, 3)),
      new Map(ways.map((n, i) => [i + 3, n / 216])),
    ),
  ).toBeLessThan(37.7);
});

test.each(["", "seed "])("the first d6 is fair across seeds '%s1' to 6000", (prefix) => {
  expect(
    chiSquare(
      times(6000, (i) => new Random(prefix + i, "fight").roll(6)),
      even(6),
    ),
  ).toBeLessThan(20.5);
});

test("two fighters' rolls in one tick are independent, and so are two streams", () => {
  const [hit, damage] = [new Random("1", "hit"), new Random("1", "damage")];
  expect(
    chiSquare(
      times(30_000, (t) => 6 * hit.rollFor(1, t, 6) + hit.rollFor(2, t, 6) - 6),
      even(36),
    ),
  ).toBeLessThan(66.6);
  expect(
    chiSquare(
      times(30_000, (t) => 6 * hit.rollFor(1, t, 6) + damage.rollFor(1, t, 6) - 6),
      even(36),
    ),
  ).toBeLessThan(66.6);
});

test("a shuffle gives every order evenly", () => {
  const dice = new Random("1", "shuffle");
  const orders = ["abc", "acb", "bac", "bca", "cab", "cba"];
  expect(
    chiSquare(
      times(6000, () => orders.indexOf(dice.shuffle(["a", "b", "c"]).join("")) + 1),
      even(6),
    ),
  ).toBeLessThan(20.5);
});

test("a huge die stays within its sides, an empty one shows 1, and an endless one is refused", () => {
  const dice = new Random("1", "odd");
  for (const sides of [2 ** 32, 2 ** 53 - 1]) {
    const quarters = times(2000, () => Math.ceil((4 * dice.roll(sides)) / sides));
    expect(chiSquare(quarters, even(4))).toBeLessThan(16.3);
  }
  expect(new Set(times(50, (i) => dice.roll(1 - i)))).toEqual(new Set([1]));
  for (const sides of [Infinity, Number.NaN]) expect(() => dice.roll(sides)).toThrow(/die cannot have/);
  expect(() => dice.roll(6, Infinity)).toThrow(/whole count/);
});
