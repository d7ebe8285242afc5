import { expect, test } from "vitest";
import { CAPTAIN, PLAYER, scenario } from "../testing/scenario.ts";
import { footworkPlugin } from "./footwork.ts";

const tumbles = ({ duel }) => duel.world.use(footworkPlugin).tumbles(PLAYER);
/** The player is left open by a feint that fools nobody. */
const opened = (player, plan = "...@P.") => scenario(plan, { player }).player("feint").advance(49);

test("a step out of an opening is a tumble of two cells, and the foe's blow falls short", () => {
  const stage = opened({ dexterity: 16 }).captain("attack").advance(10).player("step w").advance(1);
  expect([stage.where().x, stage.duel.stance(PLAYER), tumbles(stage)]).toEqual([1, "ready", 0.2]);
  expect(stage.advance(30).events("foiled")).toMatchObject([{ attacker: CAPTAIN, by: "reach" }]);
});

test.each([
  ["too little footwork", () => opened({ dexterity: 13 }), 0.975],
  ["armour that takes the dexterity", () => opened({ dexterity: 16, armor: "chain" }), 0.9],
  ["no room", () => opened({ dexterity: 16 }, "..#@P."), 1.2],
  ["a knock-down", () => opened({ dexterity: 16 }, "....@P.").captain("shove").advance(34), 1.2],
])("with %s there is no tumble, and nothing is spent", (_, make, left) => {
  const stage = make().player("step w").advance(2);
  expect([stage.where().x, stage.duel.stance(PLAYER), tumbles(stage)]).toEqual([3, "open", left]);
});

test("each rolled attack earns effective dexterity, up to two tumbles, and waiting earns none", () => {
  const stage = scenario("@P#", { player: { dexterity: 14, armor: "chain" } }).advance(900);
  const earned = [
    tumbles(stage),
    tumbles(stage.advance(50, "attack")),
    tumbles(stage.advance(900, "attack")),
  ];
  expect(earned).toEqual([0.75, 1, 2]);
});

test("tumbling from a shove does not leave the shover open", () => {
  const stage = opened({ dexterity: 16 }).captain("shove").advance(10).player("step w").advance(25);
  expect([stage.duel.stance(PLAYER), stage.duel.stance(CAPTAIN)]).toEqual(["ready", "ready"]);
});

test("a key that is held for a tumble goes on walking that way", () => {
  const stage = opened({ dexterity: 16 }, "........@P")
    .player("hold e")
    .advance(2)
    .player("hold w")
    .advance(25);
  expect(stage.where().x).toBe(3);
});

test.each([0, 1])("an attack in the tick of seat %i's tumble is begun at an opening", (seat) => {
  const nimble = { dexterity: 16 };
  const stage = scenario("...@P...", { player: nimble, captain: nimble }).seat(seat, "feint").advance(49);
  stage
    .seat(seat, seat ? "step e" : "step w")
    .seat(1 - seat, "attack")
    .advance(30);
  expect(stage.events("exchange")[1]).toMatchObject({ against: "open", answer: "dodge" });
});
