import { expect, test } from "vitest";
import { openingFor } from "./link.ts";

test.each([
  ["?weapons=axe", { weapons: ["axe"] }],
  ["?seed=7&armour=plate", { armor: "plate" }],
  ["?Name=Zo%C3%AB&STR=18&utm_source=x&fbclid=1", { name: "Zoë", strength: 18 }],
])("%s opens that duel", (search, pirate) => {
  expect(openingFor(search)).toMatchObject({
    setup: { captain: "calico-jack", pirate },
    complaint: undefined,
  });
});

test("a link can name a ship, or a voyage and its rank", () => {
  expect(openingFor("?ship=Wreck").setup.ship).toBe("wreck");
  expect(openingFor("?voyage=yo+ho&rank=2")).toEqual({ voyage: { seed: "yo ho", rank: 2 } });
});

test.each(["", "?", "?gclid=1"])("%j opens the title", (search) => {
  expect(openingFor(search)).toEqual({});
});

test.each([
  ["?captian=x", /no parameter "captian".*Choose from: seed, captain/, false],
  ["?seed=7&__proto__=x&constructor=y", /no parameter "constructor"/, true],
  ["?weapons=spoon&wepons=axe", /no weapon "spoon"[\s\S]*no parameter "wepons"/, false],
  ["?ship=raft", /no ship "raft"/, false],
  ["?voyage=7&rank=9", /Rank must be/, false],
  ["?voyage=7&str=18", /"str" is for a single duel/, false],
  ["?hp=999", /Hit points/, false],
])("%s gives the cause", (search, cause, opens) => {
  const { complaint, setup } = openingFor(search);
  expect([complaint, setup !== undefined]).toEqual([expect.stringMatching(cause), opens]);
});
