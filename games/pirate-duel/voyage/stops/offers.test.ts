import fc from "fast-check";
import { weaponLimit } from "keelson";
import { expect, test } from "vitest";
import { CAPTAINS } from "../../content/captains.ts";
import { EVENTS } from "../../content/events.ts";
import { arriveAt, randomVoyage } from "../../testing/voyages.ts";
import { TRINKETS } from "../../trinkets/trinkets.ts";
import { trinketOf } from "../../trinkets/wearing.ts";
import { VOYAGE } from "../saving/formats.ts";
import { stopOf } from "../voyage.ts";
import { accept, dealsOf, shortfallFor } from "./events.ts";
import { buy, waresOf } from "./port.ts";

const ARMOURS = ["leather", "chain", "plate"];
const ARMS = { gun: ["pistol", "blunderbuss"], blade: ["cutlass", "axe", "whip"] };

function offered(voyage) {
  if (voyage.phase === "port") return waresOf(voyage).map(({ good }) => good);
  if (voyage.phase === "event") return dealsOf(voyage, stopOf(voyage).event).map(({ good }) => good);
  return voyage.offers;
}

/** Written independently of the game's `isUseful`. */
function isUseless(
  { chest, pirate, trinkets, wounds, mate, beaten, course },
  { kind, item, trinket, amount, ...good },
) {
  const owned = (names) => chest.filter((name) => names.includes(name)).length;
  if (ARMOURS.includes(item)) return owned(ARMOURS.slice(ARMOURS.indexOf(item))) > 0;
  if (ARMS.gun.includes(item)) return owned(ARMS.gun) + 2 > weaponLimit(pirate.strength);
  if (item) return chest.includes(item);
  if (trinket) {
    const { needs } = TRINKETS[trinket];
    if (beaten === 5 && course.length > 2 && ["black flag", "painted mask", "cat's eye"].includes(trinket))
      return true;
    const theirs = CAPTAINS.some((captain) => trinketOf(captain) === trinket);
    return theirs || trinkets.includes(trinket) || (needs in ARMS && owned(ARMS[needs]) === 0);
  }
  if (kind === "mate") return mate !== undefined && mate.pirate.level >= good.mate.pirate.level;
  return amount < 1 || (kind === "cure" && amount > wounds + (mate?.wounds ?? 0));
}

test("on any route no offer is useless, and every state survives being saved", () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 5 }), fc.constantFrom(0, 20), (seed, rank, losses) => {
      for (const voyage of randomVoyage(seed, rank, losses)) {
        const goods = offered(voyage);
        expect(goods.filter((good) => isUseless(voyage, good))).toEqual([]);
        if (voyage.phase === "spoils") expect([2, 3]).toContain(goods.length);
        const early = goods.filter(({ item }) => ["plate", ...ARMS.gun].includes(item));
        if (voyage.beaten === 0) expect(early).toEqual([]);
        expect(VOYAGE.parse(JSON.parse(JSON.stringify(voyage)), 2)).toEqual(voyage);
        for (const { item, kind } of goods) seen.add(item ?? kind);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(seen.size).toBe(14);
});

test.each(EVENTS)(
  "$title offers a choice, refuses what the pirate cannot afford, and never kills",
  (event) => {
    const usual = arriveAt("event");
    const destitute = { ...usual, gold: 0, wounds: usual.pirate.hp - 1 };
    const sated = {
      ...usual,
      gold: 999,
      wounds: 0,
      trinkets: Object.keys(TRINKETS),
      chest: ["plate", "shield", ...ARMS.blade, ...ARMS.gun, "pistol"],
    };
    for (const voyage of [usual, destitute, sated]) {
      const deals = dealsOf(voyage, event);
      expect([deals.length > Number(voyage !== sated), shortfallFor(voyage, deals.at(-1))]).toEqual([
        true,
        undefined,
      ]);
      for (const deal of deals) {
        const { gold, wounds, pirate, phase } = accept(voyage, deal);
        expect([gold >= 0, wounds < pirate.hp, isUseless(voyage, deal.good)]).toEqual([true, true, false]);
        expect(phase).toBe(shortfallFor(voyage, deal) ? "event" : "chart");
      }
    }
    expect([event.title.length <= 22, event.options.every(({ label }) => label.length <= 28)]).toEqual([
      true,
      true,
    ]);
  },
);

test("a port sells each thing once, gives no credit, and its surgeon heals as much as the pirate can pay for", () => {
  const port = { ...arriveAt("port"), wounds: 3 };
  let rich = { ...port, gold: 9999 };
  for (let sale = 0; sale < 8 && waresOf(rich).length > 0; sale++) rich = buy(rich, waresOf(rich)[0]);
  expect([waresOf(rich), rich.wounds, rich.mate !== undefined]).toEqual([[], 0, true]);
  const broke = { ...port, gold: 0 };
  for (const ware of waresOf(broke)) expect(buy(broke, ware)).toBe(broke);
  const poor = { ...port, gold: waresOf(broke)[0].price };
  expect(buy(poor, waresOf(poor)[0])).toMatchObject({ gold: 0, wounds: 2 });
});
