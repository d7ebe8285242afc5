import { expect, test } from "vitest";
import { CAPTAINS } from "../../content/captains.ts";
import { SEASONED } from "../../content/personalities.ts";
import { CAPTAIN, PLAYER, scenario } from "../../testing/scenario.ts";
import { rollPirate } from "../pirate.ts";
import { RULES } from "../rules.ts";

const HALL = `
  ..........O.....
  ..........O.....
  @...........P...
  ................
  ..............BB`;

/** The first tick at which the captain acts differently, between a player who gives `command` and one who does not. */
function firstResponse(make, at, command, ticks = 300) {
  const [a, b] = [make().advance(at), make().advance(at).player(command)];
  const doing = ({ duel, where }) =>
    JSON.stringify([where(CAPTAIN), duel.stance(2), duel.combat.gear.wanted(2)]);
  for (let tick = 0; tick < ticks; tick++) if (doing(a.advance(1)) !== doing(b.advance(1))) return tick;
  return Infinity;
}

test.each(CAPTAINS)("$name takes at least 250 ms to react", ({ personality, weapons }) => {
  const delays = [];
  for (let at = 20; at < 50; at++) {
    const make = () =>
      scenario(HALL, {
        seed: `${at}`,
        mind: personality,
        captain: { weapons },
        player: { weapons: ["pistol"] },
      });
    delays.push(firstResponse(make, at, "attack"), firstResponse(make, at, "run s"));
  }
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(15);
  expect(Math.min(...delays)).toBeLessThan(60);
});

test("a captain knows nothing of a player who is out of sight", () => {
  const make = () =>
    scenario(
      `
      ...#..........
      .@.#.......P..
      ...#..........`,
      { mind: SEASONED },
    );
  expect(firstResponse(make, 10, "run sw", 1000)).toBe(Infinity);
});

test("captains start out of sight, and find a player who stands still", () => {
  for (const { id } of CAPTAINS) {
    const duel = RULES.start("1", { captain: id, pirate: rollPirate("1") });
    expect(duel.sees(PLAYER, CAPTAIN)).toBe(false);
    while (!duel.sees(PLAYER, CAPTAIN) && duel.world.tick < 600) duel.world.step();
    expect(duel.sees(PLAYER, CAPTAIN)).toBe(true);
  }
});

test("a captain dives for cover from a gun", () => {
  const mind = { ...SEASONED, dives: 100, weights: { dodge: 1 } };
  const duel = scenario(HALL, { mind, player: { weapons: ["pistol"] } })
    .player("attack")
    .advance(60);
  expect(duel.events("foiled")).toMatchObject([{ by: "cover" }]);
});

test("a captain with an empty gun gets out of sight to reload", () => {
  const duel = scenario(HALL, { mind: SEASONED, captain: { weapons: ["pistol"] } }).advance(400);
  expect([duel.events("attack").length, duel.duel.sees(PLAYER, CAPTAIN)]).toEqual([1, false]);
});

test("a wary captain still punishes a change of weapon", () => {
  const make = () =>
    scenario("@P", { mind: { ...SEASONED, boldness: 0 }, player: { weapons: ["cutlass", "axe"] } });
  expect(make().advance(300).events("attack")).toEqual([]);
  expect(make().player("swap").advance(100).events("attack")).toHaveLength(1);
});

test.each([
  ["flees", "escape"],
  ["yields", "surrender"],
])("a captain who %s does so only when hurt", (resort, outcome) => {
  const duel = scenario(HALL, { mind: { ...SEASONED, flees: 0, yields: 0, [resort]: 100 } }).advance(300);
  expect(duel.events("end")).toEqual([]);
  duel.duel.combat.stats.hp[2] = 10;
  expect(duel.advance(2000).events("end")).toMatchObject([{ outcome, winner: 1 }]);
});
