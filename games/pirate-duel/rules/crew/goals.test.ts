import { Random } from "keelson";
import { expect, test } from "vitest";
import { Screen } from "../../../../engine/screen/screen.ts";
import { playBotDuel } from "../../bots/bot-duel.ts";
import { GOALS } from "../../content/goals.ts";
import { RULES } from "../../duel/rules.ts";
import { rollCrewMember } from "../../duel/setup.ts";
import { drawCorners } from "../../scenes/duel/views/corners.ts";
import { DeckView } from "../../scenes/duel/views/deck/deck-view.ts";
import { melee, PLAIN, PLAYER, playing, stageOf } from "../../testing/scenario.ts";
import { resultOf } from "../../voyage/stops/fights.ts";
import { goalOf } from "./goals.ts";

const NIMBLE = { ...PLAIN, dexterity: 18, hp: 130 };

function fight(goal, ship, seed = "1") {
  const crew = [1, 2, 3].map((i) => rollCrewMember(new Random(`${i}`, "crew"), "deckhand", 20));
  const prisoner = goal === "prisoner" ? { ...PLAIN, hp: 130 } : undefined;
  return stageOf(RULES.start(seed, { pirate: NIMBLE, crew, ship, goal, prisoner, night: false }));
}

const CASES = Object.entries(GOALS).flatMap(([goal, { places }]) => places.map((ship) => [goal, ship]));

test.each(CASES)("the goal %s on a %s is on the screen, and is met with foes standing", (goal, ship) => {
  const stage = fight(goal, ship);
  const screen = new Screen(80, 14);
  new DeckView(stage.duel, PLAYER, () => true).draw(screen, 0);
  drawCorners(screen, stage.duel, PLAYER, false);
  expect(String(screen)).toMatch(new RegExp(`Goal: ${GOALS[goal].task}[\\s\\S]*\\$`));
  expect(playBotDuel(stage.duel, playing("skilled"), "1").won).toBe(true);
  expect(stage.events("goal").map(({ stage }) => stage)).toEqual(["worked", "met"]);
  expect(stage.duel.foe(PLAYER)).not.toBe(0);
});

test("work needs the pirate near and idle, and is not lost by leaving", () => {
  const stage = melee("B@....#d", { goal: "burning" });
  const worked = (ticks) => Math.round(600 * goalOf(stage.advance(ticks).duel, PLAYER).progress);
  expect(worked(60)).toBe(60);
  stage.player("parry");
  expect(worked(60)).toBe(60);
  stage.advance(18).player("run e").advance(60);
  expect(worked(0)).toBe(worked(60));
});

test("rowing away before the work is done is only an escape", () => {
  const stage = melee("B@#d", { goal: "burning", player: NIMBLE }).player("step w").advance(20);
  expect(stage.player("flee").advance(400).events("end")).toMatchObject([{ outcome: "escape", winner: 2 }]);
});

test("a burning ship sinks after 45 seconds, and the fight is lost", () => {
  const stage = melee("B...@#d", { goal: "burning" }).advance(3000);
  expect(stage.events("end")).toMatchObject([{ outcome: "escape", winner: 2, tick: 2700 }]);
});

test("the chest halves the pace of whoever has it", () => {
  const stage = melee("B@.d", { goal: "chest" });
  expect([stage.duel.pace(PLAYER), stage.advance(400).duel.pace(PLAYER)]).toEqual([10, 20]);
});

test("a pirate who dies in the tick that the work ends has lost", () => {
  const stage = melee("@.#d", { goal: "wheel" }).advance(1079);
  stage.duel.world.listen(({ type }) => type === "goal" && stage.duel.combat.damage(PLAYER, 999));
  expect(stage.advance(5).events("end")).toMatchObject([{ outcome: "death", winner: 2 }]);
});

test("a prisoner who dies is not freed, and the crew must then be beaten", () => {
  const { duel } = fight("prisoner", "galleon");
  duel.combat.damage(5, 999);
  expect(goalOf(duel, PLAYER).stage).toBe("lost");
  for (const sailor of [2, 3, 4]) duel.combat.damage(sailor, 999);
  duel.world.step();
  expect(resultOf(duel)).toMatchObject({
    won: true,
    freedPrisoner: false,
    mateWounds: undefined,
    tricked: 3,
  });
});

test("only a burning ship catches fire by itself", () => {
  const burnt = (goal) => fight(goal, "sloop").advance(600).duel.deck.map.revision;
  expect(burnt("burning")).toBeGreaterThan(burnt("wheel"));
});
