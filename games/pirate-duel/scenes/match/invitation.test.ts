import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { linkTo, readLink } from "../../match/link.ts";
import { matchGame } from "./flow.ts";
import { invitationScene } from "./invitation.ts";

async function rowsFor(link, width) {
  const game = await playHeadless(
    matchGame((app) => app.go(invitationScene(app, { news: "" }, link, false))),
  );
  game.resize(width, 21);
  return game.screen.split("\n");
}

const CODE = "0123456789abcdef";
const IPV6 = "2001:db8:1234:5678:9abc:def0:1234:5678";

test.each([
  ["192.168.100.200", 40],
  ["192.168.100.200", 48],
  ["192.168.100.200", 80],
  [IPV6, 66],
])("the link to %s is whole on one row of %i columns", async (address, width) => {
  const link = linkTo(address, 54321, CODE);
  const row = (await rowsFor(link, width)).find((row) => row.includes(CODE));
  expect(readLink(row)).toEqual(readLink(link));
});

test("a link that no row can hold has no frame among its rows, and asks for a wider window", async () => {
  const [advice, first, second] = await rowsFor(linkTo(IPV6, 8018, CODE), 40);
  expect([advice, first + second]).toEqual([
    "Widen the window to copy this link:",
    `[${IPV6}]:8018/#${CODE}`,
  ]);
});
