import { expect, test } from "vitest";
import { RULES } from "../duel/rules.ts";
import { PLAIN } from "../testing/scenario.ts";
import { afterDuel, nextDuel, plunder, setSail, spoils } from "./voyage.ts";

const sail = (kit = {}) =>
  setSail("id", "seed", {
    ...PLAIN,
    strength: 10,
    hp: 12,
    armor: "chain",
    weapons: ["cutlass", "pistol"],
    ...kit,
  });
const win = (outcome = "death") => ({ outcome, won: true, health: 50 });
const loss = (outcome) => ({ outcome, won: false, health: 50 });

test.each([
  ["death", "spoils"],
  ["surrender", "spoils"],
  ["escape", "port"],
])("a win by %s advances, to %s", (outcome, phase) => {
  const voyage = afterDuel(sail(), win(outcome));
  expect(voyage).toMatchObject({ phase, beaten: 1, experience: 100, score: 150, pirate: { level: 2 } });
  expect(voyage.pirate.hp).toSatisfy((hp) => hp >= 13 && hp <= 18);
});

test("winning throughout meets the last captain at level 4, and ends in victory", () => {
  let voyage = sail();
  const levels = [];
  for (let i = 0; i < 6; i++) {
    levels.push(voyage.pirate.level);
    voyage = afterDuel(voyage, win());
  }
  expect([levels, voyage.phase, voyage.score]).toEqual([[1, 2, 2, 3, 4, 4], "victory", 3300]);
});

test("death ends the voyage", () => {
  expect(afterDuel(sail(), loss("death"))).toMatchObject({ phase: "death", beaten: 0, experience: 0 });
});

test("escape keeps everything, and the very same captain waits with fresh dice", () => {
  const after = afterDuel(sail(), loss("escape"));
  expect(after).toEqual({ ...sail(), attempts: 1 });
  const [first, second] = [sail(), after].map(nextDuel);
  expect(RULES.start(second.seed, second.setup).roster.pirate(2)).toEqual(
    RULES.start(first.seed, first.setup).roster.pirate(2),
  );
  expect(second.seed).not.toBe(first.seed);
});

test("each surrender forfeits the best item, until one with a single weapon ends the voyage", () => {
  const once = afterDuel(sail(), loss("surrender"));
  expect(once).toMatchObject({
    phase: "port",
    beaten: 0,
    chest: ["cutlass", "pistol"],
    pirate: { armor: "none" },
  });
  const twice = afterDuel(once, loss("surrender"));
  expect(twice).toMatchObject({ phase: "port", chest: ["cutlass"], pirate: { weapons: ["cutlass"] } });
  expect(afterDuel(twice, loss("surrender")).phase).toBe("surrender");
});

test("a forfeit is replaced from the chest, so nobody boards empty-handed", () => {
  const weak = plunder(sail({ strength: 5, armor: "none", weapons: ["pistol"] }), "cutlass");
  expect(afterDuel(weak, loss("surrender")).pirate.weapons).toEqual(["cutlass"]);
  expect(afterDuel(plunder(sail(), "leather"), loss("surrender")).pirate.armor).toBe("leather");
});

test("spoils are the captain's gear, and are carried only within the strength limit", () => {
  const won = afterDuel(sail(), win());
  expect(spoils(won)).toEqual(["cutlass", "leather"]);
  expect(plunder(won, "cutlass")).toMatchObject({
    chest: ["cutlass", "pistol", "chain", "cutlass"],
    pirate: { weapons: ["cutlass", "pistol"] },
  });
  expect(plunder(sail({ strength: 13 }), "axe").pirate.weapons).toEqual(["cutlass", "pistol", "axe"]);
});
