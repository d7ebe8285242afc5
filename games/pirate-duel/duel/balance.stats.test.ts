// The figures in docs/balance.md come from the same command with more duels.

import { expect, test } from "vitest";
import { importBundled, node, PIRATEDUEL } from "../../../tools/testing/programs.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";

const { playBotDuel, LOOPS, rollPirate, RULES, playing } = importBundled(
  ["bots/bot-duel", "bots/built-in", "rules/pirate-stats", "duel/rules", "testing/scenario"].map(
    (name) => `games/pirate-duel/${name}.ts`,
  ),
);

const sim = async (flags) =>
  JSON.parse((await node(PIRATEDUEL, `sim --seed 1 --json ${flags}`.split(" "))).stdout);

test("the ladder gets harder, skill pays, and duels last and end in every way", async () => {
  const { results } = await sim("--duels 500 --workers 2");
  const rates = results.map(({ winRate }) => winRate);
  const [masher, idle] = await Promise.all(
    ["masher", "idle"].map((bot) => sim(`--captain calico-jack --bot ${bot}`)),
  );
  expect(rates[0]).toBeGreaterThanOrEqual(Math.max(0.7, masher.results[0].winRate + 0.2));
  expect(idle.results[0].winRate).toBeLessThanOrEqual(0.02);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(rates[5]).toSatisfy((rate) => rate >= 0.1 && rate <= 0.25);
  for (const { medianSeconds } of results)
    expect(medianSeconds).toSatisfy((seconds) => seconds >= 15 && seconds <= 60);

  const share = (count) => results.reduce((sum, result) => sum + count(result), 0) / 3000;
  expect(share(({ withinFiveSeconds }) => withinFiveSeconds)).toBeLessThan(0.05);
  expect(share(({ outcomes }) => outcomes.timeout)).toBeLessThan(0.005);
  for (const ending of ["death", "surrender", "escape"])
    expect(share(({ outcomes }) => outcomes[ending])).toBeGreaterThanOrEqual(0.05);
});

test("every captain finishes off a pirate who never moves, on any ship", async () => {
  const { results } = await sim("--duels 200 --bot idle --ship random --workers 2");
  expect(results.map(({ outcomes }) => outcomes.timeout)).toEqual([0, 0, 0, 0, 0, 0]);
});

/** The expert's results against the last four captains, with the share of its damage done by shots. */
function expertWith(pirate, duels = 150, bot = "expert") {
  const sums = { wins: 0, reloads: 0, blade: 0, gun: 0 };
  for (const captain of CAPTAIN_IDS.slice(2)) {
    for (let i = 0; i < duels; i++) {
      const duel = RULES.start(`${i}`, { captain, pirate: rollPirate(`${i}`, pirate) });
      let reloaded = false;
      duel.world.listen(({ type, attacker, fighter, kind, damage }) => {
        if (type === "attack" && attacker === 1) sums[kind] += damage;
        reloaded ||= type === "reloaded" && fighter === 1;
      });
      sums.wins += playBotDuel(duel, playing(bot), `${i}`).won;
      sums.reloads += reloaded;
    }
  }
  const [wins, reloads] = [sums.wins, sums.reloads].map((count) => (25 * count) / duels);
  return { wins, reloads, byShot: sums.gun / (sums.gun + sums.blade) };
}

test("the four builds are within 12 points, and the gunner gains by the pistol", () => {
  const build = (strength, dexterity, armor, weapons, duels) =>
    expertWith({ level: 3, hp: 18, strength, dexterity, armor, shield: armor === "plate", weapons }, duels);
  const gunner = build(13, 14, "leather", ["pistol", "cutlass"], 300);
  const others = [
    build(16, 9, "plate", ["axe"]),
    build(9, 16, "none", ["cutlass"]),
    build(12, 13, "chain", ["whip"]),
  ];
  const rates = [gunner, ...others].map(({ wins }) => wins);
  expect(Math.max(...rates) - Math.min(...rates)).toBeLessThanOrEqual(12);
  expect(gunner.wins - build(13, 14, "leather", ["cutlass"], 300).wins).toBeGreaterThanOrEqual(5);
  expect([gunner.byShot >= 1 / 3, gunner.reloads > 50]).toEqual([true, true]);
});

test("dexterity is worth 8 points even in plate and shield", () => {
  const [nimble, clumsy] = [18, 3].map(
    (dexterity) => expertWith({ dexterity, armor: "plate", shield: true, weapons: ["cutlass"] }).wins,
  );
  expect(nimble - clumsy).toBeGreaterThanOrEqual(8);
});

test("reading the captain is worth 20 points over a blind loop", () => {
  const [expert, ...blind] = ["expert", ...Object.keys(LOOPS)].map((bot) => expertWith({}, 100, bot).wins);
  expect(expert - Math.max(...blind)).toBeGreaterThanOrEqual(20);
});
