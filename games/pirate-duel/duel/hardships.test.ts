import { expect, test } from "vitest";
import { intentOf } from "../rules/mind/tells.ts";
import { CAPTAIN, melee, PLAIN, PLAYER, scenario } from "../testing/scenario.ts";
import { hardshipPlugins } from "./hardships.ts";
import { RULES } from "./rules.ts";

test("a drilled crew attacks sooner, and steps off a friend's marks", () => {
  const gap = (hardships) => {
    const [first, second] = melee("@d\n..", { minded: true, hardships }).advance(300).ticks("windup");
    return second - first;
  };
  expect([gap([]), gap(["drilled"])]).toEqual([135, 105]);
  const staysInLine = (hardships) => {
    const stage = melee("..~~~\n@c..s\n~.~~~", { minded: true, hardships });
    return stage.mark(3).advance(79).events("attack")[0].target === 2;
  };
  expect([staysInLine([]), staysInLine(["drilled"])]).toEqual([true, false]);
});

test("a wave marks three columns for two seconds, and hurts whoever stays in them", () => {
  const stage = melee(".d@..d", { hardships: ["waves"] }).advance(700);
  expect(stage.ticks("harm")[0] - stage.ticks("wave")[0]).toBe(120);
  expect(stage.events("harm").map(({ fighter }) => fighter)).toEqual([2, PLAYER]);
});

test("a wave waits for a player who is knocked down", () => {
  const stage = melee("@..d", { hardships: ["waves"] }).advance(520);
  stage.duel.guard.knockDown(PLAYER);
  expect(stage.advance(200).ticks("wave")).toEqual([700]);
});

test("lying captains' tells are false more often, after their change at half health too", () => {
  const lies = (hardships) => {
    const duel = RULES.start("1", { pirate: PLAIN, captain: "blackbeard", hardships });
    const before = intentOf(duel, CAPTAIN).style.lies;
    duel.combat.damage(CAPTAIN, duel.combat.stats.hp[CAPTAIN] - 2);
    for (let tick = 0; tick < 300; tick++) duel.world.step();
    return [before, intentOf(duel, CAPTAIN).style.lies, intentOf(duel, CAPTAIN).style.tells[0]];
  };
  expect([lies([]), lies(["liars", "veterans"])]).toEqual([
    [15, 15, "bellows"],
    [40, 40, "bellows"],
  ]);
});

test("a veteran's parry leaves the player open, and the player's own is as before", () => {
  const stage = () => scenario("@P", { plugins: hardshipPlugins(["veterans"]) });
  expect(stage().player("attack").advance(30).captain("parry").advance(20).duel.stance(PLAYER)).toBe("open");
  expect(stage().captain("attack").advance(30).player("parry").advance(20).duel.stance(CAPTAIN)).toBe(
    "staggered",
  );
});
