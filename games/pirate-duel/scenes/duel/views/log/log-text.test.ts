import { expect, test } from "vitest";
import { PLAYER, scenario } from "../../../../testing/scenario.ts";
import { describeFeintOrShove } from "./log-text.ts";

const opened = () =>
  scenario("...@P.", { player: { dexterity: 16 } })
    .player("feint")
    .advance(49);

test.each([
  [
    "a shove at a foe whose parry met nothing",
    () => scenario("@P..").captain("parry").advance(38).player("shove"),
    "Your shove breaks the guard. Foe is open: strike!",
  ],
  [
    "a feint at a player who tumbles clear",
    () => opened().captain("feint").advance(10).player("step w"),
    "Foe's feint meets thin air.",
  ],
  ["a shove that knocks down, which has its own line", () => opened().captain("shove"), undefined],
])("the log's line for %s", (_, begin, text) => {
  const exchange = begin().advance(40).events("exchange").at(-1);
  expect([exchange.against, describeFeintOrShove(exchange, PLAYER, () => "Foe")?.[0]]).toEqual([
    "open",
    text,
  ]);
});
