import { hardship } from "../../content/ranks.ts";
import { GEAR, PRICES, STOCK } from "../../content/wares.ts";
import { isUseful, receive, totalWounds } from "../goods.ts";
import { diceAt, type Good, type Voyage } from "../voyage.ts";
import { rollGoods } from "./offers.ts";

export interface Ware {
  readonly good: Good;
  readonly price: number;
}

export function rollStock(voyage: Voyage): Good[] {
  const dice = diceAt(voyage, "shop");
  return [
    ...rollGoods(voyage, "armour", dice).slice(0, STOCK.armour),
    ...rollGoods(voyage, "weapons", dice).slice(0, STOCK.weapons),
    ...rollGoods(voyage, "trinket", dice).slice(0, STOCK.trinkets),
    ...rollGoods(voyage, "mate", dice),
  ];
}

/** What is for sale now. The surgeon is first, and offers as much healing as the pirate can pay for. */
export function waresOf(voyage: Voyage): Ware[] {
  const affordable = Math.max(1, Math.floor(voyage.gold / surgeonsFee(voyage)));
  const surgery: Good = { kind: "cure", amount: Math.min(totalWounds(voyage), affordable) };
  return [surgery, ...voyage.offers]
    .filter((good) => isUseful(voyage, good))
    .map((good) => ({ good, price: priceOf(voyage, good) }));
}

/** The price of healing one hit point. */
export function surgeonsFee(voyage: Voyage): number {
  return markUp(voyage, PRICES.surgeon);
}

/** Returns `voyage` unchanged if the pirate cannot pay. */
export function buy(voyage: Voyage, { good, price }: Ware): Voyage {
  if (price > voyage.gold) return voyage;
  const offers = voyage.offers.filter((other) => JSON.stringify(other) !== JSON.stringify(good));
  return receive({ ...voyage, offers, gold: voyage.gold - price }, good);
}

function priceOf(voyage: Voyage, good: Good): number {
  if (good.kind === "item") return markUp(voyage, GEAR[good.item].price);
  if (good.kind === "trinket") return markUp(voyage, PRICES.trinket);
  if (good.kind === "mate") return markUp(voyage, PRICES.mate * good.mate.pirate.level);
  return good.amount * surgeonsFee(voyage);
}

function markUp({ rank }: Voyage, price: number): number {
  return Math.ceil((price * (100 + hardship(rank, "markup"))) / 100);
}
