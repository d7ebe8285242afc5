import fc from "fast-check";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { CAPTAIN_IDS, CAPTAINS } from "../content/captains.ts";
import { DEFAULT_SETTINGS } from "../content/settings.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { pirateDuel } from "../game.ts";
import { COMMANDS } from "../rules/commands.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { duelScene } from "../scenes/duel/duel-scene.ts";
import { PLAIN } from "../testing/scenario.ts";
import { RULES } from "./rules.ts";
import { rollCaptain } from "./setup.ts";

const TICKS = 900;
const games = fc.record({
  seed: fc.string(),
  captain: fc.constantFrom(...CAPTAIN_IDS),
  weapons: fc.array(fc.constantFrom(...WEAPON_NAMES), { minLength: 1, maxLength: 4 }),
  dexterity: fc.constantFrom(5, 13, 18),
  script: fc.array(
    fc.oneof(
      fc.constantFrom(...COMMANDS.filter((command) => command !== "surrender")),
      fc.constantFrom("attack", "swap", "hold w"),
    ),
    { minLength: 100, maxLength: 100 },
  ),
});
const setupOf = ({ captain, weapons, dexterity }) => ({
  captain,
  pirate: { ...PLAIN, hp: 60, weapons, dexterity },
});
const order = ({ world }, { script }) =>
  world.tick % 9 === 0 && world.command(script[(world.tick / 9) % 100]);

function bare(game, between = () => {}) {
  const duel = RULES.start(game.seed, setupOf(game));
  while (duel.world.tick < TICKS && !duel.world.over) {
    order(duel, game);
    duel.world.step();
    between();
  }
  return duel.world.checksum();
}

describe("the same seed and commands give the same checksum", () => {
  test("drawn at any frame rate, or not at all", async () => {
    const property = fc.asyncProperty(games, fc.integer({ min: 5, max: 144 }), async (game, rate) => {
      let duel = null;
      const pilot = (started) => {
        duel = started;
        return () => order(duel, game);
      };
      const scene = (app) =>
        duelScene(app, {
          seed: game.seed,
          setup: setupOf(game),
          settings: DEFAULT_SETTINGS,
          pilot,
          ended() {},
        });
      const host = await playHeadless({ ...pirateDuel(), start: (app) => app.go(scene(app)) });
      host.press("enter");
      host.advance((TICKS * 1000) / 60, rate);
      expect(duel.world.checksum()).toBe(bare(game));
    });
    await fc.assert(property, { seed: 1, numRuns: 4 });
  });

  test("with two worlds interleaved", () => {
    const property = fc.property(games, games, (game, other) => {
      const intruder = RULES.start(other.seed, setupOf(other));
      const meddle = () => {
        order(intruder, other);
        intruder.world.step();
      };
      return bare(game, meddle) === bare(game);
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });
});

test("no gun fires unloaded, and no fighter starts two attacks in a round", () => {
  let shots = 0;
  const property = fc.property(games, (game) => {
    const duel = RULES.start(game.seed, setupOf(game));
    const [firedAt, spent, startedAt] = [new Map(), new Set(), new Map()];
    duel.world.listen(({ type, item, kind, attacker }) => {
      const { tick } = duel.world;
      if (type === "reloaded")
        expect([spent.delete(item), tick - firedAt.get(item) >= 900]).toEqual([true, true]);
      if (type === "windup") {
        expect(tick - (startedAt.get(attacker) ?? -90)).toBeGreaterThanOrEqual(90);
        startedAt.set(attacker, tick);
      }
      if (kind !== "gun") return;
      expect(spent.has(item)).toBe(false);
      spent.add(item);
      firedAt.set(item, tick);
      shots++;
    });
    for (let i = 0; i < 5000; i++) {
      order(duel, game);
      duel.world.step();
    }
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
  expect(shots).toBeGreaterThan(150);
});

test("pirates and captains roll 3d6, with a d6 of hit points a level, and carry what they can", () => {
  const mean = (pirates, trait) => pirates.reduce((sum, pirate) => sum + pirate[trait], 0) / pirates.length;
  const seeds = Array.from({ length: 3000 }, (_, i) => `${i}`);
  for (const [roll, hp] of [
    [rollPirate, 10.5],
    [(seed) => rollCaptain(seed, CAPTAINS[2]), 24.5],
  ]) {
    const pirates = seeds.map((seed) => roll(seed));
    for (const [trait, expected] of Object.entries({ strength: 10.5, dexterity: 10.5, hp })) {
      expect(Math.abs(mean(pirates, trait) - expected)).toBeLessThan(0.25);
    }
    const limits = (strength) => (strength <= 8 ? 1 : strength <= 12 ? 2 : strength <= 16 ? 3 : 4);
    expect(pirates.filter(({ strength, weapons }) => weapons.length !== limits(strength))).toEqual([]);
  }
});

test("a captain who can carry only one weapon carries a blade", () => {
  const weak = Array.from({ length: 40 }, (_, i) => rollCaptain(`${i}`, CAPTAINS[2])).filter(
    ({ strength }) => strength <= 8,
  );
  expect(new Set(weak.flatMap(({ weapons }) => weapons))).toEqual(new Set(["cutlass"]));
});
