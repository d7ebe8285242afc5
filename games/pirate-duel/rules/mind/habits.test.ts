import { expect, test } from "vitest";
import { predict, trustIn } from "./habits.ts";

const HABITS = { p: "parrying", d: "dodging", n: "trading" };
const after = (choices) => predict([...choices].map((letter) => HABITS[letter]));

test.each([
  ["", undefined],
  ["pn", undefined],
  ["pdp", { next: "parrying", length: 1, streak: 2 }],
  ["pnpnp", { next: "trading", length: 2, streak: 3 }],
  ["ppnppnpp", { next: "trading", length: 3, streak: 5 }],
  ["pppnpppnppp", { next: "trading", length: 4, streak: 7 }],
  ["ppnpnnppnpnn", { next: "parrying", length: 6, streak: 6 }],
])("after %j a mind predicts %j", (choices, prediction) => {
  expect(after(choices)).toEqual(prediction);
});

test("trust grows with the streak, more slowly for a longer loop, and is never certain", () => {
  const trust = (choices) => trustIn(after(choices), 30);
  expect(["pp", "ppp", "pppp", "pppppppp", "pnpn", "pnpnp"].map(trust)).toEqual([0, 30, 60, 85, 0, 30]);
});
