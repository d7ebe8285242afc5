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

test.each(["", "?", "?gclid=1"])("%j opens the title", (search) => {
  expect(openingFor(search)).toEqual({});
});

test.each([
  ["?captian=x", /no parameter "captian".*Choose from: seed, captain/, false],
  ["?seed=7&__proto__=x&constructor=y", /no parameter "constructor"/, true],
  ["?weapons=spoon&wepons=axe", /no weapon "spoon"[\s\S]*no parameter "wepons"/, false],
  ["?hp=999", /Hit points/, false],
])("%s gives the cause", (search, cause, opens) => {
  const { complaint, setup } = openingFor(search);
  expect([complaint, setup !== undefined]).toEqual([expect.stringMatching(cause), opens]);
});
