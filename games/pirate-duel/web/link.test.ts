import { expect, test } from "vitest";
import { openingFor, withoutOpening } from "./link.ts";

test.each([
  ["?weapons=axe", { weapons: ["axe"] }],
  ["?seed=7&armour=plate", { armor: "plate" }],
  ["?Name=Zo%C3%AB&STR=18&utm_source=x&fbclid=1", { name: "Zoë", strength: 18 }],
])("%s opens that duel", (search, pirate) => {
  const { setup, complaint } = openingFor(search);
  expect([setup, complaint]).toMatchObject([{ captain: "calico-jack", pirate }, undefined]);
});

test("a link can name a ship, or a voyage and its rank", () => {
  expect(openingFor("?ship=Wreck").setup.ship).toBe("wreck");
  expect(openingFor("?v=1&voyage=yo+ho&rank=2")).toEqual({ voyage: { seed: "yo ho", rank: 2 } });
});

test.each(["", "?", "?gclid=1", "?v=1782564073", "?1782564073", "?__proto__=x&constructor=y&%"])(
  "%j opens the title",
  (search) => {
    expect(openingFor(search)).toEqual({});
  },
);

test.each([
  ["?v=1&weapons=spoon", /^There is no weapon "spoon"/],
  ["?ship=raft", /no ship "raft"/],
  ["?voyage=7&rank=9", /Rank must be/],
  ["?voyage=7&str=18", /"str" is for a single duel/],
  ["?couch=maybe", /no couch setting "maybe"/],
  ["?couch=yes&captain=blackbeard", /leave out the captain/],
  ["?hp=999", /Hit points/],
])("%s gives the cause", (search, cause) => {
  expect(openingFor(search)).toEqual({ complaint: expect.stringMatching(cause) });
});

test.each([
  ["https://x.test//a/?Seed=7&sig=a%20b~&armour=plate&123#top", "https://x.test//a/?sig=a%20b~&123#top"],
  ["file:///index.html?seed=7", "file:///index.html"],
])("forgetting the opening of %s leaves the rest as it is", (address, rest) => {
  expect(withoutOpening(address)).toBe(rest);
});
