import fc from "fast-check";
import { weaponLimit } from "keelson";
import { expect, test } from "vitest";
import { CAPTAINS } from "../../content/captains.ts";
import { arriveAt, randomVoyage } from "../../testing/voyages.ts";
import { TRINKETS } from "../../trinkets/trinkets.ts";
import { trinketOf } from "../../trinkets/wearing.ts";
import { VOYAGE } from "../saving/formats.ts";
import { dealsOf } from "./events.ts";
import { buy, waresOf } from "./port.ts";

const ARMOURS = ["leather", "chain", "plate"];
const ARMS = { gun: ["pistol", "blunderbuss"], blade: ["cutlass", "axe", "whip"] };

function offered(voyage) {
  if (voyage.phase === "port") return waresOf(voyage).map(({ good }) => good);
  if (voyage.phase === "event") return dealsOf(voyage).flatMap(({ good }) => good ?? []);
  return voyage.offers;
}

/** Written independently of the game's `isUseful`. */
function isUseless(
  { chest, pirate, trinkets, wounds, mate, beaten, course, captains },
  { kind, item, trinket, amount, ...good },
) {
  const owned = (names) => chest.filter((name) => names.includes(name)).length;
  if (ARMOURS.includes(item)) return owned(ARMOURS.slice(ARMOURS.indexOf(item))) > 0;
  if (ARMS.gun.includes(item)) return owned(ARMS.gun) + 2 > weaponLimit(pirate.strength);
  if (item) return chest.includes(item);
  if (trinket) {
    const { needs } = TRINKETS[trinket];
    if (beaten === 5 && course.length > 2 && needs?.startsWith("crew")) return true;
    const justBeaten = course.length === 0 && captains[beaten - 1];
    const theirs = CAPTAINS.some((captain) => trinketOf(captain) === trinket && captain.id !== justBeaten);
    const gear = ARMS[needs] ?? (["axe", "whip"].includes(needs) && [needs]);
    const heavy = ["chain", "plate"].includes(pirate.armor);
    if (needs === (heavy ? "light armour" : "heavy armour")) return true;
    return theirs || trinkets.includes(trinket) || (gear && owned(gear) === 0);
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

test("a port always has something for a pirate with a coin", () => {
  const ports = ["1", "2", "3", "4"]
    .flatMap((seed) => randomVoyage(seed))
    .filter(({ phase }) => phase === "port");
  const fresh = ports.filter(({ offers }) => offers.at(-1)?.kind === "experience");
  expect(fresh.length).toBeGreaterThan(4);
  for (const port of fresh) {
    expect(waresOf({ ...port, gold: 1 }).some(({ price }) => price === 1)).toBe(true);
  }
});

test("the fencing master sells the next level, or as much of it as the pirate can pay for, once", () => {
  const port = arriveAt("port");
  const lesson = (gold) => waresOf({ ...port, gold }).find(({ good }) => good.kind === "experience");
  const taught = buy({ ...port, gold: 9999 }, lesson(9999));
  expect([taught.pirate.level, lesson(1).good.amount]).toEqual([port.pirate.level + 1, 3]);
  expect(waresOf(taught).filter(({ good }) => good.kind === "experience")).toEqual([]);
});

test("a letter of marque takes a third off", () => {
  const price = (worn) =>
    waresOf({ ...arriveAt("port"), worn }).find(({ good }) => good.kind === "trinket").price;
  expect([price([]), price(["letter of marque"])]).toEqual([100, 67]);
});
