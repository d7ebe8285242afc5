import { describe, expect, test } from "vitest";
import { Deck } from "../rules/deck.ts";
import { expectFairPlaces, unfairness } from "../testing/places.ts";
import { GENERATED, planOf } from "./places.ts";

test.each(GENERATED)("thirty seeds each give a different %s that is fair and furnished", (kind) =>
  expectFairPlaces(kind, 30),
);

test.each(GENERATED)("any text is a seed for a %s, and gives the same one again", (kind) => {
  for (const seed of ["", "☠", "x".repeat(5000)]) {
    expect(unfairness(planOf(kind, seed)).broken).toEqual([]);
    expect(planOf(kind, seed)).toEqual(planOf(kind, seed));
  }
});

test("of two lashed hulls, the foes have the one that the player has not", () => {
  for (let seed = 0; seed < 100; seed++) {
    const deck = Deck.parse(planOf("lashed", `${seed}`).join("\n").replaceAll("I", "~"));
    expect(deck.starts(1).filter((foe) => deck.steps(foe, deck.starts(0)[0]) < Infinity)).toEqual([]);
  }
});

describe("the judge of fairness", () => {
  const FAIR = [
    "====================",
    "=..................=",
    "=.@.O.......O....P.=",
    "=..................=",
    "=B.................=",
    "====================",
    "====================",
    "====================",
    "====================",
  ];
  const altered = (...edits) => {
    const cells = FAIR.map((row) => [...row]);
    for (const [x, y, symbol] of edits) cells[y][x] = symbol;
    return cells.map((row) => row.join(""));
  };

  test.each([
    [[], []],
    [
      ["connected", "cover"],
      [
        [5, 6, "."],
        [6, 6, "."],
        [5, 7, "."],
        [6, 7, "."],
      ],
    ],
    [["connected", "attackable", "no crevice", "cover"], [[5, 7, "."]]],
    [["exit"], [[1, 4, "."]]],
    [
      [],
      [
        [11, 5, "."],
        [11, 6, "."],
      ],
    ],
    [
      ["no crevice"],
      [
        [11, 5, "."],
        [11, 6, "."],
        [11, 7, "."],
      ],
    ],
    [["cover"], [[12, 2, "."]]],
    [["foes far"], [[13, 2, "P"]]],
    [
      ["foes hidden"],
      [
        [4, 2, "."],
        [4, 4, "O"],
        [17, 4, "P"],
      ],
    ],
    [["clear of kegs"], [[15, 3, "K"]]],
    [["clear of cannon"], [[15, 2, "E"]]],
    [[], [[8, 2, "E"]]],
    [["clear of brinks"], [[18, 1, "~"]]],
    [["props join the floor"], [[9, 7, "O"]]],
  ])("finds %j after %j", (broken, edits) => {
    expect(unfairness(altered(...edits)).broken).toEqual(broken);
  });
});
