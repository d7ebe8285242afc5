// The screens where the pirate chooses from a list: spoils, a parley, a port and an event.

import { Menu, openDialog, type Scene } from "keelson";
import {
  accept,
  type Deal,
  dealsOf,
  nextEvent,
  shortfallFor,
  winsGamble,
} from "../../voyage/stops/events.ts";
import { takeSpoils } from "../../voyage/stops/offers.ts";
import { captiveOf, passVerdict, rewardFor, type Verdict } from "../../voyage/stops/parley.ts";
import { buy, waresOf } from "../../voyage/stops/port.ts";
import { type Good, leaveStop, stopOf, type Voyage } from "../../voyage/voyage.ts";
import { type Line, type PageAction, pageScene, plural } from "../page.ts";
import { AMBER, CYAN, GOLD, PALE, RED, WHITE } from "../palette.ts";
import { CHEST, HORIZON, TOWN } from "./art.ts";
import { type ShopHeader, shopView } from "./shop-view.ts";
import { belongingsAction, drawStatus, type VoyageContext } from "./status.ts";
import { describeDeal, describeGood, nameGood } from "./text.ts";

interface Offer {
  readonly label: string;
  readonly value?: string;
  readonly detail: readonly Line[];
  /** The label of the button that takes the offer. A row with nothing left to take has none. */
  readonly verb?: string;
  /** Why it cannot be taken. */
  readonly refusal?: string;
  take?(): void;
}

interface Shop extends ShopHeader {
  readonly title: string;
  /** A button for the row with the same label, which a small screen may have scrolled out of view. */
  readonly exit?: PageAction;
  offers(voyage: Voyage): Offer[];
}

export function spoilsScene(context: VoyageContext): Scene {
  const kind = stopOf(context.voyage)?.kind;
  const where = kind === "cave" ? "hoard" : kind === "prize" ? "hold" : "captain's cabin";
  return shopScene(context, {
    title: "Spoils",
    art: CHEST,
    color: GOLD,
    story: `The ${where} is yours, but the tide is turning. Take one thing.`,
    offers: (voyage) =>
      voyage.offers.map((good) => ({
        label: nameGood(good),
        detail: [[describeGood(voyage, good), CYAN]],
        verb: "Take it",
        take: () => context.goOn(takeSpoils(voyage, good)),
      })),
  });
}

export function parleyScene(context: VoyageContext): Scene {
  const { name, nickname, portrait, color } = captiveOf(context.voyage);
  const offer = (voyage: Voyage, verdict: Verdict, label: string, aftermath: string): Offer => {
    const good = rewardFor(voyage, verdict);
    return {
      label,
      detail: [
        [`Gain: ${good.kind === "gold" ? `${nameGood(good)}.` : describeGood(voyage, good)}`, WHITE],
        [aftermath, CYAN],
      ],
      verb: "Do it",
      take: () => context.goOn(passVerdict(voyage, verdict)),
    };
  };
  return shopScene(context, {
    title: "Quarter",
    art: portrait,
    color,
    story: `${name} is your prisoner, and is being very polite. The navy would pay for this one.`,
    offers: (voyage) => [
      offer(voyage, "spared a captain", `Let ${nickname} go`, "Captains remember that sort of thing."),
      offer(
        voyage,
        "sold a captain",
        `Sell ${nickname} to the navy`,
        "Nobody will surrender to you again, and there are relatives.",
      ),
    ],
  });
}

export function portScene(context: VoyageContext): Scene {
  const { app } = context;
  // Each ware keeps its row after it is sold, so that a second Enter cannot buy the next one.
  const stock = waresOf(context.voyage).map(({ good }) => good);
  const keyOf = (good: Good): string =>
    good.kind === "cure" ? "Surgeon" : good.kind === "experience" ? "Fencing master" : nameGood(good);
  const paid = new Set<string>();
  const rowFor = (voyage: Voyage, key: string): Offer => {
    const ware = waresOf(voyage).find(({ good }) => keyOf(good) === key);
    if (!ware) {
      const [value, why] = paid.has(key)
        ? ["paid", "That is done."]
        : ["no use", "You have no need of it now."];
      return { label: key, value: value.padStart(8), detail: [[why, CYAN]] };
    }
    const { good, price } = ware;
    return {
      label: good.kind === "cure" ? `${key}: ${plural(good.amount, "wound")}` : key,
      value: `${String(price).padStart(3)} gold`,
      detail: [[describeGood(voyage, good), CYAN]],
      verb: good.kind === "mate" ? "Hire" : "Pay",
      refusal: price > voyage.gold ? `You are ${price - voyage.gold} gold short.` : undefined,
      take() {
        context.save(buy(voyage, ware));
        paid.add(key);
        app.announce(`Yours: ${nameGood(good)}. ${context.voyage.gold} gold left.`);
      },
    };
  };
  const exit = { key: "p", label: "Put to sea", press: () => context.goOn(leaveStop(context.voyage)) };
  return shopScene(context, {
    title: "In port",
    exit,
    art: TOWN,
    color: AMBER,
    story:
      "Nobody here asks where gold has been. The surgeon is also the carpenter, and good at one of the two.",
    offers: (voyage) => [
      ...stock.map((good) => rowFor(voyage, keyOf(good))),
      {
        label: exit.label,
        detail: [["You will not pass this port again.", CYAN]],
        verb: "Sail on",
        take: exit.press,
      },
    ],
  });
}

export function eventScene(context: VoyageContext): Scene {
  const event = nextEvent(context.voyage);
  const take = (voyage: Voyage, deal: Deal): void => {
    const { option, good, risk } = deal;
    const lost = winsGamble(voyage, deal) ? undefined : option.gamble;
    const penalty = risk ? `You take ${plural(risk, "wound")}.` : "You gain nothing.";
    const outcome = lost ? penalty : good && `Gain: ${nameGood(good)}.`;
    context.goOn(accept(voyage, deal));
    openDialog(context.app, {
      title: event.title,
      text: [(lost ?? option).told, outcome].filter(Boolean).join("\n\n"),
      choices: [{ key: "enter", label: "Onward" }],
    });
  };
  const refusals = { gold: "You have not the gold.", blood: "You are too badly hurt." };
  return shopScene(context, {
    title: event.title,
    art: HORIZON,
    color: PALE,
    story: event.story,
    alwaysShowStory: true,
    offers: (voyage) =>
      dealsOf(voyage, event).map((deal) => {
        const lack = shortfallFor(voyage, deal);
        return {
          label: deal.option.label,
          detail: [
            [describeDeal(deal), WHITE],
            [!deal.good || deal.good.kind === "gold" ? "" : describeGood(voyage, deal.good), CYAN],
          ],
          verb: "Do it",
          refusal: lack && refusals[lack],
          take: () => take(voyage, deal),
        };
      }),
  });
}

/** A click or a tap on a row only selects it, so that the player sees the detail before taking it. */
function shopScene(context: VoyageContext, shop: Shop): Scene {
  const { app, leave } = context;
  const offers = (): Offer[] => shop.offers(context.voyage);
  const menu = new Menu(app, () =>
    offers().map(({ label, value, refusal }) => ({ label: refusal ? `(${label})` : label, value })),
  );
  const view = shopView(menu);
  const current = (): Offer => {
    const all = offers();
    menu.selected = Math.min(menu.selected, all.length - 1);
    return all[menu.selected];
  };
  const detail = (): Line[] => {
    const { refusal, detail } = current();
    return refusal ? [[refusal, RED], ...detail] : [...detail];
  };
  const spoken = (): string =>
    [`${current().label}.`, current().value ?? "", ...detail().map(([text]) => text)].join(" ");
  const actions = (): PageAction[] => {
    const { label, verb, refusal, take } = current();
    const press = (): void => (refusal ? app.announce(refusal) : take?.());
    return [
      ...(verb ? [{ key: "enter", label: verb, press }] : []),
      belongingsAction(context),
      ...(shop.exit && shop.exit.label !== label ? [shop.exit] : []),
    ];
  };
  app.announce(`${shop.title}. ${shop.story} ${spoken()}`);
  return pageScene(app, {
    title: shop.title,
    hint: "Up and Down choose",
    back: leave,
    actions,
    key(key) {
      if (view.key(key)) app.announce(spoken());
    },
    draw: (page) => view.draw(page, drawStatus(page, context.voyage), shop, offers().length, detail()),
  });
}
