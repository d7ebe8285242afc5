import { EXPERIENCE_PER_GOLD, GEAR, LEAST_LESSON, PRICES, STOCK } from "../../content/wares.ts";
import { isUseful, receive, totalWounds, withTrinkets } from "../goods.ts";
import { diceAt, experienceFor, type Good, type Voyage } from "../voyage.ts";
import { rollGoods } from "./offers.ts";

export interface Ware {
  readonly good: Good;
  readonly price: number;
}

export function rollStock(voyage: Voyage): Good[] {
  const dice = diceAt(voyage, "shop");
  const toNextLevel = experienceFor(voyage.pirate.level + 1) - voyage.experience;
  return [
    ...rollGoods(voyage, "armour", dice).slice(0, STOCK.armour),
    ...rollGoods(voyage, "weapons", dice).slice(0, STOCK.weapons),
    ...rollGoods(voyage, "trinket", dice).slice(0, STOCK.trinkets),
    ...rollGoods(voyage, "mate", dice),
    { kind: "experience", amount: Math.max(LEAST_LESSON * (voyage.beaten + 1), toNextLevel) },
  ];
}

/** What is for sale now. The surgeon, who is first, and the fencing master offer as much as the pirate can pay for. */
export function waresOf(voyage: Voyage): Ware[] {
  const surgery: Good = { kind: "cure", amount: totalWounds(voyage) };
  return [surgery, ...voyage.offers]
    .filter((good) => isUseful(voyage, good))
    .map((good) => affordablePart(voyage, good))
    .map((good) => ({ good, price: priceOf(voyage, good) }));
}

function affordablePart(voyage: Voyage, good: Good): Good {
  if (good.kind !== "cure" && good.kind !== "experience") return good;
  const most =
    good.kind === "cure" ? Math.floor(voyage.gold / surgeonsFee(voyage)) : voyage.gold * EXPERIENCE_PER_GOLD;
  return { ...good, amount: Math.min(good.amount, Math.max(1, most)) };
}

/** The price of healing one hit point. */
export function surgeonsFee(voyage: Voyage): number {
  return withTrinkets(voyage, "price", PRICES.surgeon);
}

/** Returns `voyage` unchanged if the pirate cannot pay. */
export function buy(voyage: Voyage, { good, price }: Ware): Voyage {
  if (price > voyage.gold) return voyage;
  const sold = (other: Good): boolean =>
    good.kind === "experience" ? other.kind === good.kind : JSON.stringify(other) === JSON.stringify(good);
  const offers = voyage.offers.filter((other) => !sold(other));
  return receive({ ...voyage, offers, gold: voyage.gold - price }, good);
}

function priceOf(voyage: Voyage, good: Good): number {
  if (good.kind === "item") return withTrinkets(voyage, "price", GEAR[good.item].price);
  if (good.kind === "trinket") return withTrinkets(voyage, "price", PRICES.trinket);
  if (good.kind === "mate") return withTrinkets(voyage, "price", PRICES.mate * good.mate.pirate.level);
  return good.kind === "experience"
    ? Math.max(1, withTrinkets(voyage, "price", Math.ceil(good.amount / EXPERIENCE_PER_GOLD)))
    : good.amount * surgeonsFee(voyage);
}
