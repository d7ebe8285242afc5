import { type App, clip, Menu, messageOf, randomSeed, type Scene, wrap } from "keelson";
import type { Settings } from "../../content/settings.ts";
import { MOST_LINK } from "../../match/link.ts";
import type { Row } from "../../scenes/kit-menu.ts";
import { type Endpoint, guestEndpoint, showMatch } from "../../scenes/match/flow.ts";
import { cycle, drawLines, pageScene } from "../../scenes/page.ts";
import { CYAN, RED } from "../../scenes/palette.ts";
import { LOOPBACK } from "../serve.ts";
import { ownAddresses } from "./addresses.ts";
import { openGuest, openHost } from "./network.ts";

const JOIN_ROW = 2;

/** The menu for hosting or joining a match. `home` returns to the title screen. */
export function friendsScene(app: App, settings: Settings, home: () => void): Scene {
  const addresses = [LOOPBACK, ...ownAddresses()];
  let [address] = addresses;
  let link = "";
  let trouble = "";
  let opening = false;

  const follow = (endpoint: Endpoint): void => {
    const press = (): void => {
      void endpoint.close();
      home();
    };
    showMatch(app, endpoint, { settings, exit: { label: "Menu", press } });
  };
  const attempt = async (work: () => unknown): Promise<void> => {
    if (opening) return;
    opening = true;
    try {
      await work();
    } catch (error) {
      trouble = messageOf(error);
      app.announce(trouble);
    }
    opening = false;
  };
  const host = async (): Promise<void> =>
    follow(await openHost({ seed: randomSeed(), preferences: {} }, address));
  const join = (): void => follow(guestEndpoint(openGuest(link, {})));

  const rows = (): Row[] => [
    { label: "Host a duel", hint: "You get a link to give to your friend.", press: () => attempt(host) },
    {
      label: "Open to",
      value: address === addresses[0] ? "this machine" : address,
      hint: "For a friend on your network, or a phone, choose this machine's address there.",
      adjust(by) {
        address = cycle(addresses, address, by);
      },
    },
    {
      label: "Join",
      value: menu.selected === JOIN_ROW ? `${link.slice(-50)}_` : clip(link, 50),
      hint: "Paste or type your friend's link here, and press Enter.",
      press: () => link && attempt(join),
    },
  ];
  const menu: Menu = new Menu(app, rows);
  const change = (value: string): void => {
    [link, trouble] = [value.slice(0, MOST_LINK), ""];
  };
  return pageScene(app, {
    title: "Duel a friend",
    hint: "Arrows choose and change, Enter confirms",
    field: () => (menu.selected === JOIN_ROW ? { label: "Link", value: link, change } : undefined),
    key: (key) => menu.key(key),
    draw(page) {
      menu.draw(page, 1, 1, page.width - 2);
      drawLines(page, 3, 5, wrap(rows()[menu.selected].hint, page.width - 6), CYAN);
      drawLines(page, 3, 9, wrap(trouble, page.width - 6), RED);
    },
  });
}
